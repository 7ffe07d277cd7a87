import type { RequestOf } from '../../../contract/call';
import type { getCalendar } from '../../../contract/desk/calendar';
import { weekdayOf } from '../../../domain/availability/hours';
import { wallClock } from '../../../domain/availability/wall-clock';
import { dateOf, dayOf } from '../../../domain/time';
import { workplacesOf } from '../../clinic/calendar/place';
import type { DeskScope } from '../../platform/api/endpoint';
import { digestOf } from '../../platform/tokens';
import { bookingsWithin, closedOn } from './day';

/** The days that are asked for, and the real time that they cover. */
export function rangeOf({ business, now }: DeskScope, { date, view }: RequestOf<typeof getCalendar>) {
  const clock = wallClock(business.timeZone);
  const asked = date ? dayOf(date) : clock.dayAt(now());
  const [first, count] = view === 'week' ? [asked - weekdayOf(asked), 7] : [asked, 1];
  const days = Array.from({ length: count }, (_, index) => first + index).map((day) => ({
    date: dateOf(day),
    start: clock.instantAt(day),
    end: clock.instantAt(day + 1),
    isHoliday: business.holidays.includes(dateOf(day)),
    closedPlaces: closedOn(business, dateOf(day)).map(({ name }) => name),
  }));
  return { days, start: clock.instantAt(first), end: clock.instantAt(first + count) };
}

export type Range = ReturnType<typeof rangeOf>;

/** Enough of each visit to tell that it, or one of its marks, has changed. Nothing is decrypted. */
const signsOfVisits = (scope: DeskScope, range: Range) =>
  bookingsWithin(scope, range)
    .select(['id', 'status', 'sequence', 'providerId', 'startsAt', 'partyText'])
    .select(['isAttending', 'arrivedAt', 'setOffAt', 'needsCard', 'method', 'collectible'])
    .select(({ selectFrom, fn }) => [
      selectFrom('paymentAttempts')
        .select(fn.countAll().as('n'))
        .whereRef('subjectId', '=', 'bookings.id')
        .as('payments'),
      selectFrom('formRecords')
        .select(fn.countAll().as('n'))
        .whereRef('formRecords.clientId', '=', 'bookings.clientId')
        .as('forms'),
      selectFrom('clientNotes')
        .select(fn.countAll().as('n'))
        .whereRef('clientNotes.clientId', '=', 'bookings.clientId')
        .as('notes'),
    ])
    .execute();

/** The light rows behind a calendar, and their digest. */
export async function glanceAt(scope: DeskScope, range: Range) {
  const { db, business, now } = scope;
  const { start, end, days } = range;
  const providerIds = ['', ...business.providers.map(({ key }) => key)];
  const placeIds = business.providers.flatMap((each) => workplacesOf(business, each).map(({ id }) => id));
  const signs = await signsOfVisits(scope, range);
  const entries = await db
    .selectFrom('calendarEntries')
    .select([
      'kind',
      'providerId',
      'startsAt as start',
      'endsAt as end',
      'note',
      'bookingId',
      'consultationId',
    ])
    .where('providerId', 'in', providerIds)
    .where('endsAt', '>', start)
    .where('startsAt', '<', end)
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now()))
    .orderBy('id')
    .execute();
  const calls = await db
    .selectFrom('consultations')
    .innerJoin('clients', 'clients.id', 'consultations.clientId')
    .select(['consultations.id', 'providerId', 'startsAt as start', 'endsAt as end', 'firstName', 'lastName'])
    .where('businessId', '=', business.code)
    .where('consultations.status', '=', 'scheduled')
    .where('startsAt', '>=', start)
    .where('startsAt', '<', end)
    .orderBy('consultations.id')
    .execute();
  const datedHours = await db
    .selectFrom('datedHours')
    .selectAll()
    .where('place', 'in', ['', ...new Set(placeIds)])
    .where(
      'date',
      'in',
      days.map(({ date }) => date),
    )
    .orderBy('date')
    .orderBy('place')
    .orderBy('providerId')
    .execute();
  const stamp = digestOf(JSON.stringify([start, signs, entries, calls, datedHours])).slice(0, 16);
  return { entries, calls, datedHours, stamp };
}

export type Glance = Awaited<ReturnType<typeof glanceAt>>;
