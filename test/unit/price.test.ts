import { describe, expect, test } from 'vitest';
import { percentOf, spread } from '../../src/domain/pricing/cents';
import { price } from '../../src/domain/pricing/price';

const line = (id, unitPrice, quantity = 1) => ({ id, name: id, unitPrice, quantity });
const stagesOf = ({ bill }) => bill.discounts.map(({ stage, amount }) => [stage, amount]);
const netsOf = ({ bill }) => bill.lines.map(({ net }) => net);
const groupDiscount = { people: 2, percent: 10 };

describe('worked bills', () => {
  test('a group call-out with an add-on and a promo', () => {
    const priced = price({
      lines: [line('drip', 19900, 2), line('zinc', 3500)],
      people: 2,
      groupDiscount,
      promo: { off: { percent: 15 } },
      travelFee: 2500,
    });
    expect(stagesOf(priced)).toEqual([
      ['group', 4330],
      ['promo', 5846],
    ]);
    expect(priced.bill).toMatchObject({ subtotal: 43300, total: 35624, due: 35624 });
  });

  test('a promo larger than what remains leaves the travel fee', () => {
    const priced = price({
      lines: [line('drip', 19900, 2)],
      people: 2,
      membership: { applies: 'first', services: [{ id: 'drip', count: 1 }] },
      groupDiscount,
      promo: { off: { amount: 20000 } },
      travelFee: 2500,
    });
    expect(stagesOf(priced)).toEqual([
      ['membershipService', 19900],
      ['group', 1990],
      ['promo', 17910],
    ]);
    expect(priced.bill.total).toBe(2500);
    expect(priced.consumed).toMatchObject({ membershipServices: [{ id: 'drip', count: 1 }], promo: true });
  });

  test('a promo on one service, the reward club, and credits on the remainder', () => {
    const priced = price({
      lines: [line('drip', 19900), line('shot', 14900)],
      people: 1,
      promo: { off: { percent: 20 }, serviceIds: ['drip'] },
      rewardClub: { percent: 5, freeIvs: 0, serviceIds: [] },
      membership: { applies: 'remainder', credits: { wanted: 5, balance: 30, value: 2000 } },
    });
    expect(stagesOf(priced)).toEqual([
      ['servicePromo', 3980],
      ['rewardClub', 1541],
      ['creditOnRemainder', 10000],
    ]);
    expect(priced.bill).toMatchObject({ total: 19279, creditsUsed: 5 });
    expect(priced.usableCredits).toBe(14);
  });

  test('a consultation fee already paid comes off last', () => {
    const priced = price({
      lines: [line('month', 29700)],
      people: 1,
      consultationFee: 9900,
      referralCode: 2000,
      referralCoupon: 1000,
    });
    expect(stagesOf(priced)).toEqual([
      ['referralCode', 2000],
      ['referralCoupon', 1000],
      ['consultationFee', 9900],
    ]);
    expect(priced.bill.total).toBe(16800);
  });
});

describe('what an order spends', () => {
  const credits = (wanted, balance) => ({ applies: 'first', credits: { wanted, balance, value: 2000 } });

  test('credits stop at the balance, and at the last whole credit that fits', () => {
    const order = { lines: [line('drip', 19900)], people: 1, travelFee: 2500 };
    expect(price({ ...order, membership: credits(5, 3) }).consumed.credits).toBe(3);
    expect(price({ ...order, membership: credits(50, 50) })).toMatchObject({
      bill: { creditsUsed: 9, total: 4400 },
      usableCredits: 9,
    });
  });

  test('an insured line uses up no benefit and no code', () => {
    const priced = price({
      lines: [{ ...line('drip', 19900), coveredByInsurance: true }],
      people: 1,
      membership: { applies: 'first', services: [{ id: 'drip', count: 1 }] },
      rewardClub: { percent: 5, freeIvs: 1, serviceIds: ['drip'] },
      promo: { off: { percent: 15 } },
      referralCode: 2000,
      referralCoupon: 2000,
      giftCardBalance: 5000,
    });
    expect(stagesOf(priced)).toEqual([['insurance', 19900]]);
    expect(priced.consumed).toEqual({
      credits: 0,
      packageServices: [],
      membershipServices: [],
      freeIvs: 0,
      promo: false,
      referralCode: false,
      referralCoupon: false,
      giftCard: 0,
    });
  });

  test('a complimentary IV covers the dearest one that the membership has not', () => {
    const priced = price({
      lines: [line('hydration', 12900), line('drip', 19900, 2), line('nad', 39900)],
      people: 2,
      membership: { applies: 'first', services: [{ id: 'drip', count: 1 }] },
      groupDiscount,
      rewardClub: { percent: 0, freeIvs: 1, serviceIds: ['hydration', 'drip'] },
    });
    expect(netsOf(priced)).toEqual([11610, 0, 35910]);
    expect(priced.consumed.freeIvs).toBe(1);
  });

  test('a service on the remainder covers its discounted price', () => {
    const priced = price({
      lines: [line('drip', 19900, 2)],
      people: 2,
      groupDiscount,
      membership: { applies: 'remainder', services: [{ id: 'drip', count: 1 }] },
    });
    expect(stagesOf(priced).at(-1)).toEqual(['serviceOnRemainder', 17910]);
  });

  test('a party below the group size pays in full', () => {
    expect(price({ lines: [line('drip', 19900)], people: 1, groupDiscount }).bill.discounts).toEqual([]);
  });

  test('a gift card pays for the travel fee and tip too, and leaves the total alone', () => {
    const order = { lines: [line('drip', 19900)], people: 1, travelFee: 2500, tip: 2000 };
    expect(price({ ...order, giftCardBalance: 5000 }).bill).toMatchObject({ total: 24400, due: 19400 });
    expect(price({ ...order, giftCardBalance: 50000 }).bill).toMatchObject({ giftCard: 24400, due: 0 });
  });
});

describe('cents', () => {
  test('half a cent rounds up, where floating point would fall short', () => {
    expect(percentOf(1000, 1.15)).toBe(12);
    expect(percentOf(38970, 15)).toBe(5846);
    expect(percentOf(149, 1)).toBe(1);
  });

  test('odd cents go to the largest remainders, and to the earlier line in a tie', () => {
    expect(spread(100, [1, 1, 1])).toEqual([34, 33, 33]);
    expect(spread(10, [14, 0, 86])).toEqual([1, 0, 9]);
  });
});
