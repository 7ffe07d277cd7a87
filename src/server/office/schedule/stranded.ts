import { sql } from 'kysely';
import { openingsOf } from '../../../domain/availability/hours';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import { DAY, dayOf } from '../../../domain/time';
import { holds, hoursKeyOf, scheduledCalls } from '../../clinic/calendar/dated-hours';
import { workplacesOf } from '../../clinic/calendar/place';
import { bookingsAtDesk } from '../../offerings/visits/desk-views';
import type { DeskScope } from '../../platform/api/endpoint';
import { fromJson } from '../../platform/json';

// Written out as their partial indexes have them: with parameters, SQLite would not use those.
const isToGive = sql<boolean>`bookings.status in ('requested', 'upcoming', 'inProgress')`;
const isTimeOff = sql<boolean>`time_off.kind = 'timeOff'`;

export const visitsWithClients = (scope: DeskScope) =>
  bookingsAtDesk(scope)
    .innerJoin('clients', 'clients.id', 'bookings.clientId')
    .selectAll('bookings')
    .select(['firstName', 'lastName'])
    .where(isToGive);

/** The time off and the changed days, still to come, of this business's providers. */
function absencesOf({ db, business, now }: DeskScope) {
  const providerIds = business.providers.map(({ key }) => key);
  return {
    timeOff: db.selectFrom('calendarEntries as timeOff').where(isTimeOff).where('timeOff.endsAt', '>', now()),
    changedDays: db
      .selectFrom('datedHours')
      .where('datedHours.providerId', 'in', providerIds)
      .where('date', '>=', dateAt(now() - 2 * DAY, business.timeZone)),
  };
}

type Appointment = { id: string; providerId: string; startsAt: number; endsAt: number };

/** Visits and calls that stayed booked when their provider's time was taken away. */
export async function strandedAppointments(scope: DeskScope) {
  const { business } = scope;
  if (business.providers.length === 0) return { visits: [], calls: [] };
  const absences = absencesOf(scope);
  const timeOff = await absences.timeOff.select(['providerId', 'startsAt', 'endsAt']).execute();
  const changedDays = await absences.changedDays.selectAll().execute();
  if (timeOff.length + changedDays.length === 0) return { visits: [], calls: [] };

  function isStranded(appointment: Appointment, hoursKey: string): boolean {
    const { providerId, startsAt, endsAt } = appointment;
    if (
      timeOff.some((off) => off.providerId === providerId && off.startsAt < endsAt && off.endsAt > startsAt)
    )
      return true;
    const provider = business.providers.find(({ key }) => key === providerId);
    const place = provider && workplacesOf(business, provider).find((each) => each.hoursKey === hoursKey);
    if (!place) return false;
    const clock = wallClock(place.timeZone);
    const day = clock.dayAt(startsAt);
    const theirs = changedDays.filter((each) => each.providerId === providerId && each.place === place.id);
    const dated = new Map(theirs.map(({ date, shifts }) => [dayOf(date), fromJson(shifts)]));
    return (
      dated.has(day) &&
      !holds(openingsOf({ weekly: place.weekly, dated }, clock, day - 1, day + 1), appointment)
    );
  }

  // A cross join fixes the order in SQLite, so that each search starts from the few absences.
  const inTimeOff = absences.timeOff
    .crossJoin('calendarEntries as entry')
    .select('entry.bookingId')
    .whereRef('entry.providerId', '=', 'timeOff.providerId')
    .whereRef('entry.endsAt', '>', 'timeOff.startsAt')
    .whereRef('entry.startsAt', '<', 'timeOff.endsAt')
    .where('entry.bookingId', 'is not', null);
  const onChangedDays = absences.changedDays
    .crossJoin('bookings')
    .select('bookings.id as bookingId')
    .whereRef('bookings.localDate', '=', 'datedHours.date')
    .whereRef('bookings.providerId', '=', 'datedHours.providerId')
    .where(isToGive);
  const visits = await visitsWithClients(scope)
    .where('bookings.id', 'in', inTimeOff.unionAll(onChangedDays))
    .where('bookings.status', '!=', 'inProgress')
    .where('endsAt', '>', scope.now())
    .execute();
  const calls = await scheduledCalls(scope).execute();

  return {
    visits: visits.filter((visit) => isStranded(visit, hoursKeyOf(visit))),
    calls: calls.filter((call) => isStranded(call, VIRTUAL)),
  };
}
