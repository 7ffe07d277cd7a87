import { OPEN_STATUSES } from '../../../domain/booking-status';
import { type Interval, MINUTE } from '../../../domain/time';
import type { Work } from '../../platform/context/context';
import type { Overlooking } from './calendar-records';
import type { VisitPlan } from './visit-plan';

/**
 * When these people are at one of the client's visits or video calls. Only the client's own count: anyone can name
 * a guest, and must neither block them nor learn of theirs. A call that staff arrange is part of its visit.
 * The client is at every call, whoever it is for.
 */
export async function busyTimesOf(
  { db, now }: Work,
  clientId: string,
  personIds: string[],
  { bookingId = '', consultationId = '' }: Overlooking = {},
): Promise<Interval[]> {
  if (personIds.length === 0) return [];
  const visits = await db
    .selectFrom('bookings')
    .innerJoin('attendees', 'attendees.bookingId', 'bookings.id')
    .select(['startsAt as start', 'endsAt as end'])
    .where('clientId', '=', clientId)
    .where('bookings.id', '!=', bookingId)
    .where('status', 'in', OPEN_STATUSES)
    .where('endsAt', '>', now())
    .where('personId', 'in', personIds)
    .execute();
  const calls = await db
    .selectFrom('consultations')
    .select(['startsAt as start', 'endsAt as end'])
    .where((eb) => eb.and({ clientId, type: 'service', mode: 'video' }))
    .where('id', '!=', consultationId)
    .where('status', 'in', ['confirming', 'scheduled'])
    .where('endsAt', '>', now())
    .$if(!personIds.includes(clientId), (query) => query.where('personId', 'in', personIds))
    .execute();
  return [...visits, ...calls];
}

export const isBusyAt = (busy: Interval[], { startsAt, endsAt }: { startsAt: number; endsAt: number }) =>
  busy.some(({ start, end }) => start < endsAt && end > startsAt);

/** Those times as a plan's `closed`. The client has gone by the time that the last buffer begins. */
export function closedBy({ lines }: VisitPlan, busy: Interval[]): Interval[] {
  const buffer = (lines.at(-1)?.buffer ?? 0) * MINUTE;
  return busy.map(({ start, end }) => ({ start: Math.min(start + buffer, end - 1), end }));
}
