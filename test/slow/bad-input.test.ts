import { expect, test } from 'vitest';
import {
  acceptRequirements,
  addNote,
  book,
  chooseClinic,
  chooseService,
  chooseTime,
  chooseVisit,
  logIn,
  typeCard,
} from '../support/booking-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { cardPayments, heard, openServer, openSite } from '../support/site';

const bookings = (server) =>
  server.db.selectFrom('bookings').select('id').where('status', '=', 'upcoming').execute();

async function atCheckout(server, choices = {}) {
  const page = await openSite(server);
  await chooseVisit(page, choices);
  await logIn(page);
  await see(page, 'Your time is reserved');
  await acceptRequirements(page);
  return page;
}

test.each([
  ['code="no-such-clinic"', 'This link is not working', 'widget.notFound'],
  ['', 'No business is set', 'widget.noCode'],
])('an element with [%s] says "%s"', async (attributes, title, code) => {
  const page = await openSite(await openServer(), `<wellness-booking ${attributes}></wellness-booking>`, {
    width: 375,
  });
  await heading(page, title).waitFor();
  await inspect(page, code);
  expect(await heard(page, 'error')).toEqual([{ name: 'error', code }]);
});

test.each([
  ['cannot be reached', (route) => route.abort(), 'We could not reach the booking service'],
  ['sends a web page', (route) => route.fulfill({ body: '<html>' }), 'an answer that we could not read'],
  [
    'sends the wrong shape',
    (route) => route.fulfill({ json: { status: 'success', statusCode: 200, message: '', data: 1 } }),
    'an answer that we could not read',
  ],
])('when the server %s, Retry carries on from the same place', async (_, mishap, message) => {
  const page = await openSite(await openServer(), undefined, {
    before: (tab) => tab.route('**/api/**', mishap),
  });
  await see(page, message);
  await page.unrouteAll();
  await press(page, 'Retry');
  await chooseClinic(page);

  await page.route('**/api/**', mishap);
  await chooseService(page);
  await see(page, message);
  await page.unrouteAll();
  await button(page, 'Retry').first().click();
  await page.getByRole('radio', { name: /Maya Okafor/ }).waitFor();
});

test.each([
  ['the app', /\/client-\w+\.js/, 'This could not be loaded.'],
  ['React', /\/app-element-\w+\.js/, 'This could not be loaded.'],
  ['the first words', /\/shell-\w+\.js/, 'This could not be loaded.'],
  ['a later screen', /\/visit-steps-\w+\.js/, 'Something went wrong'],
])('when the code of %s fails to download, Retry fetches it again', async (what, chunk, message) => {
  const page = await openSite(await openServer(), undefined, {
    before: (tab) => tab.route(chunk, (route) => route.abort()),
  });
  const isLater = what === 'a later screen';
  if (isLater) await chooseClinic(page).then(() => chooseService(page));
  await see(page, message);
  await page.unrouteAll();
  await press(page, 'Retry');
  await heading(page, isLater ? 'Choose a time' : 'Book an appointment').waitFor();
});

test.each([
  '{"version":1,"state":',
  '{"version":99,"state":{}}',
  '{"version":1,"state":{"draft":{"lines":[{"id":"hydration","quantity":-4}]},"changedAt":9e15}}',
  '{"version":1,"state":{"draft":{"kind":"mobile ","lines":null},"changedAt":9e15}}',
])('damaged saved state starts afresh: %s', async (saved) => {
  const before = (tab) =>
    tab.addInitScript((text) => {
      localStorage.setItem('wellness:demo', text);
    }, saved);
  const page = await openSite(await openServer(), undefined, { before });
  await chooseClinic(page);
  await heading(page, 'Choose your services').waitFor();
});

test('a time that was taken while the tab lay open costs nothing, and nothing has to be typed again', async () => {
  const server = await openServer();
  const page = await atCheckout(server, { provider: /Maya Okafor/ });
  await addNote(page, 'Left arm, please.');
  await typeCard(page);

  server.clock.advance(11 * 60_000);
  const visit = {
    kind: 'facility',
    facilityId: 'downtown',
    providerId: 'maya-okafor',
    lines: [{ id: 'hydration', quantity: 1 }],
  };
  await (await server.newClient()).book({ visit, start: Date.parse('2027-06-03T15:00Z') });
  await press(page, /^Book for/);

  await see(page, 'That time is no longer free');
  await page.getByRole('button', { name: /^11:00/ }).waitFor();
  expect(await page.getByRole('button', { name: /^10:00/ }).count()).toBe(0);
  await inspect(page, 'time-taken');
  expect(await cardPayments(server)).toEqual([]);

  await chooseTime(page, 3, '11:00 AM');
  expect(await page.getByLabel('Note for your provider').inputValue()).toBe('Left arm, please.');
  await see(page, /Visa.*1111/);
  await book(page);
});

test('declined cards keep the draft, and a good one then books once', async () => {
  const server = await openServer();
  const before = await bookings(server);
  const page = await atCheckout(server);

  await press(page, /^Book for/);
  await see(page.frameLocator('iframe'), 'Enter your card number.');

  for (const card of [{ zip: '46282' }, { number: '4000000000000341' }]) {
    await typeCard(page, card);
    await press(page, /^Book for/);
    await page.getByRole('alert').getByText('declined').waitFor();
    await inspect(page, 'declined');
    expect(await bookings(server)).toEqual(before);
  }

  await page.getByRole('radio', { name: /Another card/ }).check();
  await typeCard(page);
  await button(page, /^Book for/).dblclick();
  await heading(page, 'Your booking is confirmed').waitFor();
  expect(await bookings(server)).toHaveLength(before.length + 1);
  expect((await cardPayments(server)).filter(({ state }) => state === 'authorized')).toHaveLength(1);
});

test.each(['pressing again', 'a reload'])(
  'when the reply to a booking is lost, %s finds the one booking',
  async (how) => {
    const server = await openServer();
    const page = await atCheckout(server);
    await typeCard(page);
    const loseReply = async (route) => {
      if (
        route.request().postData()?.includes('Idempotency-Key') &&
        route.request().postData().includes('expectedDue')
      ) {
        await route.fetch();
        return route.abort();
      }
      return route.continue();
    };
    await page.route('**/api/**', loseReply);
    await press(page, /^Book for/);
    await see(page, 'We could not reach the booking service');
    await page.unrouteAll();

    await (how === 'a reload' ? page.reload() : press(page, /^Book for/));
    await heading(page, 'Your booking is confirmed').waitFor();
    expect(await cardPayments(server)).toHaveLength(1);
  },
);

test('a price that changes during checkout is shown, and has to be confirmed again', async () => {
  const server = await openServer();
  const page = await atCheckout(server);
  await typeCard(page);
  const file = demoFile();
  file.businesses[0].services[0].price = 219;
  await server.apply(file);

  await press(page, 'Book for $199.00');
  await see(page, 'The total has changed');
  expect(await cardPayments(server)).toEqual([]);
  await book(page, 'Book for $219.00');
});

test('a wrong password, email or code is explained, and the summary leads to the field', async () => {
  const server = await openServer();
  const page = await openSite(server, '<wellness-appointments code="demo"></wellness-appointments>', {
    width: 375,
  });
  const email = page.getByLabel('Email', { exact: true });
  await email.fill('client@');
  await press(page, 'Log in with a password');
  await press(page, 'Login');
  await inspect(page, 'sign-in-errors');
  await press(page, /^Email: Enter an email address/);
  expect(await email.evaluate((input) => input.matches(':focus'))).toBe(true);

  await email.fill('client@example.com');
  await page.getByLabel('Password').fill('not the password');
  await press(page, 'Login');
  await see(page, 'That email and password don’t match');

  await press(page, 'Use a code instead');
  await press(page, 'Email me a code');
  await heading(page, 'Check your email').waitFor();
  const code = await server.signInCode('client@example.com');
  await page.getByLabel('Code').fill(code === '000000' ? '000001' : '000000');
  await see(page, 'That code is wrong or has expired');
});

test('a sign-in that the server has ended asks for another, then carries on', async () => {
  const server = await openServer();
  const page = await atCheckout(server);
  await server.db.deleteFrom('authSessions').execute();
  await page.getByRole('radio', { name: /Pay at the visit/ }).check();
  await press(page, /^Book for/);
  await see(page, 'Your session has expired');
  await press(page, 'Log in again');
  await logIn(page);
  await book(page);
});

test.each([
  ['test', 'This business is in test mode'],
  ['inactive', 'This business is inactive'],
])('a business whose status is %s takes no bookings', async (status, title) => {
  const file = demoFile();
  file.businesses[0].status = status;
  const page = await openSite(await openServer({ file }));
  await heading(page, title).waitFor();
  await see(page, 'Please call (512) 555-0100.');
});
