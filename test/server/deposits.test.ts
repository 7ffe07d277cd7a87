import { createHmac, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { estimateOf } from '../../src/blocks/booking-draft/estimate';
import { selectionOf } from '../../src/blocks/booking-draft/selection';
import {
  cancelBooking,
  changeBookingCard,
  getBooking,
  getReceipt,
  removeAttendee,
  rescheduleBooking,
} from '../../src/contract/bookings';
import { removeCard } from '../../src/contract/cards';
import { createBooking } from '../../src/contract/checkout';
import { undoNoShow, waiveNoShowFee } from '../../src/contract/desk/bookings';
import { importFile } from '../../src/contract/desk/imports';
import { bookForClient } from '../../src/contract/desk/phone-booking';
import { addDependent } from '../../src/contract/people';
import { openWidget } from '../../src/contract/widget';
import { checkBusinessFile } from '../../src/server/platform/catalog/read-business-file';
import { cards, sandboxToken } from '../support/cards';
import { emptyDatabase, enterEmptyFolder, exported } from '../support/command-line';
import {
  atClinic,
  clinicFile,
  declineNextHold,
  drip,
  expectRefusal,
  facility,
  june,
  openClinic,
  sandboxLedger,
} from '../support/server-clinic';
import { demoStaff, workUntil } from '../support/server-desk';
import { postForm, readPdf } from '../support/server-forms';
import { consult, decide, inAustin, openDemo } from '../support/server-virtual';
import { completeVisit, markNoShow } from '../support/server-visits';

const gateway = { kind: 'sandbox' };
const services = [
  { ...drip, price: 400 },
  {
    key: 'botox',
    category: 'iv',
    name: 'Botox',
    duration: 30,
    price: 13,
    unit: 'unit',
    deposit: { amount: 50 },
  },
  { key: 'serum', addOn: true, name: 'Serum', duration: 0, price: 60, taxable: true },
];
const spa = {
  services,
  taxPercent: 8.25,
  groupDiscount: undefined,
  payments: { gateway, deposit: { percent: 25 } },
};
const onFile = { payments: { gateway, cardOnFile: true } };
const botox = atClinic({ botox: 1 });

/** A $400 visit has a 25% deposit, and a late fee of 50%. */
async function open(changes = {}, options = {}) {
  const server = await openClinic({ ...spa, ...changes }, options);
  const client = await server.newClient();
  const payment = await client.addCard();
  const billingOf = async ({ id }) => (await client.call(getBooking, { id })).billing;
  return {
    server,
    client,
    payment,
    billingOf,
    book: (more = {}) => client.book({ visit: atClinic(), start: june(3), payment, ...more }),
    cancel: ({ id }, expectedFee = 0) => client.call(cancelBooking, { bookingId: id, expectedFee }),
    /** In dollars: what has been taken less refunds, and what is held. */
    async money(booking) {
      const { paid, refunded, authorized } = await billingOf(booking);
      return [(paid - refunded) / 100, authorized / 100];
    },
    mails: async () =>
      (await server.outbox(client.email))
        .map(({ text }) => text)
        .join(' ')
        .replace(/\s+/g, ' '),
  };
}

test('a $400 visit with a 25% deposit is $100 now and $300 on completing', async () => {
  const { server, book, money, mails } = await open();
  const booking = await book();
  expect(await money(booking)).toEqual([100, 300]);
  expect(await mails()).toContain(
    'Your deposit of $100.00 is paid, and counts toward your bill. The other $300.00 is charged to your card after the visit.',
  );
  await completeVisit(server.context, booking.id);
  expect(await sandboxLedger(server)).toMatchObject([
    { state: 'captured', amount: 10000 },
    { state: 'captured', amount: 30000 },
  ]);
});

test.each([
  [50, 200, 'We keep $100.00 that you have already paid. We are charging $100.00 to your card.'],
  [0, 100, 'the fee is $100.00. We keep $100.00 that you have already paid.'],
])('cancelled late with a fee of %i percent, it costs $%i in all', async (feePercent, kept, told) => {
  const { server, book, cancel, money, mails } = await open({
    cancellation: { freeHours: 24, feePercent },
  });
  const booking = await book();
  await workUntil(server, june(3, '08:00'));
  await expectRefusal(cancel(booking), 'booking.feeChanged');
  await cancel(booking, kept * 100);
  expect(await money(booking)).toEqual([kept, 0]);
  expect(await mails()).toContain(told);
});

test('a deposit follows a move, and comes back to its own card after that is changed and removed', async () => {
  const { server, client, payment, book, cancel, money, mails } = await open();
  const booking = await book();
  await client.call(rescheduleBooking, { bookingId: booking.id, start: june(20) });
  expect(await money(booking)).toEqual([100, 0]);
  await expectRefusal(client.call(removeCard, payment), 'card.inUse');
  const { cardId } = await client.addCard(sandboxToken(cards.masterCard));
  await client.call(changeBookingCard, { bookingId: booking.id, cardId });
  await client.call(removeCard, payment);
  await workUntil(server, june(18));
  expect(await money(booking)).toEqual([100, 300]);
  await cancel(booking);
  expect(await money(booking)).toEqual([0, 0]);
  expect(await mails()).toContain(
    'There is no fee. We are releasing $300.00 that was held on your card. $100.00 goes back to your card.',
  );
});

test('a deposit that is declined, has no card, or is not the one that was shown leaves no booking', async () => {
  const { server, client, book } = await open();
  await expectRefusal(
    book({ payment: await client.addCard(sandboxToken(cards.declinedOnPaying)) }),
    'payment.declined',
  );
  await expectRefusal(book({ payment: { method: 'atVisit' } }), 'payment.cardRequired');
  await expectRefusal(book({ expectedDeposit: 0 }), 'checkout.totalChanged');
  expect(await server.db.selectFrom('bookings').select('status').execute()).toEqual([{ status: 'declined' }]);
});

test('pressing twice charges one deposit', async () => {
  const { server, client, payment } = await open();
  const input = await client.prepare({ visit: atClinic(), start: june(20), payment });
  const idempotencyKey = randomUUID();
  await Promise.all([1, 2].map(() => client.call(createBooking, input, { idempotencyKey })));
  expect(await sandboxLedger(server)).toMatchObject([{ amount: 10000 }]);
});

test('when the balance is declined after the deposit, the booking stands and another card mends it', async () => {
  const { server, client, book, money } = await open();
  declineNextHold(server);
  const booking = await book();
  expect(booking).toMatchObject({
    status: 'upcoming',
    billing: { needsCard: true, paid: 10000, authorized: 0 },
  });
  const letters = (await server.outbox(client.email)).map(({ text }) => text.replace(/\s+/g, ' '));
  expect(letters.find((text) => text.includes('declined'))).toContain('Your deposit of $100.00 is paid');
  const { cardId } = await client.addCard(sandboxToken(cards.masterCard));
  await client.call(changeBookingCard, { bookingId: booking.id, cardId });
  expect(await money(booking)).toEqual([100, 300]);
});

test('the rest can be left to the visit, with nothing held', async () => {
  const { server, payment, book, money, mails } = await open();
  const booking = await book({ payment: { ...payment, method: 'atVisit' } });
  expect(await mails()).toContain('You pay the other $300.00 at the visit.');
  await completeVisit(server.context, booking.id);
  expect(await money(booking)).toEqual([100, 0]);
});

test('when a person leaves, their share of the deposit comes back and cannot be kept', async () => {
  const { server, client, book, cancel, money, billingOf } = await open({
    cancellation: { freeHours: 24, feePercent: 0 },
  });
  const child = await client.call(addDependent, {
    firstName: 'Kim',
    lastName: 'Child',
    birthDate: '2005-02-03',
  });
  const attendees = [client.id, child.id].map((personId) => ({ serviceId: 'drip', personId }));
  const booking = await book({ visit: atClinic({ drip: 2 }, { people: 2 }), start: june(10), attendees });
  expect([await money(booking), booking.attendees[1].depositWithout]).toEqual([[200, 0], 10000]);
  await client.call(removeAttendee, { bookingId: booking.id, personId: child.id, expectedTotal: 40000 });
  expect((await billingOf(booking)).refundWaiting).toBe(10000);
  await workUntil(server, june(10, '08:00'));
  expect(await money(booking)).toEqual([100, 300]);
  await cancel(booking, 10000);
  expect(await money(booking)).toEqual([100, 0]);
});

test('a no-show that is undone keeps only the deposit, and one that is waived keeps nothing', async () => {
  const { server, book, money, billingOf } = await open();
  const [booking, admin] = [await book(), await demoStaff(server)];
  const bookingId = booking.id;
  await workUntil(server, june(3, '10:30'));
  await markNoShow(server.context, bookingId);
  expect(await money(booking)).toEqual([200, 0]);
  await admin.call(undoNoShow, { bookingId });
  expect(await money(booking)).toEqual([100, 300]);
  await markNoShow(server.context, bookingId);
  await admin.call(waiveNoShowFee, { bookingId });
  expect(await money(booking)).toEqual([0, 0]);
  await admin.call(undoNoShow, { bookingId });
  expect([await money(booking), (await billingOf(booking)).cancellation.deposit]).toEqual([
    [0, 400],
    undefined,
  ]);
});

test('a gift card counts toward the deposit, and where it pays everything no card is needed', async () => {
  const giftCards = [
    { code: 'SOME', value: 30 },
    { code: 'PLENTY', value: 500 },
  ];
  const { server, book, cancel, money } = await open({ giftCards });
  const some = await book({ codes: ['SOME'] });
  const plenty = await book({ codes: ['PLENTY'], start: june(3, '13:00'), payment: { method: 'atVisit' } });
  expect([await money(some), plenty.billing.method]).toEqual([[70, 300], 'none']);
  await workUntil(server, june(3, '08:00'));
  await cancel(some, 20000);
  expect(await money(some)).toEqual([170, 0]);
});

test('an estimate below its deposit says so in the mail and receipt, and the whole deposit is kept on a no-show', async () => {
  const { server, client, book, money, mails } = await open();
  const booking = await book({ visit: botox });
  expect(await money(booking)).toEqual([50, 0]);
  const receipt = (await readPdf(await client.call(getReceipt, { id: booking.id }))).text;
  for (const text of [await mails(), receipt])
    expect(text).toMatch(/The total is an estimate.*Botox \(\$13 a unit\).*Estimated total:? \$13.00/s);
  await workUntil(server, june(3, '10:30'));
  await markNoShow(server.context, booking.id);
  expect(await money(booking)).toEqual([50, 0]);
});

test('a hosted checkout takes the deposit where that is above the estimate', async () => {
  const later = { key: 'later', name: 'Later', url: 'https://pay.example.com/o', secretEnv: 'LATER' };
  const changes = { payments: { gateway, hostedCheckouts: [later] } };
  const { server, book, billingOf } = await open(changes, { environment: { LATER: 'secret' } });
  const booking = await book({ visit: botox, payment: { method: 'hosted', hostedCheckoutId: 'later' } });
  expect(new URL(booking.billing.checkoutUrl).searchParams.get('amount')).toBe('50.00');
  const body = JSON.stringify({
    event_type: 'payment.made',
    order_id: booking.id,
    transaction_id: 't',
    transaction_amount: 50,
  });
  const headers = { 'X-Copecart-Signature': createHmac('sha256', 'secret').update(body).digest('base64') };
  await fetch(`${server.url}/api/hosted-checkout/clinic/later`, { method: 'POST', body, headers });
  expect(await billingOf(booking)).toMatchObject({ paid: 5000, refundDue: 0, checkoutUrl: null });
});

test('a request that a doctor denies gets its deposit back', async () => {
  const cast = await openDemo(({ payments }) => {
    payments.deposit = { amount: 40 };
  });
  const { server, client, cardId } = cast;
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'high-dose-c', quantity: 1 }] };
  const { id, billing } = await client.book({
    visit,
    start: inAustin(3),
    payment: { method: 'card', cardId },
  });
  expect(billing.paid).toBe(4000);
  await decide(cast, (await consult(cast, { about: { kind: 'booking', id }, start: undefined })).id, {
    outcome: 'denied',
  });
  await server.runJobs();
  expect((await client.call(getBooking, { id })).billing).toMatchObject({
    fee: 0,
    refunded: 4000,
    authorized: 0,
  });
});

test('a card on file is neither held nor charged until a no-show, and can be changed', async () => {
  const { server, client, payment, book, money, billingOf, mails } = await open(onFile);
  await expectRefusal(book({ payment: { method: 'atVisit' } }), 'payment.cardRequired');
  const [kept, missed] = [await book(), await book({ start: june(3, '13:00') })];
  expect(await mails()).toContain('Your card is kept on file');
  const declining = await client.addCard(sandboxToken(cards.declinedOnPaying));
  await client.call(changeBookingCard, { bookingId: missed.id, cardId: declining.cardId });
  await expectRefusal(client.call(removeCard, declining), 'card.inUse');
  await workUntil(server, june(3, '13:30'));
  await completeVisit(server.context, kept.id);
  expect(await sandboxLedger(server)).toEqual([]);

  await markNoShow(server.context, missed.id);
  expect(await billingOf(missed)).toMatchObject({ fee: 20000, needsCard: true });
  await client.call(changeBookingCard, { bookingId: missed.id, cardId: payment.cardId });
  expect(await money(missed)).toEqual([200, 0]);
});

test.each([{}, onFile])(
  'staff can book with no card, and no deposit is then taken or kept',
  async (changes) => {
    const { server, client, payment } = await open(changes);
    const admin = await demoStaff(server);
    const order = { clientId: client.id, visit: botox, expectedTotal: 1300, expectedDue: 1300 };
    const without = await admin.call(bookForClient, {
      ...order,
      start: june(3),
      payment: { method: 'atVisit' },
    });
    expect([without.billing.paid, without.billing.cancellation.deposit, without.noShowFee]).toEqual([
      0,
      undefined,
      650,
    ]);
    expect((await admin.call(bookForClient, { ...order, start: june(4), payment })).billing.paid).toBe(5000);
  },
);

test('an imported visit takes no deposit, and is an estimate unless the file has its whole price', async () => {
  const { server } = await open();
  const rows = [
    'Start,Client,Email,Service,Staff,Price',
    ...['', '$390', '$12/unit'].map(
      (price, at) => `2027-06-1${at} 10:00,Ada Example,ada@example.com,Botox,Nurse ana,${price}`,
    ),
  ];
  const form = {
    kind: 'appointments',
    file: new File([rows.join('\n')], 'visits.csv'),
    step: 'import',
    run: randomUUID(),
    choices: '{}',
  };
  await postForm(server, await demoStaff(server), importFile, form, 'clinic');
  const bookings = await server.db.selectFrom('bookings').selectAll().orderBy('startsAt').execute();
  expect(
    bookings.map(({ bill, policy }) => [
      JSON.parse(bill).total,
      JSON.parse(bill).lines[0].unit,
      JSON.parse(policy).deposit,
    ]),
  ).toEqual([
    [1300, 'unit', undefined],
    [39000, undefined, undefined],
    [1200, 'unit', undefined],
  ]);
});

test('a facility’s tax beats the business’s, in the running total, the bill, the mail and the export', async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const { server, book, mails } = await open(
    { facilities: [{ ...facility, taxPercent: 10 }] },
    { environment },
  );
  const visit = atClinic({ drip: 1, serum: 1 });
  const { bill } = (await book({ visit })).billing;
  const widget = await server.call(openWidget, { code: 'clinic' });
  expect([bill.tax, bill.total, estimateOf(widget, selectionOf(widget, visit, {})).total]).toEqual([
    600, 46600, 46600,
  ]);
  expect(await mails()).toMatch(/Tax included:? \$6.00/);
  expect(await exported('bookings', environment)).toMatchObject([
    { Tax: '6.00', Deposit: '116.50', Units: '' },
  ]);
  expect(await exported('services', environment)).toMatchObject([
    {},
    { Price: '13.00/unit' },
    { Taxable: 'yes' },
  ]);
});

test.each([
  [{ payments: { deposit: { amount: 20 } } }, 'needs payments.gateway'],
  [{ payments: { cardOnFile: true } }, 'needs payments.gateway'],
  [{ payments: {}, services, taxPercent: 5 }, 'needs payments.gateway'],
  [{ services }, 'there is no rate'],
  [{ payments: { gateway, deposit: { amount: 20, percent: 5 } } }, 'percent'],
])('settings that could not work are refused', (changes, reason) => {
  expect(() => checkBusinessFile(clinicFile(changes), '.')).toThrow(reason);
});
