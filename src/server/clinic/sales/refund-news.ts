// A client hears of each refund once: when it has gone, or as soon as it is known to have to wait.

import type { Step } from '../../../domain/payment-steps';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import { isRefundSettling, type Statement, statementOf } from './ledger';
import { type Sale, updateSale } from './sale';

/** Raises the refunds that the client has yet to hear of. `step` is what the gateway is asked next. */
export async function announceRefunds(work: Work, sale: Sale, statement: Statement, step: Step | null) {
  const { terms, balance, attempts } = statement;
  const { refunded, refundDue, refundWaiting, kept, due } = balance;
  const isWaiting = step?.kind === 'wait' && isRefundSettling(attempts) && refundWaiting > 0;
  // A refund that spans two payments is told whole, after the second.
  if (step && (step.kind !== 'wait' || (refundWaiting > 0 && !isWaiting))) return;

  // One that was promised and then called off must not hide the next. While more is owed, it only stands aside.
  const told = kept < due ? statement.announced : Math.min(statement.announced, refunded + refundDue);
  const announced = Math.max(told, refunded + (isWaiting ? refundWaiting : 0));
  if (announced !== statement.announced) await updateSale(work, sale.id, { announced });
  if (announced === told) return;

  const last = attempts.findLast(
    ({ kind, state }) => state === 'approved' && ['refund', 'void'].includes(kind),
  );
  await raise(work, sale.business, 'sale.refunded', {
    clientId: sale.clientId,
    amount: announced - Math.min(told, refunded),
    way: isWaiting ? 'waiting' : last?.tender === 'card' ? 'card' : 'byHand',
    about: terms.about,
  });
}

/** For a refund that has nothing to do with any that a card is waiting for. `before` does not hold it yet. */
export async function announceApart(
  work: Work,
  sale: Sale,
  before: Statement,
  amount: number,
  way: 'giftCard' | 'byHand',
) {
  // What a gift card paid is no part of the balance.
  if (way === 'byHand') await updateSale(work, sale.id, { announced: before.announced + amount });
  await raise(work, sale.business, 'sale.refunded', {
    clientId: sale.clientId,
    amount,
    way,
    about: before.terms.about,
  });
}

/** For a letter that itself says what goes back to the card, so that no second one follows. Gives that sum. */
export async function promiseRefund(work: Work, sale: Sale): Promise<number> {
  const { refunded, refundWaiting } = (await statementOf(work, sale)).balance;
  if (refundWaiting > 0) await updateSale(work, sale.id, { announced: refunded + refundWaiting });
  return refundWaiting;
}
