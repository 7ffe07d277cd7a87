import { HOUR, MINUTE } from '../../../../domain/time';
import type { Trip } from '../../../platform/adapters/identity/settings';
import type { Work } from '../../../platform/context/context';
import type { AttemptDetails, Ending, HostedSignInTables } from '../../../platform/db/hosted-sign-in-tables';
import { newId } from '../../../platform/ids';
import { digestOf, newToken } from '../../../platform/tokens';
import { findRow, insertRows } from '../../rows/rows';

/** Long enough to sign up, with a wait for the provider's mail. */
const TRIP_LIFETIME = 30 * MINUTE;
const TICKET_LIFETIME = 5 * MINUTE;
/** A client who comes back late is not signed in, but still gets back their page and their draft. */
const KEPT_WHEN_EXPIRED = HOUR;

export interface Attempt {
  id: string;
  businessId: string;
  details: AttemptDetails;
  hasExpired: boolean;
}

const attemptIn = ({ now, sealer }: Work, row: HostedSignInTables['hostedAttempts'] | undefined) =>
  row && {
    id: row.id,
    businessId: row.businessId,
    details: sealer.open(row.details),
    hasExpired: row.expiresAt <= now(),
  };

export async function openAttempt(
  { db, now, sealer }: Work,
  { businessId, secret, state }: Record<'businessId' | 'secret' | 'state', string>,
  details: AttemptDetails,
): Promise<string> {
  await db
    .deleteFrom('hostedAttempts')
    .where('expiresAt', '<', now() - KEPT_WHEN_EXPIRED)
    .execute();
  const id = newId();
  await insertRows(db, 'hostedAttempts', {
    id,
    businessId,
    secretHash: digestOf(secret),
    stateHash: digestOf(state),
    ticketHash: null,
    details: sealer.seal(details),
    expiresAt: now() + TRIP_LIFETIME,
  });
  return id;
}

export async function findByState(work: Work, state: string): Promise<Attempt | undefined> {
  return attemptIn(work, await findRow(work.db, 'hostedAttempts', { stateHash: digestOf(state) }));
}

/** Uses a state up. Of two requests that bring it, in any processes, one gets the attempt. */
export async function claimByState(work: Work, state: string): Promise<Attempt | undefined> {
  const row = await work.db
    .updateTable('hostedAttempts')
    .set({ stateHash: null })
    .where('stateHash', '=', digestOf(state))
    .returningAll()
    .executeTakeFirst();
  return attemptIn(work, row);
}

export async function sendOnTrip(
  { db, now, sealer }: Work,
  { id, details }: Attempt,
  state: string,
  trip: Trip,
) {
  await db
    .updateTable('hostedAttempts')
    .set({
      stateHash: digestOf(state),
      details: sealer.seal<AttemptDetails>({ ...details, trip }),
      expiresAt: now() + TRIP_LIFETIME,
    })
    .where('id', '=', id)
    .execute();
}

/** Records how an attempt ended, and returns the ticket to collect that with. */
export async function endAttempt({ db, now, sealer }: Work, { id, details }: Attempt, ending: Ending) {
  const ticket = `${id}.${newToken()}`;
  await db
    .updateTable('hostedAttempts')
    .set({
      ticketHash: digestOf(ticket),
      details: sealer.seal<AttemptDetails>({ ...details, ending }),
      expiresAt: now() + TICKET_LIFETIME,
    })
    .where('id', '=', id)
    .execute();
  return ticket;
}

/** Removes an attempt and returns it, to the one who started it and has its ticket too. */
export async function collectAttempt(
  work: Work,
  { businessId, secret, ticket }: Record<'businessId' | 'secret' | 'ticket', string>,
): Promise<Attempt | undefined> {
  const row = await work.db
    .deleteFrom('hostedAttempts')
    .where('ticketHash', '=', digestOf(ticket))
    .where('secretHash', '=', digestOf(secret))
    .where('businessId', '=', businessId)
    .returningAll()
    .executeTakeFirst();
  return attemptIn(work, row);
}
