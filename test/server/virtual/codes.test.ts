import { expect, test } from 'vitest';
import { priceOrder } from '../../../src/contract/checkout';
import * as calls from '../../../src/contract/consultations';
import { cancelConsultationAtDesk } from '../../../src/contract/desk/consultations';
import { cancelProgramAtDesk } from '../../../src/contract/desk/programs';
import { refundSale } from '../../../src/contract/desk/sales';
import * as programs from '../../../src/contract/programs';
import { cards, sandboxToken } from '../../support/cards';
import { emptyDatabase, enterEmptyFolder, exported } from '../../support/command-line';
import { expectRefusal, tally } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';
import { readPdf } from '../../support/server-forms';
import { readReport } from '../../support/server-reports';
import {
  advanceTo,
  anOffer,
  castOf,
  consult,
  home,
  inAustin,
  openDemo,
  programAt,
  renewAutomatically,
  staffOf,
} from '../../support/server-virtual';

const open = (options = {}) =>
  openDemo(({ promoCodes, giftCards }) => {
    promoCodes.push(
      { code: 'TALK', amount: 9, services: ['doctor-consultation'], limit: 1 },
      { code: 'FREE', percent: 100, services: ['doctor-consultation'], limitPerClient: 1 },
      { code: 'CALL', percent: 100, services: ['weight-loss'] },
      { code: 'SLIM', percent: 10, services: ['weight-loss'] },
    );
    giftCards.push({ code: 'GIFT-30', value: 30 }, { code: 'GIFT-400', value: 400 });
  }, options);

const price = ({ client }, codes, about = anOffer) => client.call(calls.priceConsultation, { about, codes });
const problems = async (cast, codes) => (await price(cast, codes)).codes.map(({ problem }) => problem);
const cancel = ({ client }, { id }, expectedFee) =>
  client.call(calls.cancelConsultation, { consultationId: id, expectedFee });
const receipt = async ({ client }, call, { id }) => (await readPdf(await client.call(call, { id }))).text;
const cancellationMail = async ({ server, client }, what) =>
  (await server.outbox(client.email)).findLast(({ text }) => text.includes(`Your ${what} is cancelled`)).text;
const lastMail = async ({ server, client }) => (await server.outbox(client.email)).at(-1).text;
const badCard = async ({ client }) => (await client.addCard(sandboxToken(cards.declinedOnPaying))).cardId;

async function book(cast, codes, changes = {}) {
  const { fee, due } = await price(cast, codes, changes.about);
  return consult(cast, { start: inAustin(3), codes, expectedFee: fee, expectedDue: due, ...changes });
}

async function order({ client }, { id: programId }, codes, changes = {}) {
  const { bill, due } = await client.call(programs.priceProgramOrder, { programId, codes });
  return client.call(programs.orderMedication, {
    programId,
    codes,
    address: home,
    expectedTotal: bill.total,
    expectedDue: due,
    ...changes,
  });
}

async function leftOn({ client }, code) {
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 4 }] };
  return (await client.call(priceOrder, { visit, start: inAustin(20), codes: [code] })).bill.giftCard;
}

test('a consultation takes a gift card and a promo that names it, and a decline spends neither', async () => {
  const cast = await open();
  const codes = ['talk', 'GIFT-30'];
  expect(await problems(cast, ['WELCOME15', 'HYDRATE20', 'SLIM'])).toEqual(
    Array(3).fill('code.notForServices'),
  );
  await expectRefusal(book(cast, ['WELCOME15']), 'code.notForServices');
  await expectRefusal(book(cast, codes, { expectedDue: 0 }), 'checkout.totalChanged');
  await expectRefusal(book(cast, codes, { cardId: await badCard(cast) }), 'payment.declined');

  const booked = await book(cast, codes);
  expect(booked).toMatchObject({ fee: 5900, discount: 900, account: { paid: 2000, giftCard: 3000 } });
  expect(await lastMail(cast)).toMatch(/Fee: \$50.00\s+Paid by gift card: \$30.00/);
  expect(await receipt(cast, calls.getConsultationReceipt, booked)).toMatch(
    /\$59.00 Promo code -\$9.00 Total \$50.00 Paid by gift card \$30.00 Paid by Visa .* \$20.00$/,
  );
  expect(await problems(cast, codes)).toEqual(['code.usedUp', 'code.usedUp']);
  expect((await cancel(cast, booked, 0)).account).toMatchObject({ refunded: 2000, giftCard: 0 });
  expect(await problems(cast, codes)).toEqual([null, null]);
});

test("a late fee comes from the gift card first, and the clinic's cancellation gives all back", async () => {
  const cast = await open();
  const codes = ['TALK', 'GIFT-30'];
  const soon = { start: inAustin(1, '15:00') };
  await cast.reception.call(cancelConsultationAtDesk, { consultationId: (await book(cast, codes, soon)).id });
  const booked = await book(cast, codes, soon);
  expect(booked.ifCancelled.back).toMatchObject([{ kind: 'giftCard', amount: 500 }]);
  expect(await cancellationMail(cast, 'consultation')).toContain('Comes back: $30.00 of gift card balance');
  expect(await cancel(cast, booked, 2500)).toMatchObject({
    cancellationFee: 2500,
    account: { refunded: 2000, giftCard: 2500 },
  });
  expect(await cancellationMail(cast, 'consultation')).toMatch(
    /Comes back: \$5.00 of gift card balance\s+Stays spent: \$25.00 of gift card balance; Use of the promo/,
  );
  expect(await leftOn(cast, 'GIFT-30')).toBe(500);
  expect(await problems(cast, ['TALK'])).toEqual(['code.usedUp']);

  const free = await book(cast, ['FREE'], { ...soon, cardId: undefined });
  expect(free.status).toBe('scheduled');
  await cancel(cast, free, 0);
  expect(await problems(cast, ['FREE'])).toEqual(['code.alreadyUsed']);
});

test('a late fee that is stated after a refund is what the clinic keeps', async () => {
  const cast = await open();
  const admin = await staffOf(cast.server, 'admin');
  const booked = await book(cast, [], { start: inAustin(1, '15:00') });
  await admin.call(refundSale, { saleId: booked.id, amount: 4000, byHand: true });
  const { account } = await cancel(cast, booked, 1900);
  expect(account.paid - account.refunded - account.refundDue).toBe(1900);
});

test('of three who spend one gift card at once, on a call or an order, one does', async () => {
  const cast = await open();
  const program = await programAt(cast, 'order');
  const rivals = [await castOf(cast.server), await castOf(cast.server)];
  const codes = ['GIFT-50'];
  const tries = [
    cast.client.call(programs.orderMedication, {
      programId: program.id,
      address: home,
      codes,
      expectedTotal: 19_800,
      expectedDue: 14_800,
    }),
    ...rivals.map(({ client, cardId }, index) =>
      client.call(calls.bookConsultation, {
        about: anOffer,
        state: 'TX',
        start: inAustin(3 + index),
        cardId,
        codes,
        expectedFee: 5900,
        expectedDue: 900,
      }),
    ),
  ];
  expect(await tally(tries)).toEqual({ ok: 1, 'code.usedUp': 2 });
});

test("a program's fee and orders take codes, a renewal takes none, and the export adds them up", async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const cast = await open({ environment });
  const program = await programAt(cast, 'bookConsultation');
  const codes = ['SLIM', 'GIFT-400'];
  await book(cast, codes, { about: { kind: 'program', id: program.id } });
  expect((await advanceTo(cast, program.id, 'order')).account).toMatchObject({
    paid: 0,
    giftCard: 8910,
    authorized: 19_800,
  });

  const first = await order(cast, program, codes);
  expect(first.orders[0].bill).toMatchObject({
    discount: 2970,
    credit: 8910,
    total: 17_820,
    giftCard: 17_820,
  });
  expect(first.account).toMatchObject({ paid: 0, authorized: 0, giftCard: 26_730 });

  await advanceTo(cast, program.id, 'reorder');
  await expectRefusal(order(cast, program, codes, { cardId: await badCard(cast) }), 'payment.declined');
  expect(await leftOn(cast, 'GIFT-400')).toBe(13_270);
  const second = await order(cast, program, ['SLIM', 'GIFT-30'], { cardId: cast.cardId });
  expect(second.account).toMatchObject({ paid: 23_730, giftCard: 29_730 });

  await renewAutomatically(cast, await advanceTo(cast, program.id, 'awaitRefill'));
  expect((await advanceTo(cast, program.id, 'awaitPharmacy')).account.paid).toBe(23_730 + 29_700);
  expect(await receipt(cast, programs.getProgramReceipt, program)).toContain(
    'Total $831.60 Paid by gift card $297.30 Paid $534.30',
  );

  await book(cast, ['TALK'], { start: undefined });
  expect(await exported('programs', environment)).toMatchObject([
    {
      Reference: program.reference,
      Orders: '3',
      Discount: '69.30',
      Total: '831.60',
      'Gift card': '297.30',
      Paid: '534.30',
    },
  ]);
  expect(await exported('consultations --business demo', environment)).toMatchObject([
    { Program: program.reference, Start: '2027-06-03 10:00', Status: 'completed', Total: '', Owed: '' },
    { Mode: 'review', Fee: '59.00', Discount: '9.00', Total: '50.00', Paid: '50.00', Owed: '0.00' },
  ]);
});

test('a free consultation still lowers the first order, and the receipt does not call it paid', async () => {
  const cast = await open();
  const program = await programAt(cast, 'bookConsultation');
  await book(cast, ['CALL'], { about: { kind: 'program', id: program.id } });
  await order(cast, await advanceTo(cast, program.id, 'order'), []);
  expect(await receipt(cast, programs.getProgramReceipt, program)).toMatch(
    /\$99.00 Promo code -\$99.00 Order 1.* \$297.00 Consultation credit -\$99.00 Total \$198.00 Paid \$198.00$/,
  );
});

test('an order captures only what its gift card leaves of the hold', async () => {
  const cast = await open();
  const { account } = await order(cast, await programAt(cast, 'order'), ['GIFT-50']);
  expect(account).toMatchObject({ paid: 9900 + 14_800, authorized: 0, giftCard: 5000 });
  expect(await lastMail(cast)).toMatch(/comes to \$198.00.*Paid by gift card: \$50.00/s);
});

test.each([
  [true, 5000],
  [false, 0],
])("a program's gift card goes where its fee does: refundFee %s", async (refundFee, left) => {
  const cast = await open();
  const { id } = await programAt(cast, 'bookConsultation');
  await book(cast, ['GIFT-50'], { about: { kind: 'program', id } });
  await workUntil(cast.server, inAustin(1, '12:00'));
  await (await staffOf(cast.server, 'admin')).call(cancelProgramAtDesk, { programId: id, refundFee });
  expect(await leftOn(cast, 'GIFT-50')).toBe(left);
  expect((await cast.client.call(programs.getProgram, { id })).account).toMatchObject({
    authorized: 0,
    refunded: refundFee ? 4900 : 0,
  });
});

test.each([
  ['awaitConsultation', 'consultation'],
  ['order', 'program'],
])("a fee returned at %s is in the %s's mail, with its gift card", async (step, what) => {
  const cast = await open();
  const { id } = await programAt(cast, 'bookConsultation');
  await book(cast, ['GIFT-50'], { about: { kind: 'program', id } });
  await advanceTo(cast, id, step);
  await (await staffOf(cast.server, 'admin')).call(cancelProgramAtDesk, { programId: id, refundFee: true });
  expect(await cancellationMail(cast, what)).toContain('Comes back: $50.00 of gift card balance');
});

test('after a refund, the terms give the late fee that cancelling would keep', async () => {
  const cast = await open();
  const { id } = await book(cast, ['GIFT-30']);
  const admin = await staffOf(cast.server, 'admin');
  await admin.call(refundSale, { saleId: id, amount: 2000, toGiftCard: true });
  cast.server.clock.set(inAustin(3) - 3_600_000);
  const client = await cast.server.signIn(cast.client.email);
  const read = () => client.call(calls.getConsultation, { id });
  expect(await read()).toMatchObject({ cancellation: { lateFee: 2950, feePercent: 50 }, feeToCancel: 2950 });

  const later = await staffOf(cast.server, 'admin');
  await later.call(refundSale, { saleId: id, amount: 2600, byHand: true });
  expect(await read()).toMatchObject({ cancellation: { lateFee: 1300, feePercent: 0 }, feeToCancel: 1300 });
  expect((await cancel({ client }, { id }, 1300)).account).toMatchObject({
    giftCard: 1000,
    paid: 2900,
    refunded: 2600,
    refundDue: 0,
  });
  const day = '2027-06-03';
  expect((await readReport(later, 'tender', day)).toMoney).toMatchObject({
    netSales: 1300,
    giftCardUsed: -1000,
  });
});
