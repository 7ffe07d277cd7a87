import type { Mail } from '../adapters/mail/mailer';
import type { Work } from '../context';
import { newId } from '../ids';

/** Each kind of job, and what it needs to know. Every one must be safe to run twice. */
export interface Payloads {
  sendMail: { id: string; mail: Mail };
  remind: { bookingId: string; start: number };
  settleBooking: { bookingId: string };
  lapseCheckout: { bookingId: string };
  billMembership: { membershipId: string };
}

export type Job = { [Kind in keyof Payloads]: { kind: Kind; payload: Payloads[Kind] } }[keyof Payloads];

/** Queue a job in the transaction that makes it due. While one with this `id` waits, no second is added. */
export async function enqueue(
  { db, now, sealer }: Work,
  job: Job,
  runAt = now(),
  id = newId(),
): Promise<void> {
  await db
    .insertInto('jobs')
    .values({
      id,
      kind: job.kind,
      payload: sealer.seal<unknown>(job.payload),
      runAt,
      tries: 0,
      lastError: null,
    })
    .onConflict((clash) => clash.doNothing())
    .execute();
}
