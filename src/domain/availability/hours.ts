import { type Interval, joined } from '../time';
import type { WallClock } from './wall-clock';

/** Minutes after midnight. `closes` is above 1440 for hours that run into the next day. */
export interface Shift {
  opens: number;
  closes: number;
}

export interface Hours {
  /** Seven lists, Monday first, each in order. */
  weekly: readonly (readonly Shift[])[];
  /** Days whose shifts replace the weekly ones. */
  dated?: ReadonlyMap<number, readonly Shift[]> | undefined;
}

/** 1970-01-01 was a Thursday. */
export const weekdayOf = (day: number) => (day + 3) % 7;

export const shiftsOn = ({ weekly, dated }: Hours, day: number): readonly Shift[] =>
  dated?.get(day) ?? weekly[weekdayOf(day)] ?? [];

/** The stretches of real time, in order, that the shifts of these days cover. Shifts that meet are one. */
export function openingsOf(hours: Hours, clock: WallClock, firstDay: number, lastDay: number): Interval[] {
  const openings: Interval[] = [];
  for (let day = firstDay; day <= lastDay; day++) {
    for (const shift of shiftsOn(hours, day)) {
      const start = clock.instantAt(day, shift.opens);
      const end = clock.instantAt(day, shift.closes);
      if (end > start) openings.push({ start, end });
    }
  }
  return joined(openings);
}
