import { expect, test } from 'vitest';
import { heading, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { openServer, openSite } from '../support/site';

const inAustin = { permissions: ['geolocation'], geolocation: { latitude: 30.2711, longitude: -97.7437 } };

/** Stands in for Google's script, with the parts of its Places and Geocoding libraries that we call. */
function googleDouble() {
  const parts = (number) => [
    [['street_number'], number],
    [['route'], 'Example Avenue'],
    [['locality', 'political'], 'Austin'],
    [['administrative_area_level_1', 'political'], 'Texas', 'TX'],
    [['postal_code'], '78704'],
  ];
  const suggestion = (number) => {
    const addressComponents = parts(number).map(([types, longText, shortText = longText]) => ({
      types,
      longText,
      shortText,
    }));
    const toPlace = () => ({ fetchFields: async () => ({ place: { addressComponents } }) });
    return {
      placePrediction: {
        placeId: `place-${number}`,
        text: { text: `${number} Example Avenue, Austin, TX` },
        toPlace,
      },
    };
  };
  const address_components = parts('7').map(([types, long_name, short_name = long_name]) => ({
    types,
    long_name,
    short_name,
  }));
  const libraries = {
    places: {
      AutocompleteSessionToken: class {},
      AutocompleteSuggestion: {
        fetchAutocompleteSuggestions: async () => ({ suggestions: ['100', '200'].map(suggestion) }),
      },
    },
    geocoding: {
      Geocoder: class {
        geocode = async () => ({ results: [{ place_id: 'place-7', address_components }] });
      },
    },
  };
  window.google.maps.importLibrary = async (name) => libraries[name];
  window.google.maps.__ib__();
}

/** `google` answers for Google's script, and is what gives the business a key. */
async function atAddress({ google, ...options } = {}) {
  const file = demoFile();
  if (google) file.businesses[0].mapsKey = 'test-key';
  const before = (tab) => tab.route('https://*.googleapis.com/**', google ?? ((route) => route.abort()));
  const page = await openSite(await openServer({ file }), undefined, { before, ...options });
  await press(page, /Book a Mobile Service/);
  const field = (label) => page.getByLabel(label, { exact: true });
  const typed = () =>
    Promise.all(['Street address', 'City', 'State', 'ZIP code'].map((label) => field(label).inputValue()));
  async function type(...values) {
    for (const [index, label] of ['Street address', 'City', 'State', 'ZIP code'].entries())
      await field(label).fill(values[index]);
    await press(page, 'Next');
  }
  return { page, field, typed, type };
}

const working = (route) => route.fulfill({ contentType: 'text/javascript', body: `(${googleDouble})()` });

test('an address that is unknown, in another state or too far says so, and stays as typed', async () => {
  const { page, type, typed } = await atAddress({ width: 375 });
  await type('1 Example Street', 'Austin', 'TX', '00000');
  await see(page, 'We couldn’t find that ZIP code');
  await type('1 Example Street', 'Austin', 'NY', '78701');
  await see(page, 'ZIP code 78701 is in TX.');
  await type('1 Example Street', 'Dallas', 'TX', '75201');
  await heading(page, 'We do not travel there').waitFor();
  await inspect(page, 'not-served');
  await press(page, 'Change address');
  expect(await typed()).toEqual(['1 Example Street', 'Dallas', 'TX', '75201']);
});

test('with no key, "Use my location" finds the ZIP code and calls nobody else', async () => {
  const { page, typed } = await atAddress(inAustin);
  const others = [];
  page.on('request', (request) => request.url().includes('google') && others.push(request.url()));
  await press(page, 'Use my location');
  await expect.poll(typed).toEqual(['', '', 'TX', '78701']);
  expect(others).toEqual([]);
});

test.each([
  ['Location permission is denied', { permissions: [] }],
  ['We could not find your ZIP code', { ...inAustin, geolocation: { latitude: 0, longitude: -30 } }],
])('"%s" leads back to typing', async (title, options) => {
  const { page, field } = await atAddress(options);
  await press(page, 'Use my location');
  await heading(page, title).waitFor();
  await press(page, 'Type my address');
  await field('Street address').waitFor();
});

test("Google's suggestions can be picked by mouse, touch and keyboard, and it names the nearest address", async () => {
  const { page, field, typed } = await atAddress({
    google: working,
    hasTouch: true,
    width: 375,
    ...inAustin,
  });
  const option = (number) => page.getByRole('option', { name: number });
  const picks = [
    ['200', () => option('200').click()],
    ['100', () => option('100').tap()],
    [
      '200',
      async () => {
        for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      },
    ],
  ];
  for (const [number, pick] of picks) {
    await field('Street address').fill('Exam');
    await option(number).waitFor();
    await inspect(page, 'suggestions');
    await pick();
    await expect.poll(typed).toEqual([`${number} Example Avenue`, 'Austin', 'TX', '78704']);
  }
  await press(page, 'Use my location');
  await expect.poll(typed).toEqual(['7 Example Avenue', 'Austin', 'TX', '78704']);
});

test('when Google fails, locating and typing still work', async () => {
  const { page, type, typed } = await atAddress({ google: (route) => route.abort(), ...inAustin });
  await press(page, 'Use my location');
  await expect.poll(typed).toEqual(['', '', 'TX', '78701']);
  await type('1 Example Street', 'Austin', 'TX', '78701');
  await heading(page, 'Choose your services').waitFor();
});
