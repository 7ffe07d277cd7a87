import { renewalTime } from '../../../domain/payment-steps';
import type { Outcome } from '../../platform/adapters/gateway/gateway';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { enqueue } from '../../platform/jobs/queue';
import { challengeDeadline } from '../payments/challenges';
import { statementOf } from './ledger';
import { kindOfSale, type Sale } from './sale';

/** Queues a look at a sale. However often that is asked for one instant, one job looks. */
export const settleAt = (work: Work, { id, business }: Sale, time: number) =>
  enqueue(
    work,
    { kind: 'settleSale', businessId: business.code, payload: { id } },
    time,
    `settle ${id} ${time}`,
  );

function changesFor(answer: Outcome, now: number): Partial<AttemptRow> {
  if (answer.outcome === 'declined') return { state: 'declined', reason: answer.reason, updatedAt: now };
  const { outcome, transactionId } = answer;
  if (outcome !== 'approved') return { transactionId, reason: outcome === 'challenged' ? outcome : null };
  const lapsesAt = answer.lapsesAt && answer.lapsesAt > now ? answer.lapsesAt : null;
  return { state: 'approved', transactionId, reason: null, lapsesAt, updatedAt: now };
}

/** Does nothing if the attempt has its answer already. */
export async function recordAnswer(
  work: Work,
  sale: Sale,
  attempt: AttemptRow,
  answer: Outcome,
): Promise<void> {
  const updatedAt = work.now();
  const recorded = await work.db
    .updateTable('paymentAttempts')
    .set(changesFor(answer, updatedAt))
    .where('id', '=', attempt.id)
    .where('state', '=', 'pending')
    .returningAll()
    .executeTakeFirst();
  if (!recorded) return;
  const { state, reason, amount, lapsesAt } = recorded;
  if (reason === 'challenged') await settleAt(work, sale, challengeDeadline(attempt));
  for (const time of lapsesAt ? [renewalTime(lapsesAt, updatedAt), lapsesAt] : [])
    await settleAt(work, sale, time);
  if (state === 'pending') return;
  await kindOfSale(work, sale).onAnswer(work, sale, recorded);

  // A client who closed the challenge is told on their screen, and one whose sale needs a card has a mail about that.
  if (reason !== 'notApproved' || attempt.reason === 'challengeOver') return;
  const { about, needsCard } = (await statementOf(work, sale)).terms;
  if (!needsCard)
    await raise(work, sale.business, 'sale.notApproved', { clientId: sale.clientId, amount, about });
}
