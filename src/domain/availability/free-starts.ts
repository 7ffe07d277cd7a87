import { type Interval, MINUTE } from '../time';
import { type Hours, openingsOf } from './hours';
import type { WallClock } from './wall-clock';

export interface Calendar {
  hours: Hours;
  /** In any order, and free to overlap. Travel to and from a stop is part of it. */
  busy: readonly Interval[];
}

export interface Search {
  clock: WallClock;
  /** Where starts may fall. */
  window: Interval;
  visitMinutes: number;
  intervalMinutes: number;
}

/**
 * The times, in order, at which a visit can start. Listing and booking both ask here, the second with a
 * window of one instant, so they cannot disagree.
 */
export function freeStarts(calendar: Calendar, search: Search): number[] {
  const { clock, window } = search;
  if (window.start >= window.end) return [];
  const length = search.visitMinutes * MINUTE;
  const step = search.intervalMinutes * MINUTE;
  const busy = calendar.busy.toSorted((a, b) => a.start - b.start);
  // The day before counts too, as its hours may run past midnight.
  const openings = openingsOf(calendar.hours, clock, clock.dayAt(window.start) - 1, clock.dayAt(window.end));

  const starts: number[] = [];
  let next = 0;
  let sweptTo = Number.NEGATIVE_INFINITY;
  let overlapping = false;
  for (const opening of openings) {
    if (opening.start <= sweptTo) {
      overlapping = true;
      next = 0;
    }
    const skipped = Math.max(0, Math.ceil((window.start - opening.start) / step));
    const last = Math.min(opening.end - length, window.end - 1);
    for (let start = opening.start + skipped * step; start <= last; start += step) {
      let obstacle = busy[next];
      while (obstacle && obstacle.end <= start) obstacle = busy[++next];
      if (!obstacle || obstacle.start >= start + length) starts.push(start);
      sweptTo = start;
    }
  }
  return overlapping ? mergeStarts([starts]) : starts;
}

/** Every start that is in any of the lists, once, in order. */
export function mergeStarts(lists: readonly (readonly number[])[]): number[] {
  const all = new Set<number>();
  for (const list of lists) for (const start of list) all.add(start);
  return [...all].sort((a, b) => a - b);
}
