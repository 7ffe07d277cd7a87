// A bank may want its client to approve a payment (3-D Secure). The attempt stays pending meanwhile, and its reason
// says how far that has got: `challenged` while the client can answer, and `challengeOver` once they have left it.

import { MINUTE } from '../../../domain/time';
import type { Context, Work } from '../../platform/context/context';
import type { AttemptRow } from '../../platform/db/sale-tables';
import { Refusal } from '../../platform/refusal';
import { updateRows } from '../rows/rows';
import { attemptsFor } from './attempts';

/** A challenge that has no answer by then is withdrawn, which frees whatever waited for the payment. */
export const challengeDeadline = ({ createdAt }: AttemptRow): number => createdAt + 15 * MINUTE;

export const isChallenged = ({ state, reason }: Pick<AttemptRow, 'state' | 'reason'>): boolean =>
  state === 'pending' && (reason === 'challenged' || reason === 'challengeOver');

/** Interrupts a call, which is sent again afterwards. `secret` is for the card frame, and `token` for `closeChallenge`. */
export const approvalNeeded = (fields: { secret: string; token?: string }): Refusal =>
  new Refusal(
    'payment.needsApproval',
    Object.entries(fields).map(([field, message]) => ({ field, message })),
  );

export const isApprovalNeeded = (error: unknown): boolean =>
  error instanceof Refusal && error.code === 'payment.needsApproval';

export const hasChallenge = async (work: Work, sale: { id: string }): Promise<boolean> =>
  (await attemptsFor(work, sale.id)).some(isChallenged);

/** Whether this is a request from a screen that can put a challenge to its client. */
export const showsChallenges = (context: Context): boolean =>
  'showsChallenges' in context && context.showsChallenges === true;

export async function endChallenge({ db }: Work, attemptId: string): Promise<void> {
  await updateRows(
    db,
    'paymentAttempts',
    { id: attemptId, state: 'pending', reason: 'challenged' },
    { reason: 'challengeOver' },
  );
}

/** The latest attempt that asked a card's bank for money. */
export const lastAskOfCard = <Row extends Pick<AttemptRow, 'kind' | 'tender'>>(
  attempts: readonly Row[],
): Row | undefined =>
  attempts.findLast(({ kind, tender }) => tender === 'card' && (kind === 'authorize' || kind === 'charge'));

/** It failed only because the client was away when their bank asked, or did not pass its check. The card may be fine. */
export const lacksApproval = (attempt: Pick<AttemptRow, 'reason'> | undefined): boolean =>
  attempt?.reason === 'needsApproval' || attempt?.reason === 'notApproved';
