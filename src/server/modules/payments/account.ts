import type { Account } from '../../../contract/consultation-shapes';
import { isRefundStuck, ledgerOf } from '../../../domain/payment-steps';
import type { Work } from '../../context';
import { refuse } from '../../refusal';
import { attemptsFor, recordPayment, recordRefund } from './attempts';

/** A consultation or a program: what is paid for ahead, by card if it has one and otherwise at the desk. */
interface Payable {
  id: string;
  cardId: string | null;
  collectible: number;
}

export async function accountOf(work: Work, { id, cardId, collectible }: Payable): Promise<Account> {
  const ledger = ledgerOf(await attemptsFor(work, id));
  const unpaid = collectible - ledger.paid + ledger.refunded;
  const card = await work.db
    .selectFrom('cards')
    .select(['id', 'brand', 'lastFour'])
    .where('id', '=', cardId ?? '')
    .executeTakeFirst();
  return {
    ...ledger,
    card: card ?? null,
    owed: card ? 0 : Math.max(0, unpaid),
    refundDue: Math.max(0, -unpaid),
  };
}

/** What has to change hands at the desk, whichever way. That includes a refund which a card cannot take. */
export async function dueAtDesk(work: Work, payable: Payable): Promise<number> {
  const { card, owed, refundDue } = await accountOf(work, payable);
  return !card || isRefundStuck(refundDue, await attemptsFor(work, payable.id)) ? owed + refundDue : 0;
}

export async function squareAtDesk(work: Work, payable: Payable, amount: number): Promise<void> {
  if (amount === 0 || amount !== (await dueAtDesk(work, payable))) refuse('desk.amountChanged');
  if ((await accountOf(work, payable)).refundDue > 0) return recordRefund(work, payable.id, amount);
  await recordPayment(work, payable.id, { kind: 'charge', amount, parentId: null, transactionId: null });
}
