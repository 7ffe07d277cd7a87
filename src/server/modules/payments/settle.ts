import type { Step } from '../../../domain/payment-steps';
import { HOUR, MINUTE } from '../../../domain/time';
import type { Outcome } from '../../adapters/gateway/gateway';
import type { Business } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import type { Locks } from '../../db/database';
import type { AttemptRow } from '../../db/tables';
import { newId } from '../../ids';
import { enqueue, type Job } from '../../jobs/queue';
import { inTransaction } from '../../transaction';
import { attemptsFor } from './attempts';
import { askGateway, type Errand } from './gateway-requests';
import { gatewayHolding } from './gateways';

/** Something that is paid for by card: a booking, a membership, a consultation or a program. Its methods run with the client locked. */
export interface Debt {
  id: string;
  clientId: string;
  business: Business;
  /** The job that calls `settle` on this debt. */
  job: Job;
  nextStep(work: Work, attempts: AttemptRow[]): Promise<{ step: Step | null; cardId: string | null }>;
  onAnswer(work: Work, attempt: AttemptRow): Promise<void>;
  /** Brings what follows from the money, such as commission, into line with it. No attempt is then open. */
  reckon?(work: Work, attempts: AttemptRow[]): Promise<void>;
}

export const settleAt = (work: Work, debt: Debt, time: number) =>
  enqueue(work, debt.job, time, `settle ${debt.id} ${time}`);

/** First after longer than a request can be in flight, then ever less often. */
const recheckTime = ({ createdAt, updatedAt }: AttemptRow) =>
  updatedAt + Math.min(Math.max(updatedAt - createdAt, 2 * MINUTE), HOUR);

/** The job is queued before the gateway is called, so that a crash in between loses nothing. */
async function errandFor(
  work: Work,
  debt: Debt,
  attempt: AttemptRow,
  attempts: AttemptRow[],
): Promise<Errand> {
  await settleAt(work, debt, recheckTime(attempt));
  const earlier = attempts.slice(0, attempt.position).reverse();
  return {
    attempt,
    card: await work.db
      .selectFrom('cards')
      .selectAll()
      .where('id', '=', attempt.cardId)
      .executeTakeFirstOrThrow(),
    actsOn: attempts.find(({ id }) => id === attempt.parentId)?.transactionId ?? '',
    sentBefore: attempts.some(({ id }) => id === attempt.id),
    failedTries: [...earlier, null].findIndex((each) => each?.reason !== 'unavailable'),
  };
}

/** A debt that was restored from a backup waits until it is known to agree with the gateway. */
async function waitsAfterRestore(work: Work, debt: Debt): Promise<boolean> {
  const paused = await work.db
    .selectFrom('pausedDebts')
    .select('id')
    .where('id', '=', debt.id)
    .executeTakeFirst();
  // On the minute, so that however often it is asked, one job looks again.
  if (paused) await settleAt(work, debt, (Math.floor(work.now() / MINUTE) + 1) * MINUTE);
  return paused !== undefined;
}

/** Writes down the next thing to ask of the gateway, if there is one. A debt has one open attempt at most. */
export async function nextErrand(work: Work, debt: Debt): Promise<Errand | null> {
  const { db } = work;
  const now = work.now();
  const attempts = await attemptsFor(work, debt.id);

  const open = attempts.find(({ state }) => state === 'pending');
  if (open && (now < recheckTime(open) || (await waitsAfterRestore(work, debt)))) return null;
  if (open) {
    await db.updateTable('paymentAttempts').set({ updatedAt: now }).where('id', '=', open.id).execute();
    return errandFor(work, debt, { ...open, updatedAt: now }, attempts);
  }

  const { step, cardId } = await debt.nextStep(work, attempts);
  await debt.reckon?.(work, attempts);
  if (step?.kind === 'wait') await settleAt(work, debt, step.until);
  if (!step || step.kind === 'wait' || (await waitsAfterRestore(work, debt))) return null;

  const attempt: AttemptRow = {
    parentId: null,
    coversUntil: null,
    ...step,
    id: newId(),
    subjectId: debt.id,
    position: attempts.length,
    cardId: attempts.find(({ id }) => id === step.parentId)?.cardId ?? cardId,
    state: 'pending',
    reason: null,
    transactionId: null,
    createdAt: now,
    updatedAt: now,
  };
  await db.insertInto('paymentAttempts').values(attempt).execute();
  return errandFor(work, debt, attempt, attempts);
}

/** Does nothing if the attempt has its answer already. */
export async function recordAnswer(
  work: Work,
  debt: Debt,
  { id }: AttemptRow,
  answer: Outcome,
): Promise<void> {
  const updatedAt = work.now();
  const changes = {
    ...(answer.outcome === 'declined' ? { reason: answer.reason } : { transactionId: answer.transactionId }),
    ...(answer.outcome !== 'held' && { state: answer.outcome, updatedAt }),
  };
  const recorded = await work.db
    .updateTable('paymentAttempts')
    .set(changes)
    .where('id', '=', id)
    .where('state', '=', 'pending')
    .returningAll()
    .executeTakeFirst();
  if (recorded && recorded.state !== 'pending') await debt.onAnswer(work, recorded);
}

/**
 * Moves money until the debt is as it should be, or until the gateway gives no answer, when a job takes
 * over. Pass `first` if the transaction that changed the debt has called `nextErrand` already.
 */
export async function settle(context: Context, debt: Debt, first?: Errand | null): Promise<void> {
  const locks = { client: debt.clientId };
  // Only in a client's own request does the context name a client and no member of staff.
  const isClientPresent = 'client' in context && context.client !== null && !('staff' in context);
  let errand =
    first === undefined ? await inTransaction(context, locks, (work) => nextErrand(work, debt)) : first;

  while (errand) {
    const { attempt, card } = errand;
    let answer: Outcome;
    try {
      const gateway = await gatewayHolding(context, debt.business, card);
      answer = await askGateway(gateway, errand, { now: context.now(), isClientPresent });
    } catch (err) {
      context.log.warn(
        { err, invoice: attempt.id },
        'A payment attempt has no answer, and will be reconciled',
      );
      return;
    }
    if (answer.outcome === 'declined') {
      const { reason, code } = answer;
      context.log.info(
        { invoice: attempt.id, kind: attempt.kind, reason, code },
        'A payment attempt was declined',
      );
    }
    errand = await inTransaction(context, locks, async (work) => {
      await recordAnswer(work, debt, attempt, answer);
      return nextErrand(work, debt);
    });
  }
}

/** Makes a change with the client locked, then brings the debt's money into line with it. */
export async function changeAndSettle(
  context: Context,
  debt: Debt,
  change: (work: Work) => Promise<unknown>,
  locks: Locks = {},
): Promise<void> {
  const errand = await inTransaction(context, { ...locks, client: debt.clientId }, async (work) => {
    await change(work);
    return nextErrand(work, debt);
  });
  await settle(context, debt, errand);
}
