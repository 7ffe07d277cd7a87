import { expect, test } from 'vitest';
import { bookConsultation, getConsultation } from '../../src/contract/consultations';
import {
  acceptRequirements,
  chooseClinic,
  chooseProvider,
  chooseService,
  chooseTime,
  logIn,
  typeCard,
} from '../support/booking-steps';
import { confirm, go, openDesk } from '../support/desk-steps';
import { button, follow, heading, inspect, press, pressAndLoseReply, see, widths } from '../support/screen';
import { demoFile } from '../support/server';
import { castOf, consult, inAustin, programAt, rsvpToken } from '../support/server-virtual';
import { cardPayments, heard, openServer, openSite, openTab } from '../support/site';

const inNewYork = { timezoneId: 'America/New_York' };

async function withConsultation(changes = {}) {
  const server = await openServer();
  const cast = await castOf(server, await server.signIn('client@example.com'));
  return { ...cast, consultation: await consult(cast, { start: inAustin(3), ...changes }) };
}

test.each(widths)(
  "at %i px, a video call is booked in the viewer's zone, moved and cancelled",
  async (width) => {
    const server = await openServer();
    const page = await openSite(server, '<wellness-consultation code="demo"></wellness-consultation>', {
      width,
      ...inNewYork,
    });
    await button(page, /Talk to a Doctor/).waitFor();
    await inspect(page, 'virtual-services');
    await press(page, /Talk to a Doctor/);
    await page.getByLabel('Which state will you be in?').selectOption('New York');
    await see(page, 'The consultation costs $59.');
    await inspect(page, 'consultation-state');
    await press(page, 'Next');

    await button(page, 'View profile of Samuel Adler').waitFor();
    await see(page, 'The consultation costs $59.');
    await press(page, 'View profile of Samuel Adler');
    await see(page, 'Samuel is an internist');
    await press(page, 'See available times');
    await chooseTime(page, 3, '11:00 AM');
    await see(page, 'Eastern Daylight Time');
    await see(page, 'The consultation costs $59.');
    await inspect(page, 'consultation-time');
    await press(page, 'Next');
    await logIn(page);
    await typeCard(page);
    await see(page, 'missing the appointment costs');
    await inspect(page, 'consultation-summary');
    await press(page, 'Book for $59.00');

    await heading(page, 'Consultation Confirmed').waitFor();
    await see(page, /Jun 3, 11:00\sAM\sEDT/);
    await inspect(page, 'consultation');
    expect(await heard(page, 'booked')).toMatchObject([{ total: 5900 }]);
    expect((await server.outbox('client@example.com')).at(-1).text).toMatch(/11:00\sAM\sEDT/);

    await follow(page, 'My appointments');
    const coming = button(
      page.getByRole('list', { name: 'Upcoming consultations' }),
      /Jun 3, 11:00\sAM\sEDT Video call · Samuel Adler/,
    );
    await coming.waitFor();
    expect(await page.getByText('No appointments yet').count()).toBe(0);
    await inspect(page, 'appointments-with-call');
    await coming.click();
    await press(page, 'Reschedule');
    await press(page, 'Next');
    await page.getByRole('radio', { name: /Any doctor/ }).waitFor();
    await inspect(page, 'consultation-doctor');
    await chooseProvider(page, /Any doctor/);
    await press(page, 'Next');
    await chooseTime(page, 4, '1:00 PM');
    expect(await page.getByText('costs $59').count()).toBe(0);
    await press(page, 'Next');
    await button(page, 'Confirm consultation').waitFor();
    await inspect(page, 'consultation-moving');
    await press(page, 'Confirm consultation');
    await see(page, /Jun 4, 1:00\sPM\sEDT/);
    await confirm(page, 'Cancel consultation', (dialog) => see(dialog, 'Cancelling now is free.'));
    await follow(page, 'My appointments');
    await see(page, 'No appointments yet');
    await press(page, 'Service Consultations');
    await see(page.getByRole('listitem'), 'Cancelled');
    await inspect(page, 'consultation-list');
    expect((await cardPayments(server)).map(({ state }) => state)).toEqual(['voided']);
  },
);

test('a visit that needs a consultation waits as a request, until a doctor approves the review', async () => {
  // A clinic that sells no consultation by itself still lists those that are had.
  const file = demoFile();
  file.businesses[0].programs = [];
  for (const consultation of file.businesses[0].consultations) consultation.listed = false;
  const server = await openServer({ file });
  const page = await openSite(server);
  await chooseClinic(page);
  await chooseService(page, /High-Dose Vitamin C.*Consultation Required \(\$35\)/);
  await chooseTime(page, 8);
  await logIn(page, 'member@example.com');
  await see(page, /A doctor must approve this visit.* The consultation costs \$35, paid separately/);
  await inspect(page, 'checkout-with-consultation');
  await acceptRequirements(page);
  await press(page, /^Book for/);

  await heading(page, 'Your visit is requested').waitFor();
  await inspect(page, 'requested');
  await follow(page, 'My appointments');
  await button(page, 'Service Consultations').waitFor();
  await press(page, /High-Dose Vitamin C.*Pending Consultation/);
  await press(page, 'Schedule Consult');
  await page.getByRole('radio', { name: /Written review/ }).check();
  await press(page, 'Next');
  await page.getByLabel('What would you like the doctor to know?').fill('I take a blood thinner.');
  await press(page, 'Book for $35.00');
  await see(page, 'The doctor has yet to answer.');

  const desk = await openDesk(server, 'doctor');
  await go(desk, 'Consultations');
  await button(desk, /Jordan Rivera/).waitFor();
  await inspect(desk, 'desk-queue');
  await press(desk, /Jordan Rivera/);
  await see(desk, 'I take a blood thinner.');
  await inspect(desk, 'desk-consultation');
  await press(desk, 'Record decision');
  await desk.getByRole('radio', { name: 'Approve', exact: true }).check();
  await desk.getByLabel('Message to the client').fill('Drink water first.');
  await inspect(desk, 'desk-decision');
  await press(desk, 'Save decision');
  await see(desk, 'Approved by the doctor');

  await press(page, 'View my visit');
  await see(page, 'Consultation Confirmed');
  await see(page, 'Upcoming');
  await press(page, 'View');
  await see(page, 'Drink water first.');
});

test('a doctor declines by the link in their mail, the next accepts, and the client is told', async () => {
  const { server, client, consultation } = await withConsultation();
  const current = () => client.call(getConsultation, { id: consultation.id });
  const first = await openTab(server, { width: 375 });
  const addresses = [];
  first.on('request', (request) => addresses.push(request.url().split('#')[0]));
  const mailed = await rsvpToken(server);
  await first.goto(/\S+\/rsvp\/\S+/.exec((await server.outbox('priya.raman@example.com')).at(-1).text)[0]);
  await see(first, /10:00\sAM\sCDT/);
  await inspect(first, 'rsvp');
  expect(await current()).toMatchObject({ isDoctorConfirmed: false, wasReassigned: false });
  await press(first, 'Cannot attend');
  await press(first.getByRole('dialog'), 'Cannot attend');
  await heading(first, 'Response recorded').waitFor();
  await inspect(first, 'rsvp-recorded');
  await first.reload();
  await see(first, 'This consultation is no longer yours');
  expect(addresses.join()).not.toContain(mailed);

  const token = await rsvpToken(server, 'samuel.adler');
  const second = await openSite(server, `<wellness-rsvp code="${token}"></wellness-rsvp>`);
  await confirm(second, 'Will attend');
  await second.getByLabel('Language').selectOption('Español');
  await heading(second, 'Respuesta registrada').waitFor();
  expect(await heard(second, 'rsvp-answered')).toMatchObject([{ answer: 'yes' }]);
  expect(await second.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

  const page = await openSite(
    server,
    `<wellness-consultation code="demo" consultation-id="${consultation.id}"></wellness-consultation>`,
  );
  await logIn(page);
  await see(page, 'Samuel Adler');
  await see(page, 'Takes the place of the doctor that you booked.');

  for (const link of [`${token.slice(0, -4)}AAAA`, btoa('12/34')]) {
    await first.goto(`${server.url}/rsvp/${link}`);
    await heading(first, /^This link (cannot be used|is not working)$/).waitFor();
  }
});

test('a call that nobody joined has lapsed, and is rebooked for free from its old address', async () => {
  const { server, consultation } = await withConsultation();
  server.clock.set(inAustin(3, '12:00'));
  await server.runJobs();
  const page = await openTab(server);
  await page.goto(`${server.url}/widget/my-Appointments/consultation-detail/1/${consultation.id}?code=demo`);
  await logIn(page);
  await see(page, 'This call did not take place.');
  await press(page, 'Rebook');
  await press(page, 'Next');
  await chooseProvider(page, /Priya Raman/);
  await press(page, 'Next');
  await chooseTime(page, 4, '9:00 AM');
  await press(page, 'Next');
  await press(page, 'Confirm consultation');
  await see(page, 'Upcoming');
  expect(await cardPayments(server)).toHaveLength(1);
});

test('a review whose reply was lost is booked and charged once, after a decline and a reload', async () => {
  const server = await openServer();
  // On another site the route is in memory, so a reload starts again from the list.
  const page = await openSite(server, '<wellness-consultation code="demo"></wellness-consultation>');
  async function askForReview() {
    await press(page, /Talk to a Doctor/);
    await page.getByRole('radio', { name: /Written review/ }).check();
    await press(page, 'Next');
  }
  await askForReview();
  await logIn(page);
  await typeCard(page, { number: '4000000000000341' });
  await press(page, 'Book for $59.00');
  await page.getByRole('alert').getByText('declined').waitFor();

  await page.getByRole('radio', { name: /Another card/ }).check();
  await typeCard(page);
  await pressAndLoseReply(page, bookConsultation, 'Book for $59.00');
  await see(page, 'We could not reach the booking service');
  await page.reload();
  await askForReview();
  await press(page, 'Book for $59.00');
  await heading(page, 'Consultation Confirmed').waitFor();
  expect((await cardPayments(server)).filter(({ state }) => state === 'captured')).toHaveLength(1);
});

test("a program's checkout charges the fee and holds the rest, and its doctor approves a dose", async () => {
  const server = await openServer();
  const cast = await castOf(server, await server.signIn('client@example.com'));
  const { id } = await programAt(cast, 'bookConsultation');
  const page = await openTab(server);
  await page.goto(`${server.url}/widget-business/demo/my-Appointments/psf-booking-detail/${id}`);
  await logIn(page);
  await press(page, 'Proceed To Book Consult');
  await page.getByRole('radio', { name: /Written review/ }).check();
  await press(page, 'Next');
  await see(page, 'The $198.00 is charged only if you are approved and you order.');
  await press(page, 'Book for $99.00');
  await heading(page, 'Consultation Confirmed').waitFor();
  expect(await cardPayments(server)).toEqual(
    expect.arrayContaining([
      { kind: 'charge', state: 'captured', amount: 9900 },
      { kind: 'authorization', state: 'authorized', amount: 19800 },
    ]),
  );

  const desk = await openDesk(server, 'doctor', { path: '/desk/consultations', width: 375 });
  await press(desk, /Casey Morgan/);
  await press(desk, /^View \(Informed consent for semaglutide/);
  await press(desk, 'Back');
  await press(desk, 'Record decision');
  await desk.getByRole('radio', { name: 'Approve', exact: true }).check();
  await press(desk, 'Save decision');
  await see(desk, /^Dose: /);
  await desk.getByLabel('Dose', { exact: true }).fill('0.25 mg weekly');
  await press(desk, 'Save decision');
  await see(desk, 'Approved by the doctor');

  await press(page, 'View my program');
  await see(page, '0.25 mg weekly');
});

test('staff call a doctor in the middle of a visit, and the client can join at once', async () => {
  const server = await openServer();
  const client = await server.signIn('client@example.com');
  const visit = {
    kind: 'facility',
    facilityId: 'downtown',
    providerId: 'maya-okafor',
    lines: [{ id: 'hydration', quantity: 1 }],
  };
  const { id } = await client.book({ visit, start: inAustin(1) });
  server.clock.set(inAustin(1, '10:05'));
  const desk = await openDesk(server, 'reception', { path: `/desk/bookings/${id}` });
  await confirm(desk, 'Start visit');
  await confirm(desk, 'Call a doctor');
  await button(desk, 'Open the visit').waitFor();

  const page = await openSite(server);
  await follow(page, 'Login');
  await logIn(page);
  await press(page, 'Service Consultations');
  await page.locator('form').getByRole('listitem').getByRole('button').click();
  await expect.poll(() => button(page.locator('form'), 'Join the call').count()).toBe(1);
});
