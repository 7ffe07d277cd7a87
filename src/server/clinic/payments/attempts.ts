import type { Tender } from '../../../domain/balance';
import { takings } from '../../../domain/payment-steps';
import type { Work } from '../../platform/context/context';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { insertRows, updateRows } from '../rows/rows';

export const attemptsFor = ({ db }: Pick<Work, 'db'>, subjectId: string): Promise<AttemptRow[]> =>
  db
    .selectFrom('paymentAttempts')
    .selectAll()
    .where('subjectId', '=', subjectId)
    .orderBy('position')
    .execute();

/** Writes down what happened without our asking a gateway: at the desk, or in a hosted checkout. */
export async function recordPayment(
  work: Work,
  subjectId: string,
  payment: Pick<AttemptRow, 'kind' | 'amount' | 'tender'> & Partial<AttemptRow>,
): Promise<void> {
  const position = (await attemptsFor(work, subjectId)).length;
  const now = work.now();
  await insertRows(work.db, 'paymentAttempts', {
    ...payment,
    id: newId(),
    subjectId,
    position,
    state: 'approved',
    createdAt: now,
    updatedAt: now,
  });
}

/** Writes down a refund that staff made themselves, against the latest payments that have that much left: a card's last. */
export async function recordRefund(
  work: Work,
  subjectId: string,
  amount: number,
  tender?: Tender,
): Promise<void> {
  const attempts = await attemptsFor(work, subjectId);
  // The gateway may yet be sending the same money back.
  if (attempts.some(({ state }) => state === 'pending')) refuse('refund.unanswered');
  let left = amount;
  const isByCard = ({ payment }: { payment: AttemptRow }) => Number(payment.cardId !== null);
  for (const { payment, returned } of takings(attempts)
    .filter(({ payment }) => payment.tender === (tender ?? payment.tender))
    .reverse()
    .sort((a, b) => isByCard(a) - isByCard(b))) {
    const part = Math.min(left, payment.amount - returned);
    if (part > 0)
      await recordPayment(work, subjectId, {
        kind: 'refund',
        amount: part,
        parentId: payment.id,
        tender: payment.tender === 'cash' || payment.tender === 'terminal' ? payment.tender : 'desk',
      });
    left -= part;
  }
}

/** Notes what a hosted checkout calls a refund that staff had recorded already. */
export async function nameAttempt({ db }: Work, id: string, transactionId: string | null): Promise<void> {
  await updateRows(db, 'paymentAttempts', { id }, { transactionId });
}

/** The attempt that made a transaction, if the books have it. One with no answer is known only by its invoice. */
export const attemptBehind = ({ db }: Work, transactionId: string, invoice = '') =>
  db
    .selectFrom('paymentAttempts')
    .selectAll()
    .where((eb) => eb('id', '=', invoice).or('transactionId', '=', transactionId))
    .where('cardId', 'is not', null)
    .orderBy('position')
    .executeTakeFirst();

/** A refund that the gateway took has come back from the bank, so it is due again. */
export async function failRefund({ db, now }: Work, id: string): Promise<void> {
  await updateRows(
    db,
    'paymentAttempts',
    { id },
    { state: 'declined', reason: 'refundFailed', updatedAt: now() },
  );
}
