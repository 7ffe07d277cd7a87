import { MINUTE } from '../../../domain/time';
import { visitMinutes } from '../../../domain/visit';
import type { Work } from '../../context';
import type { CalendarEntryRow } from '../../db/tables';
import { newId } from '../../ids';
import { freeTimes } from './free-times';
import type { VisitPlan } from './visit-plan';

export const RESERVATION_LENGTH = 10 * MINUTE;

type Holder = Pick<CalendarEntryRow, 'kind' | 'clientId' | 'expiresAt' | 'bookingId'>;

async function addEntry({ db }: Work, plan: VisitPlan, providerId: string, start: number, holder: Holder) {
  const { place, people, lines } = plan;
  const id = newId();
  await db
    .insertInto('calendarEntries')
    .values({
      ...holder,
      id,
      providerId,
      people,
      startsAt: start,
      endsAt: start + visitMinutes(lines) * MINUTE,
      facility: place.facility ? place.id : null,
      zip: place.zip,
    })
    .execute();
  return id;
}

const takeReservation = ({ db }: Work, clientId: string) =>
  db.deleteFrom('calendarEntries').where('clientId', '=', clientId).returningAll().executeTakeFirst();

/** Reserves a time in place of the client's earlier one, and with the same provider if they are free. */
export async function reserve(work: Work, plan: VisitPlan, start: number, clientId: string) {
  const earlier = await takeReservation(work, clientId);
  const provider = await freeTimes(work, plan, {}).providerAt(start, earlier?.providerId);
  const expiresAt = work.now() + RESERVATION_LENGTH;
  const id = await addEntry(work, plan, provider.key, start, {
    kind: 'reservation',
    clientId,
    expiresAt,
    bookingId: null,
  });
  return { id, provider };
}

/** Finds who will give a visit that is being booked, and uses up the client's reservation. */
export async function claimTime(work: Work, plan: VisitPlan, start: number, clientId: string) {
  const held = await takeReservation(work, clientId);
  // A time that had enough notice when it was reserved keeps it while the client pays.
  const expiresAt = held?.startsAt === start ? (held.expiresAt ?? 0) : 0;
  const askedAt = expiresAt > work.now() ? expiresAt - RESERVATION_LENGTH : work.now();
  return freeTimes(work, plan, {}, askedAt).providerAt(start, held?.providerId);
}

export const reservationOf = ({ db }: Work, clientId: string) =>
  db.selectFrom('calendarEntries').selectAll().where('clientId', '=', clientId).executeTakeFirst();

/** Puts a reservation back as it was, unless the client has made another since. */
export async function restoreReservation({ db }: Work, reservation: CalendarEntryRow): Promise<void> {
  await db
    .insertInto('calendarEntries')
    .values(reservation)
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function addVisit(
  work: Work,
  plan: VisitPlan,
  booking: { id: string; providerId: string; startsAt: number },
) {
  const holder = { kind: 'visit', bookingId: booking.id, clientId: null, expiresAt: null } as const;
  await addEntry(work, plan, booking.providerId, booking.startsAt, holder);
}

export async function removeVisit({ db }: Work, bookingId: string): Promise<void> {
  await db.deleteFrom('calendarEntries').where('bookingId', '=', bookingId).execute();
}
