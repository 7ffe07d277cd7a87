import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cancellationTermsFor, splitFee } from '../../src/domain/cancellation';
import { discountStages } from '../../src/domain/pricing/bill';
import { sum } from '../../src/domain/pricing/cents';
import { price } from '../../src/domain/pricing/price';
import { seedOr } from '../support/seeds';

const ids = ['a', 'b', 'c', 'd'];
const cents = fc.oneof(fc.nat(20), fc.nat(50_000), fc.nat(100_000_000));
const percent = fc.nat(10_000).map((hundredths) => hundredths / 100);
const party = fc.integer({ min: 1, max: 10 });
const eachService = (entries) =>
  fc.uniqueArray(fc.record({ id: fc.constantFrom(...ids), ...entries }), {
    minLength: 1,
    selector: ({ id }) => id,
  });

const orders = fc.record(
  {
    lines: eachService({
      name: fc.constant('Service'),
      quantity: party,
      unitPrice: cents,
      coveredByInsurance: fc.constantFrom(false, false, false, true),
    }),
    people: party,
    membership: fc.record({
      applies: fc.constantFrom('first', 'remainder'),
      credits: fc.option(fc.record({ wanted: fc.nat(30), balance: fc.nat(30), value: fc.nat(5000) })),
      services: eachService({ count: fc.nat(3) }),
    }),
    promo: fc.record({
      off: fc.oneof(fc.record({ percent }), fc.record({ amount: cents })),
      serviceIds: fc.subarray(ids),
    }),
    groupDiscount: fc.record({ people: party, percent }),
    rewardClub: fc.record({ percent, freeIvs: fc.nat(3), serviceIds: fc.subarray(ids) }),
    referralCode: cents,
    referralCoupon: cents,
    consultationFee: cents,
    travelFee: cents,
    tip: cents,
    giftCardBalance: cents,
  },
  { requiredKeys: ['lines', 'people'] },
);

const forAnyOrder = (check) =>
  fc.assert(fc.property(orders, percent, check), { seed: seedOr(2027), numRuns: 600 });

test('lines sum to the total, and so does the subtotal less the discounts', () => {
  forAnyOrder((order) => {
    const { bill } = price(order);
    const extras = (order.travelFee ?? 0) + (order.tip ?? 0);
    expect(sum(bill.lines.map(({ net }) => net)) + extras).toBe(bill.total);
    expect(bill.subtotal - sum(bill.discounts.map(({ amount }) => amount)) + extras).toBe(bill.total);
    expect(bill.giftCard + bill.due).toBe(bill.total);
  });
});

test('every amount is whole cents, and none is negative', () => {
  forAnyOrder((order) => {
    const { lines, discounts, total, giftCard, due } = price(order).bill;
    const amounts = [...lines.map(({ net }) => net), ...discounts.map(({ amount }) => amount - 1)];
    expect([...amounts, total, giftCard, due].filter((each) => !Number.isInteger(each) || each < 0)).toEqual(
      [],
    );
  });
});

test('stages come once each, in their order', () => {
  forAnyOrder((order) => {
    const stages = price(order).bill.discounts.map(({ stage }) => stage);
    expect(stages).toEqual(discountStages.filter((stage) => stages.includes(stage)));
  });
});

test('an order spends no more than the client has', () => {
  forAnyOrder((order) => {
    const { consumed, usableCredits } = price(order);
    const { credits, services } = order.membership ?? {};
    expect(consumed.credits).toBe(Math.min(credits?.wanted ?? 0, usableCredits));
    expect(usableCredits).toBeLessThanOrEqual(credits?.balance ?? 0);
    expect(consumed.freeIvs).toBeLessThanOrEqual(order.rewardClub?.freeIvs ?? 0);
    expect(consumed.giftCard).toBeLessThanOrEqual(order.giftCardBalance ?? 0);
    for (const { id, count } of consumed.membershipServices) {
      expect(count).toBeLessThanOrEqual(services.find((service) => service.id === id).count);
      expect(count).toBeLessThanOrEqual(order.lines.find((line) => line.id === id).quantity);
    }
  });
});

test('a stored order prices the same again', () => {
  forAnyOrder((order) => {
    expect(price(order)).toEqual(price(JSON.parse(JSON.stringify(order))));
  });
});

test('a late fee is paid in full, and never takes more from the card than was due', () => {
  forAnyOrder((order, feePercent) => {
    const { bill } = price(order);
    const { lateFee } = cancellationTermsFor({ freeHours: 24, feePercent }, 0, bill);
    const { fromCard, fromGiftCard, backToGiftCard } = splitFee(lateFee, bill);
    expect(fromCard + fromGiftCard).toBe(lateFee);
    expect(fromGiftCard + backToGiftCard).toBe(bill.giftCard);
    expect(fromCard).toBeLessThanOrEqual(bill.due);
    expect(Math.min(fromCard, fromGiftCard, backToGiftCard)).toBeGreaterThanOrEqual(0);
  });
});
