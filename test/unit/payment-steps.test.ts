import { expect, test } from 'vitest';
import { ledgerOf, nextPaymentStep, openHolds } from '../../src/domain/payment-steps';
import { HOUR, MINUTE } from '../../src/domain/time';

const attempt = (id, kind, amount, more = {}) => ({
  id,
  kind,
  amount,
  state: more.reason ? 'declined' : 'approved',
  reason: null,
  parentId: null,
  coversUntil: 100,
  updatedAt: 0,
  ...more,
});
const goal = (more) => ({ collect: 0, hold: null, cardIsGood: true, ...more });
const hold = attempt('hold', 'authorize', 500);
const payment = attempt('payment', 'charge', 500);

test('a hold that is large and recent enough is kept', () => {
  expect(nextPaymentStep(goal({ hold: { amount: 400, until: 50 } }), [hold], 0)).toBeNull();
});

test.each([
  { amount: 501, until: 100 },
  { amount: 500, until: 101 },
])('a higher total or a later date voids the hold and makes another: %o', (wanted) => {
  expect(nextPaymentStep(goal({ hold: wanted }), [hold], 0)).toMatchObject({
    kind: 'void',
    parentId: 'hold',
  });
  const voided = [hold, attempt('void', 'void', 500, { parentId: 'hold' })];
  expect(nextPaymentStep(goal({ hold: wanted }), voided, 0)).toEqual({
    kind: 'authorize',
    amount: wanted.amount,
    coversUntil: wanted.until,
  });
});

test('a hold that has lapsed gives way to a charge', () => {
  const attempts = [hold, attempt('capture', 'capture', 500, { parentId: 'hold', reason: 'lapsed' })];
  expect(nextPaymentStep(goal({ collect: 500 }), attempts, 0)).toEqual({ kind: 'charge', amount: 500 });
  expect(openHolds(attempts)).toEqual([]);
  expect(ledgerOf(attempts)).toEqual({ paid: 0, refunded: 0 });
});

test('an outage keeps the hold, and is waited out', () => {
  const attempts = [hold, attempt('capture', 'capture', 500, { parentId: 'hold', reason: 'unavailable' })];
  expect(nextPaymentStep(goal({ collect: 500 }), attempts, 0)).toEqual({ kind: 'wait', until: 30 * MINUTE });
  expect(nextPaymentStep(goal({ collect: 500 }), attempts, 30 * MINUTE)).toMatchObject({ kind: 'capture' });
});

test('a payment too new to refund and too old to void is waited for', () => {
  const failed = (kind, reason) => attempt(kind, kind, 500, { parentId: 'payment', reason });
  const attempts = [payment, failed('refund', 'notSettled')];
  expect(nextPaymentStep(goal(), attempts, 0)).toMatchObject({ kind: 'void' });
  attempts.push(failed('void', 'settled'));
  expect(nextPaymentStep(goal(), attempts, 0)).toMatchObject({ kind: 'refund' });
  attempts.push(failed('refund', 'notSettled'));
  expect(nextPaymentStep(goal(), attempts, 0)).toEqual({ kind: 'wait', until: 12 * HOUR });
});
