import { takings } from '../../../domain/payment-steps';
import type { Work } from '../../platform/context/context';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { recordPayment } from '../payments/attempts';
import { statementOf } from './ledger';
import { type Sale, updateSale } from './sale';

/**
 * Writes down money that went back without our asking, as after a lost dispute. It comes off the payments that
 * `isSource` picks, the latest first, and never exceeds what is left of them. Run it inside `changeSale`.
 */
export async function recordTakenBack(
  work: Work,
  sale: Sale,
  refund: Pick<AttemptRow, 'amount' | 'transactionId'> & { reason?: 'disputeLost' },
  isSource: (payment: AttemptRow) => boolean,
): Promise<void> {
  const { attempts, balance, terms, announced } = await statementOf(work, sale);
  let taken = 0;
  for (const { payment, returned } of takings(attempts).reverse()) {
    const amount = isSource(payment) ? Math.min(refund.amount - taken, payment.amount - returned) : 0;
    if (amount === 0) continue;
    const { id: parentId, tender, cardId } = payment;
    await recordPayment(work, sale.id, { ...refund, kind: 'refund', amount, parentId, tender, cardId });
    taken += amount;
  }
  // The client has this from their bank, or from the checkout that sent it.
  await updateSale(work, sale.id, { announced: Math.max(announced, balance.refunded + taken) });
  // A visit that is still to be given keeps its price. Anything else is not asked for again.
  const left = Math.max(balance.kept, balance.due) - taken;
  if (terms.price.deposit === undefined && left < balance.due)
    await updateSale(work, sale.id, { forgiven: terms.price.full - left });
}
