import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getBenefits, joinMembership } from '../../src/contract/benefits';
import {
  cancelBooking,
  changeBookingCard,
  getBooking,
  listTimesToMove,
  rescheduleBooking,
} from '../../src/contract/bookings';
import { priceOrder } from '../../src/contract/checkout';
import { DAY, HOUR } from '../../src/domain/time';
import { cards, sandboxToken } from '../support/cards';
import { seedOr } from '../support/seeds';
import {
  address,
  atClinic,
  atHome,
  expectRefusal,
  facility,
  june,
  openClinic,
  passTo,
  sandboxLedger,
  timesOn,
} from '../support/server-clinic';
import { cancelByStaff, completeVisit, markNoShow, refundBooking } from '../support/server-visits';

const visit = atClinic();
const start = june(3);
const cutoff = june(2);
const plan = { key: 'credits', name: 'Credits', price: 90, credits: { count: 5, value: 20 } };

/** A member who has spent two credits, a one-use promo and a $150 gift card on a bill of $144. */
async function bookWithEverything() {
  const server = await openClinic({
    plans: [plan],
    promoCodes: [{ code: 'ONCE', amount: 15, limit: 1 }],
    giftCards: [{ code: 'GIFT', value: 150 }],
  });
  const client = await server.newClient();
  const payment = await client.addCard();
  await client.call(joinMembership, { planId: 'credits', cardId: payment.cardId, expectedPrice: 9000 });
  const { id } = await client.book({ visit, start, payment, credits: 2, codes: ['ONCE', 'GIFT'] });
  async function balances() {
    const { bill, codes } = await client.call(priceOrder, { visit, start, codes: ['ONCE', 'GIFT'] });
    return {
      credits: (await client.call(getBenefits, {})).membership.creditsLeft,
      promo: codes[0].problem,
      giftCard: bill.giftCard,
    };
  }
  return { server, client, bookingId: id, balances };
}

test('cancelling at the cutoff is free, voids the hold and frees the time', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const { id } = await client.book({ visit, start, payment: await client.addCard() });
  server.clock.set(cutoff);
  expect(await client.call(cancelBooking, { bookingId: id, expectedFee: 0 })).toMatchObject({
    status: 'cancelled',
    billing: { authorized: 0, paid: 0, fee: 0 },
  });
  expect(await sandboxLedger(server)).toMatchObject([{ state: 'voided' }]);
  expect(await timesOn(server, 3)).toContain('10:00');
});

test('just after it, the fee is half of $356.24 whatever the tip, and must be the one shown', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const order = {
    visit: atHome('10001', { drip: 2, boost: 1 }),
    start,
    address,
    codes: ['SAVE15'],
    tip: 2000,
  };
  const { id, billing } = await client.book({ ...order, payment: await client.addCard() });
  expect(billing).toMatchObject({
    bill: { total: 37624 },
    feeToCancel: 0,
    cancellation: { freeUntil: cutoff, lateFee: 17812 },
  });

  server.clock.set(cutoff + 1);
  await expectRefusal(client.call(cancelBooking, { bookingId: id, expectedFee: 0 }), 'booking.feeChanged');
  expect((await client.call(getBooking, { id })).billing.feeToCancel).toBe(17812);
  expect((await client.call(cancelBooking, { bookingId: id, expectedFee: 17812 })).billing).toMatchObject({
    fee: 17812,
    paid: 17812,
    authorized: 0,
  });
  expect((await server.outbox(client.email)).at(-1).text).toContain('the fee is $178.12');
  expect((await server.outbox(client.email)).at(-1).text).toContain(
    'We are charging $178.12 to your card. We are releasing $198.12 that was held on your card.',
  );
});

test('a free cancellation gives back credits, the promo and the gift card', async () => {
  const { client, bookingId, balances } = await bookWithEverything();
  expect(await balances()).toEqual({ credits: 3, promo: 'code.usedUp', giftCard: 600 });
  await client.call(cancelBooking, { bookingId, expectedFee: 0 });
  expect(await balances()).toEqual({ credits: 5, promo: null, giftCard: 15000 });
});

test('a no-show keeps the credits spent, and takes the fee from the gift card', async () => {
  const { server, client, bookingId, balances } = await bookWithEverything();
  await expectRefusal(markNoShow(server.context, bookingId), 'booking.locked');
  server.clock.set(start + HOUR);
  await expectRefusal(client.call(cancelBooking, { bookingId, expectedFee: 7200 }), 'booking.locked');
  await markNoShow(server.context, bookingId);
  expect(await client.call(getBooking, { id: bookingId })).toMatchObject({
    status: 'incomplete',
    billing: { fee: 7200, paid: 0 },
  });
  expect(await balances()).toEqual({ credits: 3, promo: 'code.usedUp', giftCard: 7800 });
});

test('staff may cancel late with no charge', async () => {
  const { server, bookingId, balances } = await bookWithEverything();
  server.clock.set(start - HOUR);
  expect(await cancelByStaff(server.context, bookingId, { withFee: false })).toMatchObject({
    status: 'cancelled',
    fee: 0,
  });
  expect(await balances()).toEqual({ credits: 5, promo: null, giftCard: 15000 });
});

test('a fee that is declined is still owed, and another card pays it', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const { id } = await client.book({
    visit,
    start: june(20),
    payment: await client.addCard(sandboxToken(cards.declinedOnPaying)),
  });
  await passTo(server, june(20, '08:00'));
  expect(await client.call(cancelBooking, { bookingId: id, expectedFee: 9950 })).toMatchObject({
    status: 'cancelled',
    billing: { needsCard: true, paid: 0 },
  });
  const { cardId } = await client.addCard();
  expect((await client.call(changeBookingCard, { bookingId: id, cardId })).billing).toMatchObject({
    needsCard: false,
    paid: 9950,
  });
});

test("a membership's policy beats the facility's, which beats the business's", async () => {
  const server = await openClinic({
    facilities: [{ ...facility, cancellation: { freeHours: 12, feePercent: 30 } }],
    plans: [{ ...plan, cancellation: { freeHours: 2, feePercent: 10 } }],
  });
  const client = await server.newClient();
  const termsFor = async (wanted) => (await client.call(priceOrder, { visit: wanted, start })).cancellation;
  expect(await termsFor(atHome('10001'))).toMatchObject({ feePercent: 50, freeUntil: start - 24 * HOUR });
  expect(await termsFor(visit)).toMatchObject({ feePercent: 30, freeUntil: start - 12 * HOUR });
  await client.call(joinMembership, {
    planId: 'credits',
    cardId: (await client.addCard()).cardId,
    expectedPrice: 9000,
  });
  expect(await termsFor(visit)).toMatchObject({ feePercent: 10, freeUntil: start - 2 * HOUR });
});

test('a visit can move, even onto its own time, until the cutoff, and a failed move changes nothing', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const { id: bookingId } = await client.book({ visit, start });
  await (await server.newClient()).book({ visit, start: june(4) });
  const { starts } = await client.call(listTimesToMove, { bookingId });
  expect([starts.includes(june(3, '10:15')), starts.includes(june(4))]).toEqual([true, false]);

  await expectRefusal(client.call(rescheduleBooking, { bookingId, start: june(4) }), 'time.taken');
  expect(await timesOn(server, 3)).not.toContain('10:00');
  expect(await client.call(rescheduleBooking, { bookingId, start: june(3, '10:15') })).toMatchObject({
    start: june(3, '10:15'),
  });

  server.clock.set(june(2, '10:16'));
  await expectRefusal(client.call(rescheduleBooking, { bookingId, start: june(9) }), 'booking.pastCutoff');
  await expectRefusal(client.call(listTimesToMove, { bookingId }), 'booking.pastCutoff');
});

test('whatever happens to a booking, what the gateway kept is its bill or its fee, less refunds', async () => {
  const stories = fc.record({
    quantity: fc.integer({ min: 1, max: 3 }),
    tip: fc.nat(3000),
    promo: fc.boolean(),
    giftCard: fc.boolean(),
    daysAhead: fc.integer({ min: 2, max: 8 }),
    moveBy: fc.integer({ min: -1, max: 6 }),
    ending: fc.constantFrom('complete', 'cancelEarly', 'cancelLate', 'noShow', 'staffCancel'),
    refundShare: fc.constantFrom(0, 0, 0.3, 1),
  });
  const samples = fc.sample(stories, { seed: seedOr(356), numRuns: 40 });
  const server = await openClinic({
    giftCards: samples.map((_, index) => ({ code: `GIFT${index}`, value: 20 + index * 7 })),
  });
  const client = await server.newClient();
  const payment = await client.addCard();
  const { context, clock } = server;
  let expected = 0;

  for (const [index, story] of samples.entries()) {
    // Noon in New York, summer or winter, is inside the hours.
    let time = Math.floor(clock.now() / DAY + story.daysAhead + 1) * DAY + 16 * HOUR;
    const codes = [...(story.promo ? ['SAVE15'] : []), ...(story.giftCard ? [`GIFT${index}`] : [])];
    const { id, billing } = await client.book({
      visit: atClinic({ drip: story.quantity }),
      start: time,
      tip: story.tip,
      codes,
      payment,
    });
    const { total, tip, giftCard, due } = billing.bill;
    const fee = Math.round((total - tip) / 2);
    time += story.moveBy * DAY;
    await client.call(rescheduleBooking, { bookingId: id, start: time });

    await passTo(server, { cancelEarly: time - DAY, cancelLate: time - HOUR }[story.ending] ?? time);
    const endings = {
      complete: [due, () => completeVisit(context, id)],
      cancelEarly: [0, () => client.call(cancelBooking, { bookingId: id, expectedFee: 0 })],
      cancelLate: [
        Math.max(0, fee - giftCard),
        () => client.call(cancelBooking, { bookingId: id, expectedFee: fee }),
      ],
      noShow: [Math.max(0, fee - giftCard), () => markNoShow(context, id)],
      staffCancel: [0, () => cancelByStaff(context, id, { withFee: false })],
    };
    const [owed, end] = endings[story.ending];
    await end();
    const refund = Math.floor(owed * story.refundShare);
    if (refund > 0) await refundBooking(context, id, refund);
    await passTo(server, clock.now() + DAY);

    expected += owed - refund;
    const ledger = await sandboxLedger(server);
    const kept = ledger
      .filter(({ state }) => state === 'captured')
      .reduce((sum, { kind, amount }) => sum + (kind === 'refund' ? -amount : amount), 0);
    const { paid, refunded } = (await client.call(getBooking, { id })).billing;
    expect({ kept, shown: paid - refunded }, JSON.stringify(story)).toEqual({
      kept: expected,
      shown: owed - refund,
    });
    expect(ledger.filter(({ state }) => state === 'authorized')).toEqual([]);
  }
});
