import type { Work } from '../../context';
import type { AttemptRow } from '../../db/tables';
import { newId } from '../../ids';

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

/** Writes down money that moved without our gateway: at the desk, or in a hosted checkout. */
export async function recordPayment(
  work: Work,
  subjectId: string,
  payment: Pick<AttemptRow, 'kind' | 'amount' | 'parentId' | 'transactionId'>,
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
