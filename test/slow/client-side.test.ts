import { expect, test } from 'vitest';
import { getBenefits, joinMembership } from '../../src/contract/benefits';
import { book, chooseClinic, chooseVisit, logIn, logInFromHeader, typeCard } from '../support/booking-steps';
import { confirm, openDesk } from '../support/desk-steps';
import { onElement } from '../support/embedding';
import { button, follow, heading, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { inAustin } from '../support/server-virtual';
import { cardPayments, openServer, openSite } from '../support/site';

const email = 'client@example.com';
const downtown = (id) => ({ kind: 'facility', facilityId: 'downtown', lines: [{ id, quantity: 1 }] });

test('in test mode, a client books once the desk has made theirs a test account', async () => {
  const file = demoFile();
  file.businesses[0].status = 'test';
  const server = await openServer({ file });
  const page = await openSite(server, undefined, { width: 375 });
  await logInFromHeader(page);
  await follow(page, 'Home');
  await chooseVisit(page);
  await see(page, 'This business is in test mode, so please call (512) 555-0100 to book.');
  expect(await button(page, /^Book for/).count()).toBe(0);
  await inspect(page, 'checkout-barred');
  await press(page, 'Back');
  await heading(page, 'Choose a time').waitFor();

  const { id } = await server.signIn(email);
  const desk = await openDesk(server, 'reception', { path: `/desk/clients/${id}` });
  await press(desk, 'Change (Account status)');
  await desk.getByRole('radio', { name: /^Test account/ }).check();
  await inspect(desk, 'account-status-dialog');
  await press(desk, 'Save');
  await desk.getByRole('dialog').waitFor({ state: 'detached' });
  await see(desk, 'Test account');
  await inspect(desk, 'account-status');

  await page.reload();
  await typeCard(page);
  await book(page);
});

test("a visit's badge follows the clock, and its action item keeps the clinic's time", async () => {
  const server = await openServer();
  const client = await server.signIn(email);
  for (const [id, day] of [
    ['hydration', 1],
    ['hydration', 2],
    ['athletic-recovery', 3],
  ])
    await client.book({ visit: downtown(id), start: inAustin(day) });
  server.clock.set(inAustin(2, '10:15'));
  const page = await openSite(server, '<wellness-appointments code="demo"></wellness-appointments>');
  await logIn(page);

  await see(page.getByRole('region', { name: 'Action items' }), /Jun 3, 10:00\sAM\sCDT/);
  await see(button(page, /Jun 3, 2027/), 'Upcoming');
  await see(button(page, /Jun 2, 2027/), 'In Session');
  await inspect(page, 'appointments-timing');
  await press(page, /Jun 1, 2027.*Past/);
  await button(page, 'Rebook').waitFor();
  expect(await page.locator('form').innerText()).not.toMatch(/Add to calendar|too soon/);
});

test('a membership whose request was cut off keeps its key through a reload, and is paid once', async () => {
  const server = await openServer();
  await (await server.signIn(email)).addCard();
  const page = await openSite(server);
  const keys = [];
  await page.route(`**/${joinMembership.name}`, (route) =>
    keys.push(route.request().postDataJSON().$headers['Idempotency-Key']) === 1
      ? route.abort()
      : route.continue(),
  );
  async function join() {
    await follow(page, 'Memberships');
    await press(page, /Join.*Monthly Drip/);
    await page.getByRole('radio', { name: /Visa ••••/ }).waitFor();
    await press(page, /^Pay/);
  }

  await logInFromHeader(page);
  await join();
  await see(page, 'We could not reach the booking service');
  await page.reload();
  await join();
  await see(page, 'Left in this cycle');
  expect(keys).toEqual([expect.any(String), keys[0]]);
  expect(await cardPayments(server)).toMatchObject([{ amount: 17_900 }]);
});

test('with memberships switched off, a member still spends their credits and can cancel', async () => {
  const server = await openServer();
  const file = demoFile();
  file.businesses[0].features = { memberships: false };
  await server.apply(file);
  expect(await server.call(getBenefits, {})).toMatchObject({ plans: [], rewardClub: null });

  const page = await openSite(server);
  await chooseVisit(page);
  await logIn(page, 'member@example.com');
  await press(page, 'Use credits (10)');
  await see(page, 'You have 10 credits');
  await follow(page, 'Profile');
  await press(page, 'Manage');
  await confirm(page, 'Cancel membership');
  expect((await (await server.signIn('member@example.com')).call(getBenefits, {})).membership.status).toBe(
    'ending',
  );
});

test('on a phone, the folded summary counts people, and a long status leaves the reference whole', async () => {
  const server = await openServer();
  const { reference } = await (await server.signIn(email)).book({
    visit: downtown('high-dose-c'),
    start: inAustin(4),
  });
  const page = await openSite(server, undefined, { width: 375 });
  await chooseClinic(page);
  await page.getByRole('checkbox', { name: /Pure Hydration/ }).check();
  await press(page, /more.*Pure Hydration/i);
  await press(page, 'Next');
  await button(page, /^2 × Pure Hydration/).waitFor();

  await logInFromHeader(page);
  await follow(page, 'My appointments');
  expect((await page.getByText(reference).boundingBox()).height).toBeLessThan(30);
});

test('a toast does not stay behind in the old language', async () => {
  const server = await openServer();
  // Its five seconds never end, so only the change of language can take it away.
  const before = (tab) =>
    tab.addInitScript(() => {
      const wait = setTimeout;
      window.setTimeout = (run, delay, ...rest) => (delay === 5000 ? 0 : wait(run, delay, ...rest));
    });
  const page = await openSite(
    server,
    '<wellness-booking code="demo" facility-id="none"></wellness-booking>',
    { before },
  );
  await see(page, 'Facility not found.');
  await onElement(page, (element) => element.setAttribute('lang', 'fr'));
  await heading(page, 'Prendre rendez-vous').waitFor();
  await page.getByText('Facility not found.').waitFor({ state: 'detached' });
});
