import type { Topic } from '../adapters/gateway/gateway';
import type { Mail } from '../adapters/mail/mailer';
import type { ReceiptSheet } from '../adapters/pdf/receipt';
import type { Work } from '../context/context';
import { newId } from '../ids';
import { digestOf } from '../tokens';

/** Each kind of job, and what it needs to know. Every one must be safe to run twice. */
export interface Payloads {
  sendMail: { id: string; mail: Mail; receipt?: ReceiptSheet | undefined };
  sendText: { id: string };
  /** `until` is when the next reminder is due, and is left out of the last. */
  remind: { bookingId: string; start: number; until?: number | undefined };
  chaseForms: { bookingId: string; start: number };
  /** With `isAskedFor`, it goes even to an endpoint that has answered 410. */
  sendWebhook: { id: string; businessId: string; url: string; body: string; isAskedFor?: boolean };
  readCalendar: { providerId: string };
  settleSale: { id: string };
  dropCard: { businessId: string; cardId: string };
  lapseCheckout: { bookingId: string };
  lapseRequest: { bookingId: string };
  tellOfMove: { bookingId: string };
  confirmSeries: { businessId: string; seriesId: string };
  offerFreedTimes: { businessId: string };
  watchConsultation: { id: string };
  remindOfCall: { id: string; start: number; time: number; until?: number | undefined };
  closeRoom: { room: string };
  compareWithGateway: { businessId: string };
  countOldSales: { businessId: string };
  hearGateway: { businessId: string; account: string; topic: Topic };
  dropAttachment: { id: string };
}

/** `businessId` says at whose desk it shows if it keeps failing. */
export type Job = {
  [Kind in keyof Payloads]: { kind: Kind; businessId: string; payload: Payloads[Kind] };
}[keyof Payloads];

/** When a job that waits for a person is due. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** A failure that knows how long to wait before the next try. Null waits for a person. */
export class TryAgain extends Error {
  constructor(
    message: string,
    readonly wait: number | null,
  ) {
    super(message);
  }
}

/** Jobs that would hang together share a lane. An endpoint's address may hold a key, so it is not stored. */
const laneOf = (job: Job) => (job.kind === 'sendWebhook' ? digestOf(job.payload.url) : job.kind);

/** Queue a job in the transaction that makes it due. While one with this `id` waits, no second is added. */
export async function enqueue(
  { db, now, sealer }: Pick<Work, 'db' | 'now' | 'sealer'>,
  job: Job,
  runAt = now(),
  id = newId(),
): Promise<void> {
  await db
    .insertInto('jobs')
    .values({
      id,
      kind: job.kind,
      lane: laneOf(job),
      businessId: job.businessId,
      payload: sealer.seal<unknown>(job.payload),
      runAt,
      tries: 0,
      lastError: null,
    })
    .onConflict((clash) => clash.doNothing())
    .execute();
}
