// What staff do with a sale's money. Each of these runs inside `changeSale`.

import type { DeskPayment, RefundLimits, RefundRequest } from '../../../contract/desk/sales';
import { tenders } from '../../../domain/balance';
import type { Business } from '../../../domain/catalog/business-file';
import { liveHolds, openHolds, takings } from '../../../domain/payment-steps';
import { sum } from '../../../domain/pricing/cents';
import type { Work } from '../../platform/context/context';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { refuse } from '../../platform/refusal';
import { giftCardSpent } from '../benefits/redemptions';
import { giveBackAllBut } from '../benefits/returns';
import { recordPayment, recordRefund } from '../payments/attempts';
import type { Statement } from './ledger';
import { cardWithId, dueAtDesk, isRefundSettling, paidByTender, statementOf } from './ledger';
import { announce, announceByHand } from './refund-news';
import type { Sale } from './sale';
import { kindOfSale, updateSale } from './sale';

/** All that is left may always go back, however little. */
const leastRefund = ({ payments }: Business, most: number): number =>
  Math.max(1, Math.min(payments.leastRefund, most));

/** Records that all that is owed was taken at the desk or, if the clinic owes, was handed back. */
export async function squareAtDesk(work: Work, sale: Sale, amount: number): Promise<void> {
  const statement = await statementOf(work, sale);
  const { balance } = statement;
  if (amount === 0 || amount !== dueAtDesk(balance)) refuse('desk.amountChanged');
  if (balance.owed > 0) return recordPayment(work, sale.id, { kind: 'charge', amount, tender: 'desk' });
  await recordRefund(work, sale.id, amount);
  await announceByHand(work, sale, statement, amount);
}

/** What can go back by each way, as the desk's refund dialog shows it. */
export async function refundLimits(
  work: Work,
  sale: Sale,
  { terms, balance, attempts }: Statement,
): Promise<RefundLimits> {
  const { refundDue, isStuck } = balance;
  const spent = (await kindOfSale(work, sale).spentOf?.(work, sale)) ?? 0;
  const kept = Math.max(0, balance.kept - spent);
  const refundable = Math.max(
    0,
    spent > 0 ? Math.min(balance.refundable, balance.due - spent) : balance.refundable,
  );
  const paid = paidByTender(attempts);
  // Until a visit is over, cancelling is what gives its gift card back.
  const isTaken = sale.kind !== 'visit' || !terms.isOpen;
  // Sent while the bill is short, a card's refund would only be set against what is owed.
  const isShort = sale.kind === 'visit' && balance.onCards > 0 && balance.kept < balance.collect;
  return {
    least: leastRefund(sale.business, refundable || kept),
    most: isShort ? 0 : refundable,
    mostByHand: kept,
    mostToGiftCard: isTaken ? await giftCardSpent(work, sale.id) : 0,
    tenders: tenders
      .map((tender) => ({
        tender,
        amount: Math.min(kept, sum(paid.map((each) => (each.tender === tender ? each.kept : 0)))),
      }))
      .filter(({ amount }) => amount > 0),
    waiting: Math.min(refundDue, balance.onCards),
    isStuck,
  };
}

export const canRefund = ({ mostByHand, mostToGiftCard }: RefundLimits): boolean =>
  mostByHand + mostToGiftCard > 0;

/**
 * Gives back part of what was paid. A card's part is sent by the gateway, once the payment has settled. Money that
 * was handed back counts first against a refund that is waiting.
 */
export async function refund(work: Work, sale: Sale, request: RefundRequest): Promise<void> {
  const { amount, byHand, toGiftCard, expectedKept, expectedWaiting } = request;
  const statement = await statementOf(work, sale);
  const { terms, balance } = statement;
  const limits = await refundLimits(work, sale, statement);
  const tender = byHand ? request.tender : undefined;
  const mostByHand = tender
    ? (limits.tenders.find((each) => each.tender === tender)?.amount ?? 0)
    : limits.mostByHand;
  const most = toGiftCard ? limits.mostToGiftCard : byHand ? mostByHand : limits.most;
  if ((expectedKept ?? most) !== most || (expectedWaiting ?? limits.waiting) !== limits.waiting)
    refuse('refund.changed');

  const isToCard = !toGiftCard && !byHand && balance.onCards > 0;
  const isWhatIsDue = !toGiftCard && !isToCard && amount > 0 && amount === balance.refundDue;
  if (amount > most) refuse('refund.tooMuch');
  if (amount < leastRefund(sale.business, most) && !isWhatIsDue) refuse('refund.tooLittle');

  if (toGiftCard) {
    await giveBackAllBut(work, sale.business, { ...sale, createdAt: 0 }, { giftCard: most - amount });
    await recordPayment(work, sale.id, { kind: 'refund', amount, tender: 'giftCard' });
    return announce(work, sale, statement, { giftCard: amount });
  }
  if (!isToCard) {
    // Before a visit, what the desk took stays paid toward it, so only the card's own part can replace its refund.
    const instead = !tender && terms.price.deposit !== undefined ? Math.min(amount, limits.waiting) : 0;
    await recordRefund(work, sale.id, instead, 'card');
    await recordRefund(work, sale.id, amount - instead, tender);
  }
  // Cash that is handed back does not take the place of a refund that a card is waiting for.
  const isBesideCard = tender && tender !== 'card';
  // What has yet to be paid, such as a program's next order, stays owed.
  const left =
    (isToCard ? Math.min(balance.collect, balance.kept) : balance.kept) -
    amount -
    (isBesideCard ? limits.waiting : 0) +
    balance.unpaid;
  if (left < balance.due) await updateSale(work, sale.id, { forgiven: terms.price.full - left });
  if (!isToCard) await announceByHand(work, sale, statement, amount);
}

/** A sale's attempts as the desk lists them. A refund that waits for settlement is one row, however often it is tried. */
export async function paymentsOf(
  work: Work,
  { attempts, balance, readAt }: Statement,
): Promise<DeskPayment[]> {
  const cardIds = [...new Set(attempts.flatMap(({ cardId }) => cardId ?? []))];
  const cards = cardIds.length > 1 ? await Promise.all(cardIds.map((id) => cardWithId(work, id))) : [];
  const isTooEarlyOrLate = ({ reason }: AttemptRow) => reason === 'notSettled' || reason === 'settled';
  const lapsed = openHolds(attempts).filter((hold) => !liveHolds(attempts, readAt).includes(hold));
  const paymentIds = new Set<string | null>(takings(attempts).map(({ payment }) => payment.id));
  const rows: DeskPayment[] = attempts
    .filter((each) => !isTooEarlyOrLate(each))
    .map((each) => ({
      ...each,
      // To void a payment is to refund it. Only a hold is released.
      kind:
        each.reason === 'disputeLost' ? 'disputeLost' : paymentIds.has(each.parentId) ? 'refund' : each.kind,
      state: lapsed.includes(each) ? 'lapsed' : each.state,
      // A gift card's refund that was taken again.
      ...(each.amount < 0 && { kind: 'charge' as const, amount: -each.amount }),
      at: each.createdAt,
      via: each.tender,
      lastFour: cards.find((card) => card?.id === each.cardId)?.lastFour,
    }));
  const last = attempts.findLast(isTooEarlyOrLate);
  if (!last || !isRefundSettling(attempts) || balance.refundWaiting === 0) return rows;
  const { id, createdAt: at } = last;
  return [...rows, { id, at, kind: 'refund', state: 'waiting', amount: balance.refundWaiting, via: 'card' }];
}
