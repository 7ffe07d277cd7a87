import { partsOfVisit, partsWithin } from '../../../domain/availability/resources';
import type { Provider } from '../../../domain/catalog/business-file';
import { MINUTE } from '../../../domain/time';
import { visitMinutes } from '../../../domain/visit';
import type { Work } from '../../platform/context/context';
import type { BookedVisit, BookingRow } from '../../platform/db/booking-tables';
import { requireInForce } from '../../platform/db/catalogs';
import type { CalendarEntryRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { toJson } from '../../platform/json';
import { findRow, insertIfNew, insertRows, updateRows } from '../rows/rows';
import { freeTimes } from './free-times';
import { noteFreedTime } from './freed-times';
import { freeAt, providerWithLeeway } from './staff-times';
import type { VisitPlan } from './visit-plan';

// The only file that writes calendar entries. Hold `locksFor(plan)` to claim or reserve.

const RESERVATION_LENGTH = 10 * MINUTE;

/** Whose time it is. A client holds the time that they have reserved, and a waitlist entry the one offered to it. */
type Holder =
  { bookingId: string } | { consultationId: string } | { clientId: string } | { waitlistId: string };

const kindOf = (holder: Holder) =>
  'bookingId' in holder ? 'visit' : 'consultationId' in holder ? 'consultation' : 'reservation';

type Stay = Pick<CalendarEntryRow, 'providerId' | 'startsAt' | 'endsAt' | 'people'> &
  Partial<CalendarEntryRow>;

export const stayOf = ({ place, people, lines }: VisitPlan, providerId: string, start: number) => ({
  providerId,
  people,
  startsAt: start,
  endsAt: start + visitMinutes(lines) * MINUTE,
  facility: place.facility ? place.id : null,
  zip: place.zip || null,
  parts: toJson(partsOfVisit(lines)),
});

const dropEntry = ({ db }: Work, holder: Holder) =>
  db
    .deleteFrom('calendarEntries')
    .where((eb) => eb.and(holder))
    .returningAll()
    .executeTakeFirst();

/** Frees the holder's time, and returns what it was. With an `id`, only if it is still that entry. */
export async function release(work: Work, holder: Holder & { id?: string }) {
  const entry = await dropEntry(work, holder);
  // Most reservations end by becoming a booking.
  if (entry && !entry.clientId) await noteFreedTime(work);
  return entry;
}

/** Gives the holder a time that the caller has found to be free, in place of the one that they had. */
export async function occupy(work: Work, holder: Holder, stay: Stay): Promise<string> {
  const id = newId();
  await dropEntry(work, holder);
  await insertRows(work.db, 'calendarEntries', { ...stay, ...holder, id, kind: kindOf(holder) });
  return id;
}

/** When minimum notice counts from. A time that had enough when it was reserved keeps it while the client pays. */
export function askedAt({ now }: Work, held: CalendarEntryRow | undefined, start: number): number {
  const expiresAt = held?.startsAt === start ? (held.expiresAt ?? 0) : 0;
  return expiresAt > now() ? expiresAt - RESERVATION_LENGTH : now();
}

interface Wish {
  plan: VisitPlan;
  start: number;
  /** Theirs is the reservation that this uses up. */
  clientId: string;
  /** Gets it if they are free. The default is whoever was reserved. */
  providerId?: string;
}

/**
 * Runs the rule that listed the time, and takes the time for a visit or refuses. A visit that had a time gives it
 * up, which is how it moves. `record` writes the visit down with its provider, since an entry refers to that row.
 */
export async function claim<Row>(
  work: Work,
  bookingId: string,
  { plan, start, clientId, providerId }: Wish,
  record: (provider: Provider) => Promise<Row>,
): Promise<Row> {
  const held = providerId ? undefined : await reservationOf(work, clientId);
  await requireInForce(work.db, plan.business);
  const [own, preferredId] = [{ bookingId, clientId }, providerId ?? held?.providerId];
  const provider = await (plan.leeway
    ? providerWithLeeway(work, plan, start, own, preferredId)
    : freeTimes(work, plan, own, askedAt(work, held, start)).providerAt(start, preferredId));
  // Any sooner, and the waitlist would take it for a time that has come free.
  if (held) await release(work, { clientId });
  const row = await record(provider);
  await occupy(work, { bookingId }, stayOf(plan, provider.key, start));
  return row;
}

/** Takes a visit's own time again, though it has begun. Says whether the plan's provider was still free. */
export async function reclaim(work: Work, plan: VisitPlan, { id, clientId, startsAt }: BookingRow) {
  // Staff may have booked it outside the hours.
  const [own] = await freeAt(work, plan, startsAt, { bookingId: id, clientId }, 'anyTime');
  if (!own) return false;
  await occupy(work, { bookingId: id }, stayOf(plan, own.key, startsAt));
  return true;
}

/**
 * Fits a visit's entry to its services and people, and returns when it ends. It grows no further than `latestEnd`, or
 * than the next thing in its provider's day. Hold the provider's lock.
 */
export async function refit(
  { db, now }: Work,
  { id, startsAt, providerId }: BookingRow,
  { lines, people }: BookedVisit,
  latestEnd: number,
): Promise<number> {
  const wanted = startsAt + visitMinutes(lines) * MINUTE;
  const entries = db.selectFrom('calendarEntries').select(['startsAt', 'endsAt']);
  const own = await entries.where('bookingId', '=', id).executeTakeFirstOrThrow();
  const inTheWay = await entries
    .where('providerId', '=', providerId)
    .where('endsAt', '>', own.endsAt)
    .where('startsAt', '<', wanted)
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now()))
    .execute();
  const room = Math.min(latestEnd, ...inTheWay.map((each) => each.startsAt));
  const endsAt = Math.min(wanted, Math.max(own.endsAt, room));
  const parts = toJson(partsWithin(partsOfVisit(lines), (endsAt - startsAt) / MINUTE));
  await updateRows(db, 'calendarEntries', { bookingId: id }, { people, endsAt, parts });
  return endsAt;
}

/** Reserves a time in place of the client's earlier one, and with the same provider if they are free. */
export async function reserve(work: Work, plan: VisitPlan, start: number, clientId: string) {
  const earlier = await reservationOf(work, clientId);
  const provider = await freeTimes(work, plan, { clientId }).providerAt(start, earlier?.providerId);
  const expiresAt = work.now() + RESERVATION_LENGTH;
  const id = await occupy(work, { clientId }, { ...stayOf(plan, provider.key, start), expiresAt });
  return { id, providerName: provider.name, secondsLeft: RESERVATION_LENGTH / 1000 };
}

export const reservationOf = ({ db }: Work, clientId: string) => findRow(db, 'calendarEntries', { clientId });

/**
 * A client whose card is declined goes on to try another, and keeps the reservation that the purchase used up,
 * unless they have made another since.
 */
export async function keepReservation(
  { db }: Work,
  reservation: CalendarEntryRow | undefined,
  { status, startsAt, providerId }: { status: string; startsAt: number; providerId: string },
): Promise<void> {
  if (status !== 'declined' || reservation?.startsAt !== startsAt || reservation.providerId !== providerId)
    return;
  await insertIfNew(db, 'calendarEntries', reservation);
}

type TimeOff = Pick<CalendarEntryRow, 'providerId' | 'startsAt' | 'endsAt'>;

/** Says whether there was any to remove. */
export async function dropTimeOff({ db }: Work, which: TimeOff | { providerId: string; id: string }) {
  const { numDeletedRows } = await db
    .deleteFrom('calendarEntries')
    .where((eb) => eb.and({ ...which, kind: 'timeOff' }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/** The same time off again only changes its note. */
export async function giveTimeOff(work: Work, timeOff: TimeOff, note: string): Promise<void> {
  await dropTimeOff(work, timeOff);
  await insertRows(work.db, 'calendarEntries', { ...timeOff, kind: 'timeOff', id: newId(), people: 0, note });
}
