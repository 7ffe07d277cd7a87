import { expect, test } from 'vitest';
import { cancelBooking, getBooking, getReceipt } from '../../src/contract/bookings';
import {
  cancelConsultation,
  getConsultation,
  getConsultationReceipt,
} from '../../src/contract/consultations';
import {
  getDeskBooking,
  markNoShow,
  markPaid,
  undoNoShow,
  waiveNoShowFee,
} from '../../src/contract/desk/bookings';
import { cancelConsultationAtDesk, markConsultationPaid } from '../../src/contract/desk/consultations';
import { deskPaths } from '../../src/contract/desk/paths';
import { refundSale } from '../../src/contract/desk/sales';
import { paths } from '../../src/contract/paths';
import { changeSeries, planSeries } from '../../src/contract/series';
import { virtualPaths } from '../../src/contract/virtual-paths';
import { emptyDatabase, enterEmptyFolder, exported } from '../support/command-line';
import { openDesk } from '../support/desk-steps';
import { dropGateway } from '../support/no-gateway';
import { openAsClient } from '../support/program-steps';
import { inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { expectRefusal } from '../support/server-clinic';
import { workUntil } from '../support/server-desk';
import { readPdf } from '../support/server-forms';
import { castOf, consult, decide, inAustin, meet, openDemo, staffOf } from '../support/server-virtual';
import { openServer } from '../support/site';

/** Each screen has these rows in a run, and the receipt ends with them. */
async function expectRows(pages, receipt, rows: string[]) {
  const pattern = rows.join(' ').replaceAll(/[$.]/g, '\\$&').replaceAll('-', '[−-]').replaceAll(' ', '\\s*');
  for (const page of pages) {
    await page.reload();
    await see(page, new RegExp(pattern));
  }
  const text = (await readPdf(await receipt())).text.replace(/ by Visa ending in \d+/, '');
  expect(text.replace('Final total', 'Total')).toMatch(
    new RegExp(`${pattern.replace('Final\\s*total', 'Total')}$`),
  );
}

test('a missed visit says what its gift card paid and got back, before and after its fee is waived', async () => {
  enterEmptyFolder();
  const [file, environment] = [demoFile(), await emptyDatabase()];
  file.businesses[0].giftCards.push({ code: 'GIFT-120', value: 120 });
  const server = await openServer({ file, environment });
  const { client, cardId } = await castOf(server, await server.signIn('client@example.com'));
  const { id } = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] },
    start: inAustin(1, '15:00'),
    payment: { method: 'card', cardId },
    codes: ['GIFT-120'],
  });
  await workUntil(server, inAustin(1, '15:20'));
  const admin = await staffOf(server, 'admin');
  await admin.call(markNoShow, { bookingId: id });
  const page = await openAsClient(server, paths.appointment(id), 375);
  const desk = await openDesk(server, 'admin', { path: deskPaths.booking(id) });
  const receipt = () => client.call(getReceipt, { id });

  await expectRows([page, desk], receipt, [
    'Not charged -$74.50 Missed visit fee $74.50',
    'Paid by gift card $120.00 Refunded to the gift card -$45.50',
  ]);
  await inspect(page, 'missed-gift-card');
  await inspect(desk, 'desk-missed-gift-card');
  expect(await exported('bookings', environment)).toMatchObject([{ 'Refunded to gift card': '45.50' }]);

  await admin.call(waiveNoShowFee, { bookingId: id });
  await expectRows([page, desk], receipt, [
    'Not charged -$149.00 Final total $0.00',
    'Paid by gift card $120.00 Refunded to the gift card -$120.00',
  ]);
  await see(page, /^Refunded$/);
  await inspect(page, 'waived-gift-card');
});

test('an undone no-show shows both sides the refund that waits, beside the new hold', async () => {
  const server = await openServer();
  const { client, cardId } = await castOf(server, await server.signIn('client@example.com'));
  const { id } = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] },
    start: inAustin(1, '15:00'),
    payment: { method: 'card', cardId },
  });
  await workUntil(server, inAustin(1, '15:20'));
  const admin = await staffOf(server, 'admin');
  await admin.call(markNoShow, { bookingId: id });
  await admin.call(refundSale, { saleId: id, amount: 2000, byHand: true });
  await admin.call(undoNoShow, { bookingId: id });

  const page = await openAsClient(server, paths.appointment(id), 375);
  const desk = await openDesk(server, 'admin', { path: deskPaths.booking(id) });
  for (const each of [page, desk]) await see(each, /Refund waiting for the bank\s*\$54\.50/);
  await see(page, /\$149\.00 is (on )?h[eo]ld/);
  await inspect(page, 'undone-refund-waiting');
  await inspect(desk, 'desk-undone-refund-waiting');
  await press(desk, 'Refund');
  await see(desk, 'A refund of $54.50 is waiting to go to the card.');
  await inspect(desk, 'desk-refund-replaces');
});

test('cancelling a refunded call says what each tender gets back, and then shows that', async () => {
  const server = await openServer();
  const cast = await castOf(server, await server.signIn('client@example.com'));
  const call = await consult(cast, { start: inAustin(1, '15:00'), codes: ['GIFT-50'], expectedDue: 900 });
  await (await staffOf(server, 'admin')).call(refundSale, {
    saleId: call.id,
    amount: 1000,
    toGiftCard: true,
  });
  const page = await openAsClient(server, virtualPaths.consultation('demo', call), 375);
  await press(page, 'Cancel consultation');
  await see(page, /Comes back\s*\$9\.00 already paid\s*\$10\.50 of gift card balance/);
  await inspect(page, 'call-cancel-gift-card');
  await press(page.getByRole('alertdialog').or(page.getByRole('dialog')), 'Cancel consultation');
  await see(page, 'Not charged');

  const desk = await openDesk(server, 'admin', { path: deskPaths.consultation(call.id) });
  await expectRows([page, desk], () => cast.client.call(getConsultationReceipt, { id: call.id }), [
    'Not charged -$29.50 Cancellation fee $29.50 Paid by gift card $50.00 Paid $9.00',
    'Refunded to the gift card -$20.50 Refunded -$9.00',
  ]);
  await inspect(page, 'call-cancelled-gift-card');
  await inspect(desk, 'desk-call-cancelled-gift-card');
  const [download] = await Promise.all([desk.waitForEvent('download'), press(desk, 'Receipt')]);
  expect(download.suggestedFilename()).toBe(`receipt-${call.reference}.pdf`);
  await press(desk, 'Open client');
  await see(desk, 'People on this account');
});

test('with no gateway, both sides see a fee that is unpaid, and then one that is owed back', async () => {
  const file = demoFile();
  dropGateway(file.businesses[0]);
  const server = await openServer({ file });
  const client = await server.signIn('client@example.com');
  const { id } = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] },
    start: inAustin(1, '15:00'),
    payment: { method: 'atVisit' },
  });
  await workUntil(server, inAustin(1, '15:20'));
  const admin = await staffOf(server, 'admin');
  await admin.call(markNoShow, { bookingId: id });
  expect((await server.outbox(client.email)).at(-1).text).toContain('$74.50 is left to pay at the clinic.');
  const page = await openAsClient(server, paths.appointment(id), 375);
  await see(page, /To pay at the clinic\s*\$74\.50/);
  await inspect(page, 'missed-unpaid');

  await admin.call(markPaid, { bookingId: id, amount: 7450 });
  await admin.call(waiveNoShowFee, { bookingId: id });
  const desk = await openDesk(server, 'reception', { path: deskPaths.booking(id) });
  await see(desk, /To be refunded\s*\$74\.50/);
  await inspect(desk, 'desk-waived-owed-back');
});

test('the mail about a cancelled call says what the desk owes back', async () => {
  const cast = await openDemo(dropGateway);
  const { id: consultationId } = await consult(cast, { start: inAustin(1, '15:00') });
  const admin = await staffOf(cast.server, 'admin');
  await admin.call(markConsultationPaid, { consultationId, amount: 5900 });
  await cast.client.call(cancelConsultation, { consultationId, expectedFee: 2950 });
  expect((await cast.server.outbox(cast.client.email)).at(-1).text).toContain('We owe you $29.50 back.');
});

/** A visit on June 8 that waits for a $35.00 call, at 3 PM today. */
async function withRequest() {
  const server = await openServer();
  const cast = await castOf(server, await server.signIn('client@example.com'));
  const { client, cardId } = cast;
  const { id } = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'high-dose-c', quantity: 1 }] },
    start: inAustin(8),
    payment: { method: 'card', cardId },
  });
  const call = await consult(cast, { about: { kind: 'booking', id }, start: inAustin(1, '15:00') });
  return { ...cast, id, call };
}

test("cancelling a request states its consultation's late fee first", async () => {
  const { server, client, id, call } = await withRequest();
  const seenEarlier = { bookingId: id, expectedFee: 0, expectedConsultationFee: 0 };
  await expectRefusal(client.call(cancelBooking, seenEarlier), 'booking.feeChanged');
  const page = await openAsClient(server, paths.appointment(id), 375);
  await press(page, /^Cancel/);
  await see(page, 'This also cancels your consultation, which now costs $17.50 to cancel.');
  expect(await page.getByText('Cancelling now is free').count()).toBe(0);
  await inspect(page, 'cancel-request-late-call');
  await press(page, 'Cancel booking');
  await see(page, 'Your booking is cancelled.');
  expect((await client.call(getConsultation, { id: call.id })).cancellationFee).toBe(1750);
});

test("the desk is told of a missed consultation's fee before it cancels the visit, and can spare it", async () => {
  const { server, client, reception, id, call } = await withRequest();
  const feeAtDesk = async () => (await reception.call(getDeskBooking, { id })).billing.consultationFee;
  expect(await feeAtDesk()).toBeUndefined();
  await workUntil(server, inAustin(1, '16:00'));
  const desk = await openDesk(server, 'reception', { path: deskPaths.booking(id) });
  await see(desk, 'The client has yet to book it again.');
  await press(desk, 'Cancel booking');
  await see(desk, 'Its missed consultation is cancelled too, with its own fee of $17.50.');
  await inspect(desk, 'desk-cancel-request-missed-call');

  await reception.call(cancelConsultationAtDesk, { consultationId: call.id });
  expect(await feeAtDesk()).toBeUndefined();
  expect((await client.call(getConsultation, { id: call.id })).account.refunded).toBe(3500);
});

/** Two weekly visits, the first of which still has its own call. */
async function withSeries() {
  const { id: bookingId, call, ...cast } = await withRequest();
  const { client, cardId } = cast;
  // An approval for an earlier visit confirms this one too, which can then be repeated.
  const earlier = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'high-dose-c', quantity: 1 }] },
    start: inAustin(3),
    payment: { method: 'card', cardId },
  });
  const first = await consult(cast, { about: { kind: 'booking', id: earlier.id }, start: inAustin(1) });
  await meet(cast, first);
  await decide(cast, first.id);
  const repeat = { bookingId, repeat: { everyWeeks: 1, times: 2 } };
  await client.call(changeSeries, { ...repeat, version: (await client.call(planSeries, repeat)).version });
  return { ...cast, bookingId, call };
}

test("a series is not cancelled on a plan whose consultation's fee has changed", async () => {
  const { client, reception, bookingId, call } = await withSeries();
  const cancel = { bookingId, cancel: true };
  const { version } = await client.call(planSeries, cancel);
  await reception.call(cancelConsultationAtDesk, { consultationId: call.id });
  await expectRefusal(client.call(changeSeries, { ...cancel, version }), 'series.changed');
});

test('cancelling a series counts the late fee of a consultation that goes with it', async () => {
  const { server, client, bookingId, call } = await withSeries();
  const desk = await openDesk(server, 'reception', { path: deskPaths.series(bookingId, 'cancel') });
  await see(desk, /^Cancel 2 visits$/);
  const page = await openAsClient(server, paths.appointment(bookingId), 375);
  await see(page, 'If its doctor does not approve, the visit is cancelled.');
  await inspect(page, 'upcoming-with-call');
  await press(page, 'Cancel this and later visits');
  await see(page, 'That includes $17.50 for its consultation, which is cancelled too.');
  await inspect(page, 'cancel-series-late-call');
  await press(page, 'Cancel 2 visits for $17.50');
  await see(page, '2 visits are cancelled.');
  expect((await client.call(getConsultation, { id: call.id })).cancellationFee).toBe(1750);
});

/** A $149.00 visit at 3 PM today, with a card on file that has paid a deposit of $37.25. */
async function withDeposit() {
  const file = demoFile();
  Object.assign(file.businesses[0].payments, { cardOnFile: true, deposit: { percent: 25 } });
  const server = await openServer({ file });
  const { client, cardId } = await castOf(server, await server.signIn('client@example.com'));
  const { id } = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] },
    start: inAustin(1, '15:00'),
    payment: { method: 'atVisit', cardId },
  });
  return { server, client, id };
}

test('after part of a deposit is handed back, cancelling late charges the card what it says', async () => {
  const { server, client, id } = await withDeposit();
  await (await staffOf(server, 'admin')).call(refundSale, { saleId: id, amount: 2000, byHand: true });
  const page = await openAsClient(server, paths.appointment(id), 375);
  await press(page, 'Cancel booking');
  await see(
    page,
    /\$17\.25 already paid\s*\$20\.00 refunded earlier, and not asked for again\s*Charged to the card now\s*\$37\.25/,
  );
  await inspect(page, 'cancel-after-hand-back');
  await press(page, /^Cancel for/);
  await see(page, 'Your booking is cancelled.');
  expect((await client.call(getBooking, { id })).billing).toMatchObject({ paid: 7450, refunded: 2000 });
});

test('check-out says why it asks for less than the booking while a refund waits', async () => {
  const { server, client, id } = await withDeposit();
  await workUntil(server, inAustin(1, '15:20'));
  const admin = await staffOf(server, 'admin');
  await admin.call(markNoShow, { bookingId: id });
  await admin.call(refundSale, { saleId: id, amount: 745, byHand: true });
  await admin.call(undoNoShow, { bookingId: id });
  const desk = await openDesk(server, 'reception', { path: deskPaths.booking(id) });
  await see(desk, /To collect\s*\$111\.75/);
  await press(desk, 'Check out');
  await see(desk, '$29.80 that is waiting to go back to the card counts toward this bill instead.');
  await inspect(desk, 'desk-check-out-refund-waiting');
  await press(desk, 'Complete, $81.95 by terminal');
  await see(desk, 'The visit is completed and paid.');
  await workUntil(server, inAustin(3));
  const { paid, refunded, refundDue } = (await client.call(getBooking, { id })).billing;
  expect([paid - refunded, refundDue]).toEqual([14_900, 0]);
});
