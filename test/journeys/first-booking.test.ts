import { expect, test } from 'vitest';
import { acceptRequirements, addNote, chooseTime, typeCard } from '../support/booking-steps';
import { follow, heading, inspect, press, see } from '../support/screen';
import { heard, openServer, openSite } from '../support/site';

test.each([375, 1200])(
  'at %i px, a new client books from another site, and it survives a restart',
  async (width) => {
    const server = await openServer();
    const page = await openSite(server, undefined, { width });

    await heading(page, 'Book an appointment').waitFor();
    await inspect(page, 'kind');
    await press(page, /Book a Facility Service/);

    await heading(page, 'Choose a location').waitFor();
    await inspect(page, 'facility');
    await press(page, /Downtown Clinic/);

    await page.getByRole('checkbox', { name: /Myers’ Cocktail.*\$199/ }).check();
    await inspect(page, 'services');
    await press(page, 'Next');

    await page.getByRole('radio', { name: /Maya Okafor/ }).check();
    await see(page, 'Central Daylight Time');
    await inspect(page, 'time');
    await chooseTime(page, 3, '10:00 AM');

    await page.getByLabel('Email', { exact: true }).fill('zoe@example.com');
    await inspect(page, 'sign-in');
    await press(page, 'Email me a code');

    await heading(page, 'Check your email').waitFor();
    await inspect(page, 'sign-in-code');
    await page.getByLabel('Code').fill(await server.signInCode('zoe@example.com'));

    await page.getByLabel('First name').fill('Zoë');
    await page.getByLabel('Last name').fill('Nguyễn');
    await page.getByLabel('Phone', { exact: true }).fill('512 555 0142');
    await inspect(page, 'sign-up-details');
    await press(page, 'Continue');

    await see(page, 'Your time is reserved');
    await typeCard(page);
    await addNote(page, 'Needles make me faint.');
    await acceptRequirements(page);
    await inspect(page, 'checkout');

    const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    expect(stored).not.toMatch(/Zoë|zoe@|Needles|4111111/);
    await press(page, 'Book for $199.00');

    await heading(page, 'Your booking is confirmed').waitFor();
    await see(page, /10:00\sAM\sCDT to 10:45\sAM/);
    await inspect(page, 'confirmation');
    expect(await heard(page, 'booked')).toEqual([
      { name: 'booked', bookingId: expect.any(String), total: 19900, currency: 'USD' },
    ]);
    expect(await heard(page, 'ready')).toHaveLength(1);
    expect((await heard(page, 'step')).map(({ step }) => step)).toEqual([
      ...['kind', 'facility', 'services', 'time'],
      ...['sign-in', 'sign-in-code', 'sign-up-details', 'checkout', 'confirmation'],
    ]);
    expect((await server.outbox('zoe@example.com')).at(-1).text).toMatch(/10:00\sAM\sCDT/);
    expect(await page.context().cookies()).toEqual([]);

    await server.restart();
    await page.reload();
    await follow(page, 'My appointments');
    await see(page, 'Myers’ Cocktail');
    await inspect(page, 'appointments');
    await page.getByText('Myers’ Cocktail').click();
    await see(page, 'Needles make me faint.');
    await inspect(page, 'appointment');
  },
);
