import type { MonthOfTimes } from '../../../contract/availability';
import { mergeStarts } from '../../../domain/availability/free-starts';
import { wallClock } from '../../../domain/availability/wall-clock';
import type { Provider } from '../../../domain/catalog/business-file';
import { DAY, dateOf, dayOf, type Interval, MINUTE } from '../../../domain/time';
import type { Work } from '../../platform/context/context';
import { refuse } from '../../platform/refusal';
import { type Overlooking, readCalendarRecords } from './calendar-records';
import { providerStarts } from './provider-starts';
import type { VisitPlan } from './visit-plan';

/** Most providers are free within this, which spares reading their calendars up to the horizon. */
const SOON = 14 * DAY;

/** The free times for one visit. Minimum notice counts from `askedAt`. */
export function freeTimes(work: Work, plan: VisitPlan, overlooking: Overlooking, askedAt = work.now()) {
  const { noticeMinutes, horizonDays } = plan.business.scheduling;
  const clock = wallClock(plan.place.timeZone);
  const lastDay = clock.dayAt(work.now()) + horizonDays;
  const bookable = {
    start: Math.max(askedAt + noticeMinutes * MINUTE, work.now() + 1),
    end: Math.min(clock.instantAt(lastDay + 1), (plan.latestStart ?? Number.POSITIVE_INFINITY) + 1),
  };

  async function within(asked: Interval, providers = plan.providers) {
    const window = { start: Math.max(asked.start, bookable.start), end: Math.min(asked.end, bookable.end) };
    if (providers.length === 0 || window.start >= window.end) return [];
    const theirs = { ...plan, providers };
    return providerStarts(
      theirs,
      clock,
      window,
      await readCalendarRecords(work, theirs, window, overlooking),
    );
  }

  /** The first free time of each provider who has one, or of enough of them to know the earliest. */
  async function firstStarts(from: number, wanted: 'each' | 'earliest'): Promise<Map<Provider, number>> {
    const firsts = new Map<Provider, number>();
    for (const window of [
      { start: from, end: from + SOON },
      { start: from + SOON, end: bookable.end },
    ]) {
      const waiting = plan.providers.filter((provider) => !firsts.has(provider));
      for (const { provider, starts } of await within(window, waiting)) {
        if (starts[0] !== undefined) firsts.set(provider, starts[0]);
      }
      if (wanted === 'earliest' && firsts.size > 0) break;
    }
    return firsts;
  }

  async function earliestFrom(from: number): Promise<number | null> {
    const firsts = await firstStarts(Math.max(from, bookable.start), 'earliest');
    return firsts.size > 0 ? Math.min(...firsts.values()) : null;
  }

  async function providersAt(start: number): Promise<Provider[]> {
    const calendars = await within({ start, end: start + 1 });
    return calendars.filter(({ starts }) => starts.length > 0).map(({ provider }) => provider);
  }

  return {
    providersAt,

    startsWithin: async (asked: Interval) => mergeStarts((await within(asked)).map(({ starts }) => starts)),
    nextStarts: () => firstStarts(bookable.start, 'each'),

    /** Days and months are those of `timeZone`. */
    async inMonth(asked: string | undefined, timeZone = plan.place.timeZone): Promise<MonthOfTimes> {
      const shown = wallClock(timeZone);
      const month = asked ?? dateOf(shown.dayAt((await earliestFrom(0)) ?? bookable.start)).slice(0, 7);
      const first = dayOf(`${month}-01`);
      const end = shown.instantAt(dayOf(`${dateOf(first + 31).slice(0, 7)}-01`));
      const free = await within({ start: shown.instantAt(first), end });
      return {
        timeZone,
        month,
        firstDay: dateOf(shown.dayAt(bookable.start)),
        lastDay: dateOf(shown.dayAt(bookable.end - 1)),
        starts: mergeStarts(free.map(({ starts }) => starts)),
        nextStart: await earliestFrom(end),
      };
    },

    /** Someone who is free to start then. Hold `locksFor(plan)`, or the answer may be stale at once. */
    async providerAt(start: number, preferredId?: string): Promise<Provider> {
      const free = await providersAt(start);
      return free.find(({ key }) => key === preferredId) ?? free[0] ?? refuse('time.taken');
    },
  };
}
