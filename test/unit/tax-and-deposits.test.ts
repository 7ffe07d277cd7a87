import { expect, test } from 'vitest';
import { cancellationTermsFor } from '../../src/domain/cancellation';
import { hasEstimate } from '../../src/domain/pricing/bill';
import { depositOn } from '../../src/domain/pricing/deposit';
import { price } from '../../src/domain/pricing/price';

const line = (id, unitPrice, more = {}) => ({ id, name: id, quantity: 1, unitPrice, ...more });
const billOf = (lines, more = {}) => price({ lines, people: 1, ...more }).bill;
const botox = line('botox', 1300, { unit: 'unit' });

test('a $199 drip and a taxable $60 serum, with a 10% promo and 8.25% tax, come to $237.56', () => {
  const lines = [line('drip', 19900), line('serum', 6000, { taxable: true })];
  expect(billOf(lines, { promo: { off: { percent: 10 } }, taxPercent: 8.25 })).toMatchObject({
    lines: [
      { net: 17910, tax: undefined },
      { net: 5400, tax: 446 },
    ],
    tax: 446,
    total: 23756,
  });
});

test('tax is rounded once and spread over the lines, and leaves out the tip and travel', () => {
  const lines = ['a', 'b', 'c'].map((id) => line(id, 105, { taxable: true }));
  const bill = billOf(lines, { taxPercent: 8.875, tip: 1000, travelFee: 2500 });
  expect([bill.lines.map(({ tax }) => tax), bill.total]).toEqual([[10, 9, 9], 315 + 28 + 3500]);
});

test('32 units and a $35 add-on, less 10%, with a $60 tip, come to $465.90', () => {
  const more = { promo: { off: { percent: 10 } }, tip: 6000 };
  expect(hasEstimate(billOf([botox], more))).toBe(true);
  const bill = billOf([{ ...botox, units: 32 }, line('numbing', 3500)], more);
  expect([bill.subtotal, bill.total, hasEstimate(bill)]).toEqual([45100, 46590, false]);
});

const [quarter, fifty] = [{ percent: 25 }, { amount: 5000 }];
test.each([
  ['a percentage of the total less the tip', [line('a', 40000)], { deposit: quarter, tip: 6000 }, 10000],
  [
    'with tax and travel',
    [line('a', 10000, { taxable: true })],
    { deposit: quarter, taxPercent: 10, travelFee: 1000 },
    3000,
  ],
  ['once a visit, for the business', [line('a', 40000, { quantity: 2 })], { deposit: fifty }, 5000],
  ['once a person, for a service', [line('a', 40000, { quantity: 2, deposit: fifty })], {}, 10000],
  ['no more than a fixed price', [line('a', 3500)], { deposit: fifty }, 3500],
  ['whole, though an estimate is lower', [botox], { deposit: fifty }, 5000],
  [
    'a service’s own, and the business’s on the rest',
    [{ ...botox, deposit: fifty }, line('a', 40000)],
    { deposit: quarter },
    15000,
  ],
  [
    'nothing for a service that is exempt',
    [line('a', 40000, { deposit: { amount: 0 } })],
    { deposit: fifty },
    0,
  ],
  [
    'nothing on what a package covers',
    [line('a', 40000)],
    { deposit: fifty, packages: [{ id: 'a', count: 1 }] },
    0,
  ],
])('a deposit is %s', (_, lines, more, expected) => {
  const order = { lines, people: 1, ...more };
  expect(depositOn(order, price(order).bill)).toBe(expected);
});

test('cancelling late costs the deposit or the fee, whichever is larger', () => {
  const feeAt = (feePercent) =>
    cancellationTermsFor({ freeHours: 24, feePercent, deposit: 10000 }, 0, { total: 40000, tip: 0 }).lateFee;
  expect([feeAt(50), feeAt(10), feeAt(0)]).toEqual([20000, 10000, 10000]);
});
