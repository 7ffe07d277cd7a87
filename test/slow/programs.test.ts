import { expect, test } from 'vitest';
import { cancelBooking } from '../../src/contract/bookings';
import {
  askDoctor,
  bookSession,
  cancelProgram,
  changeProgramCard,
  getProgram,
  listPrograms,
} from '../../src/contract/programs';
import { virtualPaths } from '../../src/contract/virtual-paths';
import { chooseTime, logIn, logInFromHeader, typeCard } from '../support/booking-steps';
import { cards, sandboxToken } from '../support/cards';
import { confirm, go, openDesk } from '../support/desk-steps';
import { fillIn } from '../support/form-steps';
import { dropGateway } from '../support/no-gateway';
import { answer, nextIs, openAsClient, openProgram, reloadTo, signForm } from '../support/program-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { demoStaff } from '../support/server-desk';
import { advanceTo, castOf, home, inAustin, programAt, renewAutomatically } from '../support/server-virtual';
import { cardPayments, openServer, openSite, openTab } from '../support/site';

async function openDemo() {
  const server = await openServer();
  return castOf(server, await server.signIn('client@example.com'));
}

test('a weight-loss program goes from its pre-assessment to a delivery and auto-renewal', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const page = await openTab(server);
  await page.goto(`${server.url}${virtualPaths.programOffer('weight-loss')}?code=demo`);
  await see(page, '$297.00');
  await inspect(page, 'program-offer');
  await press(page, 'Start pre-assessment');
  await logIn(page);
  await signForm(page, server, 'weightLossAssessment');
  await heading(page, 'You are eligible to continue').waitFor();
  await press(page, 'Continue');

  await nextIs(page, 'Sign your forms');
  await press(page, 'Read and sign');
  await signForm(page, server, 'semaglutideInformedConsent');
  await press(page, 'Continue');
  await confirm(page, 'Book My Lab Test', async (dialog) => {
    await press(dialog, 'Book My Lab Test');
    await see(dialog.getByRole('alert'), 'Choose a date');
    await dialog.getByRole('radio', { name: /North Austin Lab/ }).check();
    await dialog.getByLabel('Date').fill('2027-06-01');
    await inspect(page, 'program-lab');
  });
  await see(page, 'Lab Test Booked');

  const desk = await openDesk(server, 'reception');
  await go(desk, 'Programs');
  await desk.getByRole('radio', { name: 'Waiting for you' }).check();
  await see(desk, 'Waiting for the lab result.');
  await inspect(desk, 'desk-programs');
  await press(desk, /Weight-Loss Program/);
  await answer(desk, 'Record lab progress', 'Save', async (dialog) => {
    await dialog.getByRole('radio', { name: 'Result received' }).check();
    await dialog.getByLabel('Result', { exact: true }).fill('HbA1c 5.4%');
  });
  await see(desk, 'Lab Report Received');

  const [{ id, reference }] = (await client.call(listPrograms, {})).programs;
  await advanceTo(cast, id, 'order');
  await reloadTo(page, 'Place your order');
  await see(page, 'HbA1c 5.4%');
  await press(page, 'Open Order');
  await see(page, 'These go to the pharmacy.');
  await page.getByLabel('Street address').fill(home.line1);
  await page.getByLabel('City').fill('New York');
  await page.getByLabel('State', { exact: true }).fill('NY');
  await page.getByLabel('ZIP code').fill('10001');
  await press(page, 'Order for $198.00');
  await see(page.getByRole('alert'), /^State: /);
  await inspect(page, 'program-order');
  await page.getByLabel('City').fill(home.city);
  await page.getByLabel('State', { exact: true }).fill(home.state);
  await page.getByLabel('ZIP code').fill(home.zip);
  await press(page, 'Order for $198.00');
  await nextIs(page, 'The pharmacy has your order');
  expect(await cardPayments(server)).toMatchObject([
    { state: 'captured', amount: 9900 },
    { state: 'captured', amount: 19800 },
  ]);

  await desk.reload();
  await answer(desk, 'Record pharmacy progress', 'Save', async (dialog) => {
    await dialog.getByRole('radio', { name: 'Ordered' }).check();
    await dialog.getByLabel('Tracking').fill('Parcel 4821');
  });
  await inspect(desk, 'desk-program');
  expect(await desk.getByText(/0\.25 mg|HbA1c/).count()).toBe(0);

  await reloadTo(page, 'Confirm your delivery');
  await see(page, 'Parcel 4821');
  await confirm(page, 'Mark as delivered');
  await confirm(page, 'Enable auto-renewal', async (dialog) => {
    await press(dialog, 'Enable auto-renewal');
    await see(dialog.getByRole('alert'), 'Check the box to agree');
    await dialog.getByLabel(/charge \$297\.00 to my saved card 21 days after each delivery/).check();
  });
  await see(page, 'Next charge: Jun 22, 2027.');
  await inspect(page, 'program-renewing');
  await confirm(page, 'Disable auto-renewal', (dialog) => see(dialog, 'This cannot be undone'));
  await see(page, 'You can reorder from Jun 22, 2027.');
  expect(await button(page, 'Enable auto-renewal').count()).toBe(0);

  await page.goto(`${server.url}${virtualPaths.programOffer('weight-loss')}/pre-assessment?code=demo`);
  await see(page, `Its reference is ${reference}.`);
  await press(page, 'Open that program');
  await nextIs(page, 'Your refill is not due yet');
});

test('a failed pre-assessment says why, and starts and charges nothing', async () => {
  const { server, client } = await openDemo();
  const page = await openAsClient(server, `${virtualPaths.programOffer('weight-loss')}/pre-assessment`, 375);
  const slim = { height: 68, heightUnit: 'in', weight: 130, weightUnit: 'lb' };
  await fillIn(page, server, 'weightLossAssessment', { bodySize: slim });
  await page.getByLabel('Pounds').blur();
  await press(page.getByRole('dialog'), 'Yes, it is right');
  await press(page, 'Send my answers');
  await heading(page, 'This program is not suitable for you').waitFor();
  await see(page.getByRole('alert'), /BMI/);
  expect((await client.call(listPrograms, {})).total).toBe(0);
  expect(await cardPayments(server)).toEqual([]);
});

test('a course in the clinic is paid once, and a cancelled session uses no number up', async () => {
  const cast = await openDemo();
  const program = await programAt(cast, 'order', 'nad-course');
  const page = await openProgram(cast, program, 375);
  await press(page, 'Open Order');
  await see(page, '$24.00');
  await press(page, 'Order for $1,125.00');

  async function bookOn(day: number) {
    await press(page, 'Book session');
    await chooseTime(page, day);
    await inspect(page, 'program-session');
    await press(page, 'Book session');
    await button(page, new RegExp(`Jun ${day},`)).waitFor();
  }
  await bookOn(8);
  await see(page, 'Session 1 Upcoming');
  await bookOn(15);
  await button(page, /^Session 2.*Jun 15/).waitFor();
  const [{ bookingId }] = (await cast.client.call(getProgram, { id: program.id })).sessions;
  await cast.client.call(cancelBooking, { bookingId, expectedFee: 0 });
  await reloadTo(page, 'Your next session is booked');
  await button(page, /^Session 1.*Jun 8.*Cancelled/).waitFor();
  await button(page, /^Session 1.*Jun 15.*Upcoming/).waitFor();
  await see(page, '3 of 4');
  await inspect(page, 'program-sessions');

  await confirm(page, 'Cancel program', (dialog) => see(dialog, 'What you have paid is not refunded.'));
  await see(page, 'Booking Cancelled');
});

test('the client and the desk are told that a missed session is used up', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const { id } = await programAt(cast, 'bookSession', 'nad-course');
  const start = inAustin(3);
  const { sessions } = await client.call(bookSession, { programId: id, facilityId: 'downtown', start });
  const page = await openProgram(cast, { id }, 375);
  await press(page, /^Session 1/);
  await see(page, 'A missed one is used up.');

  server.clock.set(inAustin(3, '10:30'));
  const desk = await openDesk(server, 'reception', { path: `/desk/bookings/${sessions[0].bookingId}` });
  await confirm(desk, 'Mark as no-show', (dialog) => see(dialog, 'It uses up one of the program’s sessions'));
  expect((await client.call(getProgram, { id })).approval.sessionsLeft).toBe(3);
  const mail = (await server.outbox(client.email)).find(({ subject }) => subject.startsWith('We missed you'));
  expect(mail.text).toContain('It counts as one of your program’s sessions.');
  await see(await openProgram(cast, { id }), 'You missed your latest session');
});

test('the doctor answers a re-assessment with a new dosage, which the client reorders', async () => {
  const cast = await openDemo();
  const program = await programAt(cast, 'awaitRefill');
  await renewAutomatically(cast, program);
  await advanceTo(cast, program.id, 'reassess');
  const page = await openProgram(cast, program, 375);
  await press(page, 'Start re-assessment');
  await signForm(page, cast.server, 'programReassessment');
  await nextIs(page, 'Waiting for the doctor’s answer');

  const desk = await openDesk(cast.server, 'doctor', { path: `/desk/programs/${program.id}`, width: 375 });
  await press(desk, 'View answers');
  await see(desk, 'Have you had any side effects?');
  await press(desk, 'Back');
  await answer(desk, 'Answer the client', 'Save', async (dialog) => {
    await dialog.getByRole('radio', { name: 'Updated dosage' }).check();
    await dialog.getByLabel('New dosage').fill('0.5 mg weekly');
    await dialog.getByLabel('Message for the client').fill('You are doing well.');
    await inspect(desk, 'desk-program-review');
  });

  await reloadTo(page, 'Order your refill');
  await see(page, 'You are doing well.');
  await press(page, 'Reorder');
  await see(page, '0.5 mg weekly');
  await page.getByRole('radio', { name: /another card/i }).check();
  await typeCard(page, { number: '5424000000000015' });
  await press(page, 'Order for $297.00');
  await see(page, 'Order 5');
  await answer(page, 'Request dosage upgrade', 'Send', (dialog) =>
    dialog.getByLabel('Message for the doctor').fill('I am still hungry.'),
  );
  await see(page, 'With the doctor');
});

test('a declined renewal is mended with another card', async () => {
  const cast = await openDemo();
  const program = await programAt(cast, 'awaitRefill');
  await renewAutomatically(cast, program);
  const { cardId } = await cast.client.addCard(sandboxToken(cards.declinedOnPaying));
  await cast.client.call(changeProgramCard, { programId: program.id, cardId });
  const page = await openProgram(cast, await advanceTo(cast, program.id, 'mendPayment'));
  const color = await page.getByText('Pending Payment').evaluate((badge) => getComputedStyle(badge).color);
  const [red, green] = color.match(/\d+/g).map(Number);
  expect(red).toBeGreaterThan(green);
  await press(page, 'Fix payment');
  await press(page, 'Order for $297.00');
  await see(page.getByRole('alert'), /declined/);
  await press(page, 'Back');
  await answer(page, 'Change card', 'Save', (dialog) => dialog.getByRole('radio', { name: /1111/ }).check());
  await press(page, 'Fix payment');
  await press(page, 'Order for $297.00');
  await nextIs(page, 'The pharmacy has your order');
});

test('staff who cancel a program are told that its undelivered order goes on', async () => {
  const cast = await openDemo();
  const { id } = await programAt(cast, 'awaitPharmacy');
  await cast.client.call(askDoctor, { programId: id, kind: 'upgrade', note: 'I am still hungry.' });
  const desk = await openDesk(cast.server, 'reception', { path: `/desk/programs/${id}` });
  await confirm(desk, 'Cancel program', async (dialog) => {
    await see(dialog, 'Cancelling does not stop it');
    await inspect(desk, 'desk-program-cancel');
  });
  await see(desk, 'Booking Cancelled');
  await see(desk.getByRole('listitem').filter({ hasText: 'Order 1' }), 'No longer tracked');
  await see(desk, 'Not answered');
  const page = await openProgram(cast, { id });
  await see(page, 'it may still arrive');
  for (const each of [page, desk]) expect(await each.getByText('Orders left').count()).toBe(0);
  await inspect(page, 'program-cancelled-in-transit');
  expect((await cast.client.call(getProgram, { id })).orders).toMatchObject([{ pharmacy: 'open' }]);
  expect(await button(desk, 'Record pharmacy progress').count()).toBe(0);

  const next = await programAt(cast, 'awaitLab');
  await cast.client.call(cancelProgram, { programId: next.id });
  await see(await openProgram(cast, next), 'No longer tracked');
});

test('a clinic with no card gateway takes a check-in, and its money at the desk', async () => {
  const file = demoFile();
  dropGateway(file.businesses[0]);
  file.businesses[0].programs[0].checkIns = 'start';
  const server = await openServer({ file });
  const [doctor, reception] = await Promise.all(
    ['doctor', 'reception'].map((who) => demoStaff(server, who, 'demo')),
  );
  const cast = { server, client: await server.signIn('client@example.com'), doctor, reception };
  const program = await programAt(cast, 'checkIn');
  const page = await openProgram(cast, program);
  await answer(page, 'Check in', 'Send', (dialog) =>
    dialog.getByLabel('Message for the doctor').fill('I am ready.'),
  );

  const desk = await openDesk(server, 'doctor', { path: `/desk/programs/${program.id}` });
  await answer(desk, 'Answer the client', 'Save', async (dialog) => {
    await see(dialog, 'I am ready.');
    await dialog.getByRole('radio', { name: 'Approved' }).check();
  });
  await confirm(desk, 'Mark as paid', (dialog) => see(dialog, 'you took $99.00'));
  await confirm(desk, 'Cancel program', (dialog) => dialog.getByLabel('The clinic is at fault').check());
  await confirm(desk, 'Mark as paid', (dialog) => see(dialog, 'you handed $99.00 back'));
  await reloadTo(page, 'This program has ended');
  await see(page, 'Refunded');
});

test('on a phone, the action items lead to a program that reception started', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  await programAt(cast, 'order', 'nad-course');
  const desk = await openDesk(server, 'reception', { path: `/desk/clients/${client.id}` });
  await confirm(desk, 'Start a program', async (dialog) => {
    await press(dialog, 'Start a program');
    await see(dialog.getByRole('alert'), 'Confirm that the client asked for it.');
    await dialog.getByLabel('The client asked for this program').check();
  });
  await see(desk, 'The client has to take the pre-assessment.');

  const page = await openSite(server, undefined, { width: 375 });
  await logInFromHeader(page);
  await press(page, 'Patient Specific Bookings');
  await see(page, 'Approved');
  const panel = page.getByRole('region', { name: 'Action items' });
  await panel.waitFor();
  expect(await panel.getByRole('listitem').count()).toBe(1);
  await inspect(page, 'programs');
  await press(panel, '+1 more');
  const sheet = page.getByRole('dialog', { name: 'Action items' });
  await button(sheet, /^Place your order/).waitFor();
  await inspect(page, 'program-tasks');
  await press(sheet, /^Take your pre-assessment/);
  await press(page, 'Start pre-assessment');
  await signForm(page, server, 'weightLossAssessment');
  await press(page, 'Continue');
  await nextIs(page, 'Sign your forms');
});
