import { sql } from 'kysely';
import type { ActionItem } from '../../../contract/desk/action-items';
import type { DeskScope } from '../../http/endpoint';
import { readConsultation } from '../consultations/records';
import { dueAtDesk } from '../payments/account';
import { readProgram } from '../programs/records';
import { fullName } from '../sign-in/clients';
import { bookingOf, itemOf, LOOK_BACK } from './item';
import { PATIENCE } from './payment-items';

/** The latest attempt of each consultation and program, where that was not approved. */
function stalledAttempts({ db, business, now }: DeskScope) {
  const debts = (table: 'consultations' | 'programs') =>
    db
      .selectFrom(table)
      .select(['id', 'clientId', sql.lit(table).as('kind')])
      .where('businessId', '=', business.code);
  return db
    .selectFrom(debts('consultations').unionAll(debts('programs')).as('debt'))
    .innerJoin('clients', 'clients.id', 'debt.clientId')
    .innerJoin('paymentAttempts as attempt', 'attempt.subjectId', 'debt.id')
    .select([
      'attempt.id',
      'subjectId',
      'debt.kind',
      'attempt.kind as step',
      'state',
      'amount',
      'attempt.createdAt as since',
    ])
    .select(['firstName', 'lastName'])
    .where('state', 'in', ['pending', 'declined'])
    .where('attempt.updatedAt', '>', now() - LOOK_BACK)
    .where(
      'position',
      '=',
      sql<number>`(select max(position) from payment_attempts where subject_id = debt.id)`,
    )
    .execute();
}

/** Payments with no answer, and renewals and refunds that were declined. A client who is declined at checkout sees it then. */
export async function virtualCareItems(scope: DeskScope): Promise<ActionItem[]> {
  const items: ActionItem[] = [];
  for (const { id, subjectId, kind, step, state, amount, since, ...client } of await stalledAttempts(scope)) {
    const details = { since, amount, name: fullName(client) };
    if (state === 'pending') {
      if (scope.now() - since >= PATIENCE) items.push(itemOf('paymentUnanswered', id, details));
    } else if (kind === 'programs') {
      const program = await readProgram(scope, scope.business, subjectId);
      if (program.standing.step === 'mendPayment') items.push(itemOf('cardDeclined', id, details));
      else if (await dueAtDesk(scope, program))
        items.push(itemOf('refundDue', id, { ...details, programId: subjectId }));
    } else if (step === 'refund' || step === 'void') {
      const consultation = await readConsultation(scope, subjectId);
      if (await dueAtDesk(scope, consultation))
        items.push(itemOf('refundDue', id, { ...details, call: bookingOf(consultation) }));
    }
  }
  return items;
}
