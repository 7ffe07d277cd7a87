import { DAY, type Interval, MINUTE } from '../time';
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

/** They mostly come in order, and seeing that costs far less than a sort. */
function inOrder(intervals: readonly Interval[]): readonly Interval[] {
  let latest = Number.NEGATIVE_INFINITY;
  for (const { start } of intervals) {
    if (start < latest) return intervals.toSorted((a, b) => a.start - b.start);
    latest = start;
  }
  return intervals;
}

/**
 * The stretches, in order, through which starts step, each with the time by which its visits must end. Hours
 * that never close have no opening to step from. So from an opening's third day on, steps begin anew at each
 * midnight, and a start does not depend on which days were asked for.
 */
function* runsOfStarts(hours: Hours, { clock, window, visitMinutes }: Search) {
  // An opening that is cut short here still reaches the window on its third day or later.
  const firstDay = clock.dayAt(window.start) - 2;
  const lastDay = clock.dayAt(window.end + visitMinutes * MINUTE);
  for (const { start: opens, end: closes } of openingsOf(hours, clock, firstDay, lastDay)) {
    let start = opens;
    if (closes - opens > DAY) {
      for (let day = clock.dayAt(opens) + 2; clock.instantAt(day) < closes; day++) {
        yield { start, end: clock.instantAt(day), closes };
        start = clock.instantAt(day);
      }
    }
    yield { start, end: closes, closes };
  }
}

/**
 * The times, in order, at which a visit can start. Listing and booking both ask here, the second with a
 * window of one instant, so they cannot disagree.
 */
export function freeStarts(calendar: Calendar, search: Search): number[] {
  const { window } = search;
  if (window.start >= window.end) return [];
  const length = search.visitMinutes * MINUTE;
  const step = search.intervalMinutes * MINUTE;
  const busy = inOrder(calendar.busy);

  const starts: number[] = [];
  let next = 0;
  for (const { start: from, end: until, closes } of runsOfStarts(calendar.hours, search)) {
    const skipped = Math.max(0, Math.ceil((window.start - from) / step));
    const last = Math.min(closes - length, until - 1, window.end - 1);
    for (let start = from + skipped * step; start <= last; ) {
      let obstacle = busy[next];
      while (obstacle && obstacle.end <= start) obstacle = busy[++next];
      if (obstacle && obstacle.start < start + length) {
        start += Math.ceil((obstacle.end - start) / step) * step;
      } else {
        starts.push(start);
        start += step;
      }
    }
  }
  return starts;
}

/** Every start that is in any of the lists, once, in order. */
export function mergeStarts(lists: readonly (readonly number[])[]): number[] {
  // A typed array sorts natively, several times faster than a set or a comparison function would.
  const sorted = new Float64Array(([] as number[]).concat(...lists)).sort();
  const starts: number[] = [];
  let latest = Number.NaN;
  for (const start of sorted) {
    if (start !== latest) starts.push(start);
    latest = start;
  }
  return starts;
}
