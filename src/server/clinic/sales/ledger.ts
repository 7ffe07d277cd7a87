import type { Account } from '../../../contract/consultation-shapes';
import type { ActionItem } from '../../../contract/desk/action-items';
import type { Price, SaleBalance } from '../../../domain/balance';
import { balanceOf } from '../../../domain/balance';
import { openHolds, settlingPayment, takings } from '../../../domain/payment-steps';
import type { Work } from '../../platform/context/context';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { giftCardSpent } from '../benefits/redemptions';
import { attemptsFor } from '../payments/attempts';
import { lastAskOfCard } from '../payments/challenges';
import { leastCardPayment } from '../payments/gateways';
import type { Sale, Terms } from './sale';
import { kindOfSale, readSale } from './sale';

export const readLedger = async (work: Work, id: string) => ({
  ...(await readSale(work, id)),
  attempts: await attemptsFor(work, id),
  readAt: work.now(),
});

/** The ledgers of many sales, in two queries. */
export async function ledgersOf(work: Work, sales: { id: string }[]) {
  const ids = ['', ...sales.map(({ id }) => id)];
  const rows = await work.db.selectFrom('sales').select(['id', 'forgiven']).where('id', 'in', ids).execute();
  const attempts = await work.db
    .selectFrom('paymentAttempts')
    .selectAll()
    .where('subjectId', 'in', ids)
    .orderBy('position')
    .execute();
  return ({ id }: { id: string }) => ({
    forgiven: rows.find((row) => row.id === id)?.forgiven ?? 0,
    attempts: attempts.filter(({ subjectId }) => subjectId === id),
    readAt: work.now(),
  });
}

/** A sale's terms, its attempts and the balance between them. */
export async function statementOf(work: Work, sale: Sale) {
  const ledger = await readLedger(work, sale.id);
  const terms = await kindOfSale(work, sale).termsOf(work, sale, ledger);
  return {
    ...ledger,
    terms,
    balance: balanceOf(terms.price, ledger),
    leastOnCard: leastCardPayment(sale.business),
  };
}

export type Statement = Awaited<ReturnType<typeof statementOf>>;

export const cardWithId = async ({ db }: Work, id: string | null | undefined) =>
  (id &&
    (await db
      .selectFrom('cards')
      .select(['id', 'brand', 'lastFour'])
      .where('id', '=', id)
      .executeTakeFirst())) ||
  null;

/** The card that was declined, while that stands. Otherwise the one that paid or holds, or else the sale's own. */
export function cardUsed(
  work: Work,
  { price, needsCard }: Pick<Terms, 'price' | 'needsCard'>,
  attempts: AttemptRow[],
) {
  const lastPaid = takings(attempts).findLast(({ payment }) => payment.cardId)?.payment;
  const used = needsCard ? lastAskOfCard(attempts) : (lastPaid ?? openHolds(attempts)[0]);
  return cardWithId(work, used?.cardId ?? price.cardId);
}

/** What gift cards still pay of a sale, and what has gone back to them: by a refund, or as it was called off. */
export async function giftSumsOf(work: Work, id: string, { giftCard: paid = 0 }: Price) {
  const giftCard = paid > 0 ? await giftCardSpent(work, id) : 0;
  return { giftCard, giftRefunded: Math.max(0, paid - giftCard) };
}

/** The balance as a client's screen shows it. */
export async function accountOf(work: Work, id: string, price: Price): Promise<Account> {
  return {
    ...balanceOf(price, await readLedger(work, id)),
    ...(await giftSumsOf(work, id, price)),
    card: await cardWithId(work, price.cardId),
  };
}

/** What has to change hands at the desk, whichever way. That includes a refund which a card cannot take. */
export const dueAtDesk = ({ owed, refundDue, refundWaiting }: SaleBalance): number =>
  owed || refundDue - refundWaiting;

const troubles: Record<string, ActionItem['kind']> = {
  needsApproval: 'approvalAwaited',
  notApproved: 'approvalAwaited',
  tooSmall: 'paymentDue',
};

/** What staff should look into about a sale's money, and the amount. */
export function troubleWith({ terms, balance, attempts }: Statement): [ActionItem['kind'], number] | null {
  const last = attempts.at(-1);
  const { owed, refundDue, kept, collect } = balance;
  if (last?.state === 'pending')
    return last.reason === 'challenged' ? null : ['paymentUnanswered', last.amount];
  if (terms.needsCard) return [troubles[last?.reason ?? ''] ?? 'cardDeclined', owed || (last?.amount ?? 0)];
  if (last?.reason === 'unavailable' && (terms.hold || terms.charge || kept !== collect))
    return ['paymentUnanswered', last.amount];
  if (owed > 0 && !terms.isOpen) return ['paymentDue', owed];
  // A refund that only waits for its payment to settle needs nobody.
  return refundDue > 0 && !isRefundSettling(attempts) ? ['refundDue', refundDue] : null;
}

export const isRefundSettling = (attempts: AttemptRow[]): boolean => !!settlingPayment(attempts);

/** What was paid by each tender, and by each card apart, in the order in which they were first used. */
export function paidByTender(attempts: AttemptRow[]) {
  const sums = new Map<string, Pick<AttemptRow, 'tender' | 'cardId'> & { paid: number; kept: number }>();
  for (const { payment, returned } of takings(attempts)) {
    const { tender, cardId, amount } = payment;
    const { paid = 0, kept = 0 } = sums.get(cardId ?? tender) ?? {};
    sums.set(cardId ?? tender, { tender, cardId, paid: paid + amount, kept: kept + amount - returned });
  }
  return [...sums.values()];
}
