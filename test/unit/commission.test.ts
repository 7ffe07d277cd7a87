import { expect, test } from 'vitest';
import { commissionOn, isReportRange, periodsOf, takingsOfVisit } from '../../src/domain/commission';
import { checkBusinessFile } from '../../src/server/platform/catalog/read-business-file';
import { clinicFile, nurse } from '../support/server-clinic';

// $200 of services, $25 of travel and a $30 tip.
const bill = { due: 25_500, travelFee: 2500, tip: 3000 };

test.each([
  ['all is paid', 25_500, undefined, 2000, 3000],
  ['part has gone back', 20_500, undefined, 1500, 2250],
  ['only tip and travel are kept', 5500, undefined, 0, 0],
  ['less than that is kept', 100, undefined, 0, 0],
  ['a fee of half is kept', 11_250, 50, 1000, 1500],
])('when %s, a tenth and a fixed sum come to what they should', (_, paid, feePercent, share, fixed) => {
  const takings = takingsOfVisit(bill, paid, feePercent);
  expect([commissionOn({ percent: 10 }, takings), commissionOn({ amount: 3000 }, takings)]).toEqual([
    share,
    fixed,
  ]);
});

test('half a cent rounds up, and a fixed sum never exceeds the money', () => {
  expect(commissionOn({ percent: 10 }, { kept: 16_915, full: 16_915, times: 1 })).toBe(1692);
  expect(commissionOn({ amount: 3000 }, { kept: 500, full: 500, times: 1 })).toBe(500);
});

test('a report is by day up to 62 days, then by month, for two years at most', () => {
  expect(periodsOf('2028-02-28', '2028-03-01')).toEqual(['2028-02-28', '2028-02-29', '2028-03-01']);
  expect(periodsOf('2027-07-01', '2027-08-31')).toHaveLength(62);
  expect(periodsOf('2027-06-30', '2027-08-31')).toEqual(['2027-06', '2027-07', '2027-08']);
  const ends = ['2027-06-01', '2029-06-01', '2029-06-02', '2027-05-31', ''];
  expect(ends.map((to) => isReportRange('2027-06-01', to))).toEqual([true, true, false, false, false]);
});

const club = { key: 'club', name: 'Club', email: 'club@example.com' };

test.each([
  [[{ ...club, commission: { percent: 10, amount: 5 } }], 'Give either a percent or an amount.'],
  [[{ ...club, commission: 10 }], 'affiliates.0.commission'],
  [[{ ...club, commission: { percent: 101 } }], 'Write a number from 0 to 100.'],
  [[{ ...club, promoCode: 'SAVE51' }], 'There is no promo code "SAVE51". Use one of: SAVE15.'],
  [[club, { ...club, key: 'gym', email: 'Club@example.com' }], '"club@example.com" is used twice.'],
])('the business file refuses the affiliates %j', (affiliates, message) => {
  expect(() => checkBusinessFile({ ...clinicFile(), affiliates }, '.')).toThrow(message);
});

test("the business file refuses a provider's rate that does not say what it is for", () => {
  const providers = [nurse('ana', { commission: { percent: 10 } })];
  expect(() => checkBusinessFile(clinicFile({ providers }), '.')).toThrow('percent');
});
