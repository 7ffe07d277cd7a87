import { expect, test } from 'vitest';
import { cancelBooking } from '../../src/contract/bookings';
import { deskPaths } from '../../src/contract/desk/paths';
import { proveTextNumber, sendTextCode } from '../../src/contract/texts';
import { joinWaitlist } from '../../src/contract/waitlist';
import { book, chooseClinic, chooseService, chooseTime, logIn, typeCard } from '../support/booking-steps';
import { openDesk } from '../support/desk-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { inAustin } from '../support/server-virtual';
import { control } from '../support/setting-steps';
import { openServer, openSite, openTab } from '../support/site';

const visit = {
  kind: 'facility',
  facilityId: 'downtown',
  lines: [{ id: 'laser-hair-removal', quantity: 1 }],
};
const daytime = { now: '2027-06-01T09:00-05:00' };

async function textsOn(server, phone) {
  await server.runJobs();
  await phone.goto(`${server.url}/demo/outbox`);
  return phone.getByRole('article');
}

test('a client joins the waitlist, and a cancellation is filled by text', async () => {
  const server = await openServer(daytime);
  const other = await server.newClient();
  const { id: bookingId } = await other.book({ visit, start: inAustin(3, '09:00') });
  const client = await server.signIn('client@example.com');
  await client.call(sendTextCode, { phone: '(512) 555-0142', agrees: true });
  const phone = await openTab(server, { width: 375 });
  const codeText = (await textsOn(server, phone)).getByText(/is your code to turn on/);
  await client.call(proveTextNumber, { code: /\d{6}/.exec(await codeText.innerText())[0] });

  const page = await openSite(server, undefined, { width: 375 });
  await chooseClinic(page);
  await chooseService(page, /Laser Hair Removal/);
  await button(page, 'Join the waitlist').waitFor();
  await inspect(page, 'waitlist-way');
  await press(page, 'Join the waitlist');
  await logIn(page);
  await page.getByLabel('First day').fill('2027-06-03');
  await page.getByLabel('Last day').fill('2027-06-02');
  await page.getByLabel(/^Evening/).uncheck();
  await press(page, 'Join the waitlist');
  await see(page, 'The last day cannot be before the first.');
  await inspect(page, 'waitlist-join');
  await page.getByLabel('Last day', { exact: true }).fill('2027-06-04');
  await press(page, 'Join the waitlist');
  await see(page, 'Thu, Jun 3 – Fri, Jun 4 · Morning, Afternoon');
  await inspect(page, 'waitlist-entry');
  await press(page, 'My appointments');
  await button(page, /You are on the waitlist/).waitFor();

  await other.call(cancelBooking, { bookingId, expectedFee: 0 });
  const offer = (await textsOn(server, phone)).filter({ hasText: 'held for you for 30 minutes' });
  expect(await offer.innerText()).not.toMatch(/laser/i);
  await phone.goto(await offer.getByRole('link').getAttribute('href'));
  await logIn(phone);
  await see(phone, /We are holding this time for you until 9:30.AM CDT/);
  await inspect(phone, 'waitlist-offer');
  await press(phone, 'Book this time');
  await typeCard(phone);
  await book(phone);
  const kept = server.db.selectFrom('bookings').select('clientId').where('status', '=', 'upcoming');
  expect(await kept.where('startsAt', '=', inAustin(3, '09:00')).execute()).toEqual([
    { clientId: client.id },
  ]);
  expect(await server.db.selectFrom('waitlistEntries').select('id').execute()).toEqual([]);
});

test('the desk offers a time by hand, and removes an entry', async () => {
  const server = await openServer(daytime);
  const wish = { visit, firstDate: '2027-06-03', lastDate: '2027-06-04', parts: ['evening'] };
  await (await server.signIn('client@example.com')).call(joinWaitlist, wish);
  server.clock.advance(1);
  await (await server.newClient()).call(joinWaitlist, wish);

  const desk = await openDesk(server, 'reception', { path: deskPaths.waitlist });
  await press(desk, 'Offer a time (Pat Example)');
  await heading(desk, 'Offer Pat Example a time').waitFor();
  await chooseTime(desk, 3);
  await inspect(desk, 'waitlist-by-hand');
  await press(desk, 'Send the offer');
  await see(desk, /Thu, Jun 3, 10:00.AM CDT is held until 9:30/);
  await inspect(desk, 'waitlist-desk');

  await press(desk, 'Remove (Pat Example)');
  await press(desk.getByRole('dialog'), 'Remove from the waitlist');
  await desk.getByRole('link', { name: 'Pat Example' }).waitFor({ state: 'detached' });
});

test('an admin adds a room, and has a service need it', async () => {
  const server = await openServer();
  const desk = await openDesk(server, 'admin', { path: deskPaths.settings('places') });
  await press(desk, /^Downtown Clinic/);
  await press(desk, 'Add a room or device');
  await control(desk, 'business.facilities.0.resources.2.name').fill('Sauna');
  await inspect(desk, 'settings-resources');
  await press(desk, /^Save/);
  const business = () => server.context.catalogs.business('demo');
  await expect
    .poll(async () => (await business()).facilities[0].resources[2])
    .toEqual({ key: 'sauna', name: 'Sauna', count: 1 });

  await desk.goto(server.url + deskPaths.settings('services'));
  await press(desk, /^Myers’ Cocktail/);
  await desk.getByLabel('Sauna').check();
  await press(desk, /^Save/);
  await expect.poll(async () => (await business()).services[0].needs).toEqual(['sauna']);
});
