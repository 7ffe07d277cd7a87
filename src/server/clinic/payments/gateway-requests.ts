import { DAY, HOUR } from '../../../domain/time';
import type {
  Gateway,
  Outcome,
  Transaction,
  TransactionState,
} from '../../platform/adapters/gateway/gateway';
import type { AttemptRow, CardRow } from '../../platform/db/sale-tables';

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
}

function send(
  gateway: Gateway,
  { attempt: { id: invoice, kind, amount }, card, actsOn }: GatewayRequest,
  { isClientPresent }: Occasion,
): Promise<Outcome> {
  switch (kind) {
    case 'authorize':
    case 'charge':
      return gateway[kind]({ invoice, amount, card, isClientPresent });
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
  { transactionId, state }: Transaction,
  now: number,
): Outcome {
  if (statesWhenDone[attempt.kind].includes(state)) return { outcome: 'approved', transactionId };
  if (state === 'failed')
    return { outcome: 'declined', reason: failedTries < MOST_FAILED_TRIES ? 'unavailable' : 'refused' };
  if (state !== 'held' && state !== 'authorized') return { outcome: 'declined', reason: 'declined' };
  return now - attempt.createdAt < LONGEST_UNDECIDED
    ? { outcome: 'held', transactionId }
    : { outcome: 'declined', reason: 'refused' };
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
  if (found) return outcomeOf(request, found, occasion.now);
  return occasion.now - attempt.createdAt < SAFE_TO_RESEND
    ? send(gateway, request, occasion)
    : { outcome: 'declined', reason: 'unavailable' };
}

/** Rejects when the gateway gives no answer. A null gateway is one that the business has left. */
export async function askGateway(
  gateway: Gateway | null,
  request: GatewayRequest,
  occasion: Occasion,
): Promise<Outcome> {
  if (!gateway) return { outcome: 'declined', reason: 'otherAccount' };
  return (request.sentBefore ? reconcile : send)(gateway, request, occasion);
}
