import { sum } from './pricing/cents';
import { DAY, HOUR, MINUTE } from './time';

export type AttemptKind = 'authorize' | 'charge' | 'capture' | 'void' | 'refund';

/** One request to move money, and how it ended. */
export interface Attempt {
  id: string;
  kind: AttemptKind;
  amount: number;
  state: 'pending' | 'approved' | 'declined';
  reason: string | null;
  /** The attempt that a capture, void or refund acts on. */
  parentId: string | null;
  /** For an authorization: the start of the visit that it was made for. */
  coversUntil: number | null;
  /** For an authorization: when the bank drops it, where the gateway tells. */
  lapsesAt?: number | null;
  /** Null for money that moved at the desk or in a hosted checkout. */
  cardId: string | null;
  createdAt: number;
  updatedAt: number;
}

export type Step =
  | { kind: 'wait'; until: number }
  | { kind: AttemptKind; amount: number; parentId?: string; coversUntil?: number };

export interface Goal {
  /** What should have been taken, less refunds. */
  collect: number;
  /** What should be held on the card, for a visit that starts at `until`. Once that is past, none is placed. */
  hold: { amount: number; until: number; cardId?: string | null; isPast?: boolean } | null;
  /** A sum to charge now, whatever the balance, as a membership's next cycle is. */
  charge?: number;
  /** While a purchase waits for its payment: what it still lacks. No refund is set against that, or sent meanwhile. */
  unpaid?: number | undefined;
  /** A hold that is too small is captured and the rest charged, so that a decline loses only the rest. */
  acceptsPart?: boolean;
  /** Where the client's word limits it: the one card that may pay, and how much more. */
  allowed?: { cardId: string | null; amount: number } | undefined;
  /** False once the card has been declined, or where it is not what pays. */
  cardIsGood: boolean;
  /** The client is waiting for the answer, and should not sit out a pause, as after an outage. */
  isUrgent?: boolean;
}

const approved = <Each extends Attempt>(attempts: readonly Each[], ...kinds: AttemptKind[]) =>
  attempts.filter((attempt) => attempt.state === 'approved' && kinds.includes(attempt.kind));

const totalOf = (attempts: readonly Attempt[]) => sum(attempts.map(({ amount }) => amount));

/** Authorizations that can still be captured. Any firm answer to a capture or a void is the end of one. */
export function openHolds(attempts: readonly Attempt[]): Attempt[] {
  const ends = attempts.filter((each) => each.state !== 'pending' && each.reason !== 'unavailable');
  return approved(attempts, 'authorize').filter((hold) => !ends.some((end) => end.parentId === hold.id));
}

/** Authorize.Net drops a hold after this long, and never says so. */
const LONGEST_HOLD = 30 * DAY;

/** The open holds that the bank has not dropped by now. */
export const liveHolds = (attempts: readonly Attempt[], now: number): Attempt[] =>
  openHolds(attempts).filter(({ lapsesAt, createdAt }) => now < (lapsesAt ?? createdAt + LONGEST_HOLD));

/** When a hold that is still needed is placed anew. That is never at once, however short it is. */
export const renewalTime = (lapsesAt: number, placedAt: number): number =>
  Math.max(lapsesAt - 12 * HOUR, Math.ceil((placedAt + lapsesAt) / 2));

/** A renewal is asked for once. If that is declined, the hold serves out its time. */
function isToRenew({ lapsesAt, updatedAt }: Attempt, attempts: readonly Attempt[], now: number): boolean {
  if (!lapsesAt) return false;
  const due = renewalTime(lapsesAt, updatedAt);
  const last = attempts.findLast(({ kind }) => kind === 'authorize');
  return now >= due && !(last && last.updatedAt >= due && isRefusedForGood(last));
}

/** Each payment, and how much of it has gone back. */
export function takings<Each extends Attempt>(attempts: readonly Each[]) {
  const reversals = approved(attempts, 'refund', 'void');
  return approved(attempts, 'capture', 'charge').map((payment) => ({
    payment,
    returned: totalOf(reversals.filter((reversal) => reversal.parentId === payment.id)),
  }));
}

export function ledgerOf(attempts: readonly Attempt[]) {
  const taken = takings(attempts);
  return {
    paid: sum(taken.map(({ payment }) => payment.amount)),
    refunded: sum(taken.map(({ returned }) => returned)),
  };
}

/** The pause that is due when the gateway has just said that it was unavailable. */
function outageWait(attempts: readonly Attempt[], now: number): Step | null {
  const last = attempts.at(-1);
  const until = last?.reason === 'unavailable' ? last.updatedAt + 30 * MINUTE : now;
  return until > now ? { kind: 'wait', until } : null;
}

/** Asking again would get the same answer, so the money has to go back by hand. */
const isRefusedForGood = ({ state, reason }: Pick<Attempt, 'state' | 'reason'>): boolean =>
  state === 'declined' && !['unavailable', 'notSettled', 'settled'].includes(reason ?? '');

/** Whether a refund is due that the gateway will never send. */
export const isRefundStuck = (excess: number, attempts: readonly Attempt[]): boolean =>
  excess > 0 && stepToReturn(excess, attempts, 0) === null;

const lastAskedOf = (payment: Attempt, attempts: readonly Attempt[]) =>
  attempts.findLast(({ parentId, cardId }) => parentId === payment.id && cardId !== null);

/** The payments by card that have not all gone back. */
const unreturned = (attempts: readonly Attempt[]) =>
  takings(attempts).filter(({ payment, returned }) => payment.cardId !== null && returned < payment.amount);

/** The most that a gateway could send back. */
export const keptOnCards = (attempts: readonly Attempt[]): number =>
  sum(unreturned(attempts).map(({ payment, returned }) => payment.amount - returned));

/** The payment that the gateway last said was too new to refund. */
export const settlingPayment = (attempts: readonly Attempt[]) =>
  unreturned(attempts).findLast(({ payment }) => lastAskedOf(payment, attempts)?.reason === 'notSettled');

function stepToReturn(excess: number, attempts: readonly Attempt[], now: number): Step | null {
  // A refund that waits stays with its payment, or each later one would put it off again.
  const source = settlingPayment(attempts) ?? unreturned(attempts).at(-1);
  if (!source) return null;
  const parentId = source.payment.id;
  const amount = Math.min(excess, source.payment.amount - source.returned);

  const last = lastAskedOf(source.payment, attempts);
  if (last && isRefusedForGood(last)) return null;
  if (last?.reason !== 'notSettled') return { kind: 'refund', amount, parentId };
  // Until it settles a payment can be voided, but only whole.
  const voidable = !attempts.some((attempt) => attempt.parentId === parentId && attempt.reason === 'settled');
  if (voidable && amount === source.payment.amount) return { kind: 'void', amount, parentId };
  const until = last.updatedAt + 12 * HOUR;
  return until > now ? { kind: 'wait', until } : { kind: 'refund', amount, parentId };
}

/** The one thing to do next so that the money matches the goal, given that every attempt has its answer. */
export function nextPaymentStep(goal: Goal, attempts: readonly Attempt[], now: number): Step | null {
  const step = stepToward(goal, attempts, now);
  return step && ((!goal.isUrgent && outageWait(attempts, now)) || step);
}

function stepToward(goal: Goal, attempts: readonly Attempt[], now: number): Step | null {
  if (goal.charge) return { kind: 'charge', amount: goal.charge };
  const { paid, refunded } = ledgerOf(attempts);
  const { allowed } = goal;
  const lacking = Math.max(goal.collect - (paid - refunded), goal.unpaid ?? Number.NEGATIVE_INFINITY);
  const owed = Math.min(lacking, allowed?.amount ?? lacking);
  const holds = openHolds(attempts);

  const lapsed = holds.find(({ lapsesAt }) => lapsesAt && lapsesAt <= now);
  if (lapsed) return { kind: 'void', amount: lapsed.amount, parentId: lapsed.id };

  const capturable =
    owed > 0 &&
    holds.find(
      (hold) => (hold.amount >= owed || goal.acceptsPart) && (!allowed || hold.cardId === allowed.cardId),
    );
  if (capturable)
    return { kind: 'capture', amount: Math.min(owed, capturable.amount), parentId: capturable.id };

  const wanted = goal.hold;
  const onItsCard = ({ cardId }: Attempt) => cardId === (wanted?.cardId ?? cardId);
  const fitting = holds.filter(
    (each) => wanted && each.amount >= wanted.amount && (each.coversUntil ?? -1) >= wanted.until,
  );
  const canRenew = goal.cardIsGood && !wanted?.isPast;
  const kept = fitting.findLast((each) => onItsCard(each) && !(canRenew && isToRenew(each, attempts, now)));
  const authorize: Step | null =
    wanted && !kept && !wanted.isPast && goal.cardIsGood
      ? { kind: 'authorize', amount: wanted.amount, coversUntil: wanted.until }
      : null;
  // A hold is let go only once the one that replaces it, on this card or another, is in place.
  if (authorize && fitting.length > 0) return authorize;

  const spare = holds.find((hold) => hold !== kept);
  if (spare) return { kind: 'void', amount: spare.amount, parentId: spare.id };
  if (owed > 0 && goal.cardIsGood) return { kind: 'charge', amount: owed };
  const back =
    owed < 0 ? stepToReturn(-owed, attempts, goal.isUrgent ? Number.POSITIVE_INFINITY : now) : null;
  // A hold does not queue behind a refund that has to wait.
  return back?.kind === 'wait' ? (authorize ?? back) : (back ?? authorize);
}

/** Which way an approved attempt moves money. A void does so only when it undoes a payment, and not a hold. */
export function signOf(kind: string, parentKind: string | null): number {
  if (kind === 'capture' || kind === 'charge') return 1;
  return kind === 'refund' || (kind === 'void' && parentKind !== 'authorize') ? -1 : 0;
}
