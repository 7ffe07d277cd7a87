import { fullTimes } from '../../../domain/availability/capacity';
import { freeStarts } from '../../../domain/availability/free-starts';
import { startsOutside } from '../../../domain/availability/resources';
import { bandFor, milesBetween } from '../../../domain/availability/travel';
import type { WallClock } from '../../../domain/availability/wall-clock';
import type { Provider } from '../../../domain/catalog/business-file';
import { dayOf, type Interval, MINUTE } from '../../../domain/time';
import { visitMinutes } from '../../../domain/visit';
import { locateZip } from '../../platform/adapters/zips/zips';
import type { CalendarRecords, Stops } from './calendar-records';
import { barredStarts } from './resources';
import type { VisitPlan } from './visit-plan';

/** The time that it takes to get between a stop in a provider's day and this visit. */
function travelTimes({ business, place }: VisitPlan): (stops: Stops) => number {
  const bands = business.callOuts?.bands ?? [];
  const known = new Map<string, number>();
  return ({ facility, zip }) => {
    if (zip === null || place.zip === '' || facility === place.id || bands.length === 0) return 0;
    let time = known.get(zip);
    if (time === undefined) {
      const [here, there] = [locateZip(place.zip), locateZip(zip)];
      const miles = here && there ? milesBetween(here, there) : Number.POSITIVE_INFINITY;
      time = (bandFor(bands, miles)?.minutes ?? 0) * MINUTE;
      known.set(zip, time);
    }
    return time;
  };
}

export function licensedUntil({ licenses }: Provider, state: string, clock: WallClock): number {
  const ends = licenses
    .filter((license) => license.state === state)
    .map(({ expires }) => (expires ? clock.instantAt(dayOf(expires) + 1) : Number.POSITIVE_INFINITY));
  return Math.max(...ends);
}

/** When nobody can give the visit: on a holiday, or while the facility is full. */
function closedTimes({ business, place, people }: VisitPlan, clock: WallClock, stops: Stops[]): Interval[] {
  const holidays = [...business.holidays, ...(place.facility?.holidays ?? [])]
    .map(dayOf)
    .map((day) => ({ start: clock.instantAt(day), end: clock.instantAt(day + 1) }));
  const capacity = place.facility?.capacity;
  if (!capacity) return holidays;
  const seatings = stops
    .filter(({ facility }) => facility === place.id)
    .flatMap((each) => each.times.map(({ start, end }) => ({ start, end, people: each.people })));
  return [...holidays, ...fullTimes(seatings, capacity, people)];
}

/** When, within the window, each provider of the plan could start the visit. */
export function providerStarts(
  plan: VisitPlan,
  clock: WallClock,
  window: Interval,
  { stops, holders, datedHours }: CalendarRecords,
): { provider: Provider; starts: number[] }[] {
  const { business, place, providers } = plan;
  const closed = [...closedTimes(plan, clock, stops), ...(plan.closed ?? [])];
  const barred = barredStarts(plan, holders, window);
  const travelTime = travelTimes(plan);
  const busyTimes = new Map<string, Interval[]>();
  for (const each of stops) {
    const gap = travelTime(each);
    const times = gap
      ? each.times.map(({ start, end }) => ({ start: start - gap, end: end + gap }))
      : each.times;
    busyTimes.set(each.providerId, (busyTimes.get(each.providerId) ?? closed).concat(times));
  }

  const { intervalMinutes } = business.scheduling;
  const minutes = visitMinutes(plan.lines);
  return providers.map((provider) => {
    const hours = { weekly: provider.hours[place.hoursKey] ?? [], dated: datedHours.get(provider.key) };
    const end = Math.min(window.end, licensedUntil(provider, place.state, clock));
    const search = { clock, intervalMinutes, visitMinutes: minutes, window: { start: window.start, end } };
    const starts = freeStarts({ hours, busy: busyTimes.get(provider.key) ?? closed }, search);
    return { provider, starts: startsOutside(starts, barred) };
  });
}
