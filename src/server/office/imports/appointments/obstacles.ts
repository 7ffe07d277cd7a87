import type { Remark } from '../../../../contract/desk/import-remarks';
import { OPEN_STATUSES } from '../../../../domain/booking-status';
import type { Interval } from '../../../../domain/time';
import { busyTimesOf } from '../../../clinic/calendar/busy-people';
import type { PromisedVisit, Visitor } from '../../../offerings/visits/imported';
import type { Work } from '../../../platform/context/context';
import { fromJson } from '../../../platform/json';

export const overlap = (a: Interval, b: Interval): boolean => a.start < b.end && b.start < a.end;

/**
 * What the provider has in the calendar meanwhile. A visit's buffer does not count, since the other system may
 * have had none. Nor does a reservation, since this visit was promised first.
 */
export async function entriesDuring({ db }: Work, visit: PromisedVisit) {
  const entries = await db
    .selectFrom('calendarEntries as entry')
    .leftJoin('bookings', 'bookings.id', 'entry.bookingId')
    .select(['entry.kind', 'bookings.reference', 'bookings.endsAt'])
    .where('entry.providerId', '=', visit.provider.key)
    .where('entry.endsAt', '>', visit.start)
    .where('entry.startsAt', '<', visit.end)
    .where('entry.kind', '!=', 'reservation')
    .orderBy('entry.startsAt')
    .execute();
  return entries.filter(({ endsAt }) => endsAt === null || endsAt > visit.start);
}

/** Whether this person has the service at this time already, perhaps because staff typed it in. */
export async function isBooked(
  { db }: Work,
  { start, service }: PromisedVisit,
  { client, personId }: Visitor,
) {
  const seats = await db
    .selectFrom('bookings')
    .innerJoin('attendees', 'attendees.bookingId', 'bookings.id')
    .select('serviceIds')
    .where((eb) => eb.and({ clientId: client.id, startsAt: start, personId }))
    .where('status', 'in', OPEN_STATUSES)
    .execute();
  return seats.some(({ serviceIds }) => fromJson(serviceIds).includes(service.key));
}

const CLASHES = { visit: 'clashVisit', consultation: 'clashCall', timeOff: 'clashTimeOff' } as const;

/** Why the visit cannot have its time. A provider's own calendar is no reason: it may be showing this very visit. */
export async function clashOf(
  work: Work,
  visit: PromisedVisit,
  { client, personId }: Visitor,
): Promise<Remark | undefined> {
  for (const { kind, reference } of await entriesDuring(work, visit)) {
    if (kind !== 'outside' && kind !== 'reservation')
      return { code: CLASHES[kind], values: { provider: visit.provider.name, reference: reference ?? '' } };
  }
  const busy = await busyTimesOf(work, client.id, [personId]);
  return busy.some((time) => overlap(time, visit)) ? { code: 'clashClient' } : undefined;
}
