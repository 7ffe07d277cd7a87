// A client hears of each refund once: when it has gone, or as soon as it is known to have to wait.

import type { Step } from '../../../domain/payment-steps';
import type { Work } from '../../platform/context/context';
import { type Events, raise } from '../../platform/context/events';
import { isRefundSettling, type Statement, statementOf } from './ledger';
import { type Sale, updateSale } from './sale';

export const announce = (
  work: Work,
  sale: Sale,
  { terms }: Statement,
  sums: Events['sale.refunded']['sums'],
) => raise(work, sale.business, 'sale.refunded', { clientId: sale.clientId, sums, about: terms.about });

/** Raises the card refunds that the client has yet to hear of. `step` is what the gateway is asked next. */
export async function announceRefunds(work: Work, sale: Sale, statement: Statement, step: Step | null) {
  const { balance, attempts } = statement;
  const { refunded, refundDue, refundWaiting, kept, collect, unpaid } = balance;
  const isWaiting = step?.kind === 'wait' && isRefundSettling(attempts) && refundWaiting > 0;
  // A refund that spans two payments is told whole, after the second.
  if (step && (step.kind !== 'wait' || (refundWaiting > 0 && !isWaiting))) return;

  // One that was promised and then called off must not hide the next. While more is owed, it only stands aside.
  const told = kept < collect ? statement.announced : Math.min(statement.announced, refunded + refundDue);
  const announced = Math.max(told, refunded + (isWaiting ? refundWaiting : 0));
  if (announced !== statement.announced) await updateSale(work, sale.id, { announced });
  if (announced === told) return;

  const waiting = announced - Math.max(told, refunded);
  const inAll = waiting > 0 && waiting < refundWaiting ? refundWaiting : 0;
  const orToward = Math.min(waiting, unpaid);
  await announce(work, sale, statement, { card: Math.max(0, refunded - told), waiting, inAll, orToward });
}

/** For money that staff have just handed back, which `before` does not hold yet. */
export async function announceByHand(work: Work, sale: Sale, before: Statement, byHand: number) {
  const toCard = ({ balance }: Statement) => Math.min(balance.refundDue, balance.onCards);
  const promised = Math.min(before.announced - before.balance.refunded, toCard(before));
  const instead = Math.min(byHand, Math.max(0, promised - toCard(await statementOf(work, sale))));
  await updateSale(work, sale.id, { announced: before.announced + byHand - instead });
  await announce(work, sale, before, { byHand, instead });
}

/** For a letter that itself says what goes back to the card, so that no second one follows. Gives that sum, and what staff owe. */
export async function promiseRefund(work: Work, sale: Sale) {
  const { refunded, refundDue, refundWaiting } = (await statementOf(work, sale)).balance;
  if (refundWaiting > 0) await updateSale(work, sale.id, { announced: refunded + refundWaiting });
  return { refunded: refundWaiting, owedBack: refundDue - refundWaiting };
}
