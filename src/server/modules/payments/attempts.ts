import { takings } from '../../../domain/payment-steps';
import type { Work } from '../../context';
import type { AttemptRow } from '../../db/tables';
import { newId } from '../../ids';
import { refuse } from '../../refusal';

export const attemptsFor = ({ db }: Pick<Work, 'db'>, subjectId: string) =>
  db
    .selectFrom('paymentAttempts')
    .selectAll()
    .where('subjectId', '=', subjectId)
    .orderBy('position')
    .execute();

/** The attempts of many debts, in one query. */
export async function attemptsOfEach({ db }: Pick<Work, 'db'>, subjects: { id: string }[]) {
  const all = await db
    .selectFrom('paymentAttempts')
    .selectAll()
    .where('subjectId', 'in', ['', ...subjects.map(({ id }) => id)])
    .orderBy('position')
    .execute();
  return ({ id }: { id: string }) => all.filter(({ subjectId }) => subjectId === id);
}

/** Writes down what happened without our asking a gateway: at the desk, or in a hosted checkout. */
export async function recordPayment(
  work: Work,
  subjectId: string,
  payment: Pick<AttemptRow, 'kind' | 'amount' | 'parentId' | 'transactionId'> & { cardId?: string | null },
): Promise<void> {
  const position = (await attemptsFor(work, subjectId)).length;
  const now = work.now();
  await work.db
    .insertInto('paymentAttempts')
    .values({
      ...payment,
      id: newId(),
      subjectId,
      position,
      state: 'approved',
      createdAt: now,
      updatedAt: now,
    })
    .execute();
}

/** Writes down a refund that staff made themselves, against the latest payments that have that much left. */
export async function recordRefund(work: Work, subjectId: string, amount: number): Promise<void> {
  const attempts = await attemptsFor(work, subjectId);
  // The gateway may yet be sending the same money back.
  if (attempts.some(({ state }) => state === 'pending')) refuse('refund.unanswered');
  let left = amount;
  for (const { payment, returned } of takings(attempts).reverse()) {
    const part = Math.min(left, payment.amount - returned);
    if (part > 0)
      await recordPayment(work, subjectId, {
        kind: 'refund',
        amount: part,
        parentId: payment.id,
        transactionId: null,
      });
    left -= part;
  }
}
