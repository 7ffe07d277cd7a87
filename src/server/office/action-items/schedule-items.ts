import { sql } from 'kysely';
import type { ActionItem } from '../../../contract/desk/action-items';
import { openingsOf } from '../../../domain/availability/hours';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import { VIRTUAL } from '../../../domain/catalog/virtual-care';
import { DAY, dayOf, HOUR } from '../../../domain/time';
import { holds, hoursKeyOf, scheduledCalls } from '../../clinic/calendar/dated-hours';
import { workplacesOf } from '../../clinic/calendar/place';
import { fullName } from '../../clinic/clients/clients';
import { bookingsAtDesk } from '../../offerings/visits/desk-views';
import type { DeskScope } from '../../platform/api/endpoint';
import { fromJson } from '../../platform/json';
import { bookingOf, itemOf, LOOK_BACK } from './item';

/** Time for a visit to run over, and for its provider to get back to the desk. */
const GRACE = 2 * HOUR;
const MOST_ITEMS = 500;

// Written out as their partial indexes have them: with parameters, SQLite would not use those.
const isToGive = sql<boolean>`bookings.status in ('requested', 'upcoming', 'inProgress')`;
const isTimeOff = sql<boolean>`time_off.kind = 'timeOff'`;

const visitsWithClients = (scope: DeskScope) =>
  bookingsAtDesk(scope)
    .innerJoin('clients', 'clients.id', 'bookings.clientId')
    .selectAll('bookings')
    .select(['firstName', 'lastName'])
    .where(isToGive);

/** Completing a visit is what charges for it. A request that nobody decides on lapses by itself. */
async function unclosedVisits(scope: DeskScope): Promise<ActionItem[]> {
  const now = scope.now();
  const date = (instant: number) => dateAt(instant, scope.business.timeZone);
  const visits = await visitsWithClients(scope)
    .where('localDate', '>', date(now - LOOK_BACK))
    .where('localDate', '<=', date(now + DAY))
    .where('bookings.status', '!=', 'requested')
    .where('endsAt', '<=', now - GRACE)
    .orderBy('localDate', 'desc')
    .limit(MOST_ITEMS)
    .execute();
  return visits.map((visit) =>
    itemOf('visitNotClosed', `${visit.id} ${visit.startsAt}`, {
      since: visit.endsAt,
      name: fullName(visit),
      amount: fromJson(visit.bill).due || null,
      booking: bookingOf(visit),
    }),
  );
}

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
async function strandedAppointments(scope: DeskScope): Promise<ActionItem[]> {
  const { business } = scope;
  if (business.providers.length === 0) return [];
  const absences = absencesOf(scope);
  const timeOff = await absences.timeOff.select(['providerId', 'startsAt', 'endsAt']).execute();
  const changedDays = await absences.changedDays.selectAll().execute();
  if (timeOff.length + changedDays.length === 0) return [];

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

  const item = (
    kind: ActionItem['kind'],
    each: (typeof visits | typeof calls)[number],
    link: Partial<ActionItem>,
  ) =>
    itemOf(kind, `${each.id} ${each.providerId} ${each.startsAt}`, {
      since: each.createdAt,
      name: fullName(each),
      ...link,
    });
  return [
    ...visits
      .filter((visit) => isStranded(visit, hoursKeyOf(visit)))
      .map((visit) => item('visitInTimeOff', visit, { booking: bookingOf(visit) })),
    ...calls
      .filter((call) => isStranded(call, VIRTUAL))
      .map((call) => item('callInTimeOff', call, { call: bookingOf(call) })),
  ];
}

export const scheduleItems = async (scope: DeskScope): Promise<ActionItem[]> => [
  ...(await unclosedVisits(scope)),
  ...(await strandedAppointments(scope)),
];
