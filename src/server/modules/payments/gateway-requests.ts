import { HOUR } from '../../../domain/time';
import type { Gateway, Outcome, Transaction, TransactionState } from '../../adapters/gateway/gateway';
import type { AttemptRow, CardRow } from '../../db/tables';

/** An attempt, with what the gateway needs to carry it out. */
export interface Errand {
  attempt: AttemptRow;
  card: CardRow;
  /** The gateway's id for the transaction that a capture, void or refund acts on. */
  actsOn: string;
  /** It has been sent before, and got no final answer. */
  sentBefore: boolean;
}

/** Well inside the time for which a gateway recognizes a request that it has seen. */
const SAFE_TO_RESEND = 4 * HOUR;

function send(
  gateway: Gateway,
  { attempt: { id: invoice, kind, amount }, card, actsOn }: Errand,
): Promise<Outcome> {
  switch (kind) {
    case 'authorize':
    case 'charge':
      return gateway[kind]({ invoice, amount, card });
    case 'capture':
    case 'void':
      return gateway[kind]({ transactionId: actsOn, amount });
    case 'refund':
      return gateway.refund({ invoice, transactionId: actsOn, amount, lastFour: card.lastFour });
  }
}

const statesWhenDone: Record<AttemptRow['kind'], TransactionState[]> = {
  authorize: ['authorized', 'captured', 'settled'],
  charge: ['captured', 'settled'],
  capture: ['captured', 'settled'],
  void: ['voided', 'lapsed'],
  refund: ['captured', 'settled'],
};

function outcomeOf({ kind }: AttemptRow, { transactionId, state }: Transaction): Outcome {
  if (statesWhenDone[kind].includes(state)) return { outcome: 'approved', transactionId };
  const undecided = state === 'held' || state === 'authorized';
  return undecided ? { outcome: 'held', transactionId } : { outcome: 'declined', reason: 'declined' };
}

/** Asks what became of an attempt, and sends it again only if the gateway shows that it had no effect. */
async function reconcile(gateway: Gateway, errand: Errand, now: number): Promise<Outcome> {
  const { attempt, card, actsOn } = errand;
  if (attempt.kind === 'capture' || attempt.kind === 'void') {
    const target = await gateway.read(actsOn);
    const isDone = target && statesWhenDone[attempt.kind].includes(target.state);
    return isDone ? { outcome: 'approved', transactionId: actsOn } : send(gateway, errand);
  }

  const found = await (attempt.transactionId
    ? gateway.read(attempt.transactionId)
    : gateway.find({ invoice: attempt.id, customerRef: card.customerRef }));
  if (found) return outcomeOf(attempt, found);
  return now - attempt.createdAt < SAFE_TO_RESEND
    ? send(gateway, errand)
    : { outcome: 'declined', reason: 'unavailable' };
}

/** Rejects when the gateway gives no answer. */
export const askGateway = (gateway: Gateway, errand: Errand, now: number): Promise<Outcome> =>
  errand.sentBefore ? reconcile(gateway, errand, now) : send(gateway, errand);
