import type { Account } from '../../../contract/consultation-shapes';
import { ledgerOf } from '../../../domain/payment-steps';
import type { Work } from '../../context';
import { refuse } from '../../refusal';
import { attemptsFor, recordPayment } from './attempts';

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

/** What has to change hands at the desk, whichever way. */
export const dueAtDesk = ({ card, owed, refundDue }: Account): number => (card ? 0 : owed + refundDue);

export async function squareAtDesk(work: Work, payable: Payable, amount: number): Promise<void> {
  const account = await accountOf(work, payable);
  if (amount === 0 || amount !== dueAtDesk(account)) refuse('desk.amountChanged');
  const charge = (await attemptsFor(work, payable.id)).findLast(({ kind }) => kind === 'charge');
  const parentId = account.owed > 0 ? null : (charge?.id ?? null);
  await recordPayment(work, payable.id, {
    kind: parentId ? 'refund' : 'charge',
    amount,
    parentId,
    transactionId: null,
  });
}
