import { expect, test } from 'vitest';
import {
  authorizationTime,
  cancellationTermsFor,
  feeToCancel,
  policyThatApplies,
  splitFee,
} from '../../src/domain/cancellation';

const start = Date.parse('2027-06-10T15:00:00Z');
const business = { freeHours: 24, feePercent: 50 };

test("a membership's policy beats the facility's, which beats the business's", () => {
  const facility = { freeHours: 48, feePercent: 100 };
  const membership = { freeHours: 0, feePercent: 0 };
  expect(policyThatApplies({ membership, facility, business })).toBe(membership);
  expect(policyThatApplies({ membership: null, facility, business })).toBe(facility);
  expect(policyThatApplies({ business })).toBe(business);
});

test('cancelling is free at the cutoff, and costs the fee a moment later', () => {
  const terms = cancellationTermsFor(business, start, { total: 35624, tip: 0 });
  expect(terms.freeUntil).toBe(Date.parse('2027-06-09T15:00:00Z'));
  expect(feeToCancel(terms, terms.freeUntil)).toBe(0);
  expect(feeToCancel(terms, terms.freeUntil + 1)).toBe(17812);
});

test('the fee leaves out the tip', () => {
  expect(cancellationTermsFor(business, start, { total: 39624, tip: 4000 }).lateFee).toBe(17812);
});

test('a gift card pays the fee before the card does', () => {
  expect(splitFee(17812, { giftCard: 5000 })).toEqual({
    fromGiftCard: 5000,
    fromCard: 12812,
    backToGiftCard: 0,
  });
  expect(splitFee(3000, { giftCard: 5000 })).toEqual({
    fromGiftCard: 3000,
    fromCard: 0,
    backToGiftCard: 2000,
  });
  expect(splitFee(0, { giftCard: 5000 })).toEqual({ fromGiftCard: 0, fromCard: 0, backToGiftCard: 5000 });
});

test('a card is authorized at booking within four days, and otherwise three days before', () => {
  const fourDaysBefore = Date.parse('2027-06-06T15:00:00Z');
  expect(authorizationTime(start, fourDaysBefore)).toBeNull();
  expect(authorizationTime(start, fourDaysBefore - 1)).toBe(Date.parse('2027-06-07T15:00:00Z'));
});
