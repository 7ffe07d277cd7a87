import { fullTimes } from '../../../domain/availability/capacity';
import type { Calendar } from '../../../domain/availability/free-starts';
import type { Shift } from '../../../domain/availability/hours';
import { bandFor, milesBetween } from '../../../domain/availability/travel';
import type { WallClock } from '../../../domain/availability/wall-clock';
import { DAY, dateOf, dayOf, type Interval, MINUTE } from '../../../domain/time';
import { visitMinutes } from '../../../domain/visit';
import { locateZip } from '../../adapters/zips/zips';
import type { Provider } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { CalendarEntryRow } from '../../db/tables';
import type { VisitPlan } from './visit-plan';

/** What does not count as busy: a client's own reservation, and what is being moved. */
export interface Overlooking {
  clientId?: string | undefined;
  bookingId?: string | undefined;
  consultationId?: string | undefined;
}

type Stop = Pick<CalendarEntryRow, 'facility' | 'zip'>;

/** The time that it takes to get between a stop in a provider's day and this visit. */
function travelTimes({ business, place }: VisitPlan): (stop: Stop) => number {
  const bands = business.callOuts?.bands ?? [];
  const here = locateZip(place.zip);
  const known = new Map<string, number>();
  return ({ facility, zip }) => {
    if (zip === null || place.zip === '' || facility === place.id || bands.length === 0) return 0;
    let time = known.get(zip);
    if (time === undefined) {
      const there = locateZip(zip);
      const miles = here && there ? milesBetween(here, there) : Number.POSITIVE_INFINITY;
      time = (bandFor(bands, miles)?.minutes ?? 0) * MINUTE;
      known.set(zip, time);
    }
    return time;
  };
}

async function entriesNear({ db, now }: Work, plan: VisitPlan, window: Interval, overlooking: Overlooking) {
  const longestTravel =
    Math.max(0, ...(plan.business.callOuts?.bands ?? []).map(({ minutes }) => minutes)) * MINUTE;
  const entries = await db
    .selectFrom('calendarEntries')
    .select([
      'providerId',
      'startsAt as start',
      'endsAt as end',
      'facility',
      'zip',
      'people',
      'clientId',
      'bookingId',
      'consultationId',
    ])
    .where('endsAt', '>', window.start - longestTravel)
    .where('startsAt', '<', window.end + visitMinutes(plan.lines) * MINUTE + longestTravel)
    .where((eb) => eb.or([eb('expiresAt', 'is', null), eb('expiresAt', '>', now())]))
    .where((eb) =>
      eb.or([
        eb(
          'providerId',
          'in',
          plan.providers.map(({ key }) => key),
        ),
        ...(plan.place.facility?.capacity ? [eb('facility', '=', plan.place.id)] : []),
      ]),
    )
    .execute();
  return entries.filter(
    (entry) =>
      !(['clientId', 'bookingId', 'consultationId'] as const).some((key) => entry[key] === overlooking[key]),
  );
}

async function datedHoursNear({ db }: Work, { place }: VisitPlan, window: Interval) {
  const rows = await db
    .selectFrom('datedHours')
    .selectAll()
    .where('place', '=', place.id)
    .where('date', '>=', dateOf(Math.floor(window.start / DAY) - 2))
    .where('date', '<=', dateOf(Math.floor(window.end / DAY) + 1))
    .execute();
  const byProvider = new Map<string, Map<number, Shift[]>>();
  for (const { providerId, date, shifts } of rows) {
    byProvider.set(providerId, (byProvider.get(providerId) ?? new Map()).set(dayOf(date), fromJson(shifts)));
  }
  return byProvider;
}

/** The calendar of each provider who may give the visit, in two queries however many they are. */
export async function loadCalendars(
  work: Work,
  plan: VisitPlan,
  clock: WallClock,
  window: Interval,
  overlooking: Overlooking,
): Promise<(Calendar & { provider: Provider })[]> {
  const { business, place, providers } = plan;
  if (providers.length === 0 || window.start >= window.end) return [];
  const entries = await entriesNear(work, plan, window, overlooking);
  const datedHours = await datedHoursNear(work, plan, window);

  const capacity = place.facility?.capacity;
  const closed = [
    ...business.holidays
      .map(dayOf)
      .map((day) => ({ start: clock.instantAt(day), end: clock.instantAt(day + 1) })),
    ...(capacity
      ? fullTimes(
          entries.filter(({ facility }) => facility === place.id),
          capacity,
          plan.people,
        )
      : []),
  ];

  const calendars = new Map(
    providers.map((provider) => [
      provider.key,
      {
        provider,
        hours: { weekly: provider.hours[place.hoursKey] ?? [], dated: datedHours.get(provider.key) },
        busy: [...closed],
      },
    ]),
  );
  const travelTime = travelTimes(plan);
  for (const entry of entries) {
    const gap = travelTime(entry);
    calendars.get(entry.providerId)?.busy.push({ start: entry.start - gap, end: entry.end + gap });
  }
  return [...calendars.values()];
}
