import { tzOffset } from '@date-fns/tz';
import { wallClock } from './availability/wall-clock';
import { DAY, MINUTE } from './time';

/** The most visits that one series may have to come. */
export const MOST_VISITS = 26;
export const MOST_WEEKS = 26;

export function minuteOfDay(instant: number, timeZone: string): number {
  return Math.floor(instant / MINUTE + tzOffset(timeZone, new Date(instant))) % (DAY / MINUTE);
}

/** So many days after `from`, at the wall-clock time of `like`. On a night when the clocks go forward, it may not exist. */
export function daysLater(from: number, days: number, timeZone: string, like = from) {
  const clock = wallClock(timeZone);
  const minute = minuteOfDay(like, timeZone);
  const start = clock.instantAt(clock.dayAt(from) + days, minute);
  return { start, exists: minuteOfDay(start, timeZone) === minute };
}
