import type { Business } from '../../../domain/catalog/business-file';
import { DAY, HOUR } from '../../../domain/time';
import type {
  Gateway,
  Outcome,
  Transaction,
  TransactionState,
} from '../../platform/adapters/gateway/gateway';
import type { Context } from '../../platform/context/context';
import type { AttemptRow, CardRow } from '../../platform/db/sale-tables';
import { challengeDeadline, isChallenged, showsChallenges } from './challenges';
import { isOnlyForAbsence } from './saved-cards';

/** An attempt, with what the gateway needs to carry it out. */
export interface GatewayRequest {
  attempt: AttemptRow;
  card: CardRow;
  /** The gateway's id for the transaction that a capture, void or refund acts on. */
  actsOn: string;
  /** It has been sent before, and got no final answer. */
  sentBefore: boolean;
  /** How many attempts in a row, just before this one, found the gateway unavailable. */
  failedTries: number;
}

/** Well inside the time for which a gateway recognizes a request that it has seen. */
const SAFE_TO_RESEND = 4 * HOUR;
/** Each time-out at the processor may leave a hold on the card, so they are not risked without end. */
const MOST_FAILED_TRIES = 2;
/** No review lasts this long, and no hold. */
const LONGEST_UNDECIDED = 30 * DAY;

/** How far the gateway's clock may be behind ours. */
export const CLOCK_DRIFT = HOUR;

/** The moment of asking. */
interface Occasion {
  now: number;
  isClientPresent: boolean;
  canBeChallenged: boolean;
  /** Whether the card is with the business's present account. */
  isInUse: boolean;
}

export function occasionOf(context: Context, business: Business, card: CardRow): Occasion {
  const now = context.now();
  // Only in a client's own request does the context name a client and no member of staff.
  const isSignedIn = 'client' in context && context.client !== null && !('staff' in context);
  const isWatching = showsChallenges(context);
  // The card frame works with the present account only.
  const isInUse = context.gatewayOf(business)?.account === card.account;
  return {
    now,
    isInUse,
    isClientPresent: isSignedIn || isWatching,
    canBeChallenged: isWatching && isInUse && !isOnlyForAbsence(card, now),
  };
}

function send(
  gateway: Gateway,
  { attempt: { id: invoice, kind, amount }, card, actsOn }: GatewayRequest,
  { isClientPresent, canBeChallenged }: Occasion,
): Promise<Outcome> {
  switch (kind) {
    case 'authorize':
    case 'charge':
      return gateway[kind]({ invoice, amount, card, isClientPresent, canBeChallenged });
    case 'capture':
    case 'void':
      return gateway[kind]({ transactionId: actsOn, amount });
    case 'refund':
      return gateway.refund({ invoice, transactionId: actsOn, amount, lastFour: card.lastFour });
  }
}

const statesWhenDone: Record<AttemptRow['kind'], TransactionState[]> = {
  authorize: ['authorized', 'captured', 'settled', 'chargedBack'],
  charge: ['captured', 'settled', 'chargedBack'],
  capture: ['captured', 'settled', 'chargedBack'],
  void: ['voided', 'lapsed'],
  refund: ['captured', 'settled'],
};

function outcomeOf(
  { attempt, failedTries }: GatewayRequest,
  { transactionId, state, lapsesAt, reason }: Transaction,
  now: number,
): Outcome {
  if (statesWhenDone[attempt.kind].includes(state)) return { outcome: 'approved', transactionId, lapsesAt };
  if (state === 'failed')
    return { outcome: 'declined', reason: failedTries < MOST_FAILED_TRIES ? 'unavailable' : 'refused' };
  if (state !== 'held' && state !== 'authorized')
    return { outcome: 'declined', reason: reason ?? 'declined' };
  return now - attempt.createdAt < LONGEST_UNDECIDED
    ? { outcome: 'held', transactionId }
    : { outcome: 'declined', reason: 'refused' };
}

/** Leaves a challenge open for as long as the client can answer it, and withdraws one that they have not passed. */
async function followChallenge(
  gateway: Gateway,
  request: GatewayRequest,
  found: Transaction,
  now: number,
): Promise<Outcome> {
  const { transactionId, state, secret, reason } = found;
  const { attempt } = request;
  if (secret && attempt.reason !== 'challengeOver' && now < challengeDeadline(attempt))
    return { outcome: 'challenged', transactionId, secret };
  if (!['challenged', 'declined', 'voided'].includes(state)) return outcomeOf(request, found, now);

  // The browser has the secret, with which even a declined payment could be tried again behind the books.
  if ((await gateway.void({ transactionId })).outcome === 'approved')
    return { outcome: 'declined', reason: reason ?? (state === 'declined' ? 'declined' : 'notApproved') };
  // They may have passed it at the last moment.
  const latest = await gateway.read(transactionId);
  if (!latest || latest.secret) throw new Error(`The gateway did not withdraw ${transactionId}.`);
  return outcomeOf(request, latest, now);
}

/** Asks what became of an attempt, and sends it again only if the gateway shows that it had no effect. */
async function reconcile(gateway: Gateway, request: GatewayRequest, occasion: Occasion): Promise<Outcome> {
  const { attempt, card, actsOn } = request;
  if (attempt.kind === 'capture' || attempt.kind === 'void') {
    const target = await gateway.read(actsOn);
    const isDone = target && statesWhenDone[attempt.kind].includes(target.state);
    return isDone ? { outcome: 'approved', transactionId: actsOn } : send(gateway, request, occasion);
  }

  const found = await (attempt.transactionId
    ? gateway.read(attempt.transactionId)
    : gateway.find({
        invoice: attempt.id,
        customerRef: card.customerRef,
        since: attempt.createdAt - CLOCK_DRIFT,
      }));
  if (found?.secret || (found && isChallenged(attempt)))
    return followChallenge(gateway, request, found, occasion.now);
  if (found) return outcomeOf(request, found, occasion.now);
  return occasion.now - attempt.createdAt < SAFE_TO_RESEND
    ? send(gateway, request, occasion)
    : { outcome: 'declined', reason: 'unavailable' };
}

/** Rejects when the gateway gives no answer. A null gateway is one whose keys are gone. */
export async function askGateway(
  gateway: Gateway | null,
  request: GatewayRequest,
  occasion: Occasion,
): Promise<Outcome> {
  if (!gateway) return { outcome: 'declined', reason: 'otherAccount' };
  const answer = await (request.sentBefore ? reconcile : send)(gateway, request, occasion);
  // No link could put this bank's challenge to the client, so they are asked for a card instead.
  const isStuck = !occasion.isInUse && answer.outcome === 'declined' && answer.reason === 'needsApproval';
  return isStuck ? { ...answer, reason: 'otherAccount' } : answer;
}
