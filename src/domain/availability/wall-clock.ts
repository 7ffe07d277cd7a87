import { tzOffset } from '@date-fns/tz';
import { DAY, dateOf, MINUTE } from '../time';

/** Converts between instants and one zone's wall-clock times. Days count from 1970-01-01. */
export interface WallClock {
  /** A time that occurs twice means the first. One that is skipped means just after the change. */
  instantAt(day: number, minutes?: number): number;
  dayAt(instant: number): number;
}

export function wallClock(timeZone: string): WallClock {
  const offsetAt = (instant: number) => tzOffset(timeZone, new Date(instant)) * MINUTE;

  // Asking Intl for an offset is slow, and on all but a few days of the year one answer serves the whole day.
  const dailyOffsets = new Map<number, number>();
  const offsetOn = (day: number) => {
    const offset = dailyOffsets.get(day) ?? offsetAt(day * DAY);
    dailyOffsets.set(day, offset);
    return offset;
  };

  return {
    instantAt(day, minutes = 0) {
      const wall = day * DAY + minutes * MINUTE;
      const wallDay = Math.floor(wall / DAY);
      const [before, after] = [offsetOn(wallDay - 1), offsetOn(wallDay + 2)];
      if (before === after || offsetAt(wall - before) === before) return wall - before;
      return offsetAt(wall - after) === after ? wall - after : wall - before;
    },
    dayAt: (instant) => Math.floor((instant + offsetAt(instant)) / DAY),
  };
}

/** The calendar date in a zone, as `YYYY-MM-DD`. */
export const dateAt = (instant: number, timeZone: string): string =>
  dateOf(wallClock(timeZone).dayAt(instant));
