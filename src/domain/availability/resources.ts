import { type Interval, joined, MINUTE } from '../time';
import { type Timing, visitMinutes } from '../visit';

/** One line of a visit: its service, and the minutes that it takes. */
export type Part = [serviceId: string, minutes: number];

/** A room or a device, and when one of them is held. */
export interface Use extends Interval {
  key: string;
}

type Menu = readonly { key: string; needs: readonly string[] }[];

export const partsOfVisit = (lines: readonly (Timing & { id: string; quantity: number })[]): Part[] =>
  lines.map((line) => [line.id, visitMinutes([line])]);

/** As much of them as fits in so many minutes. */
export function partsWithin(parts: readonly Part[], most: number): Part[] {
  let left = most;
  return parts.flatMap(([id, minutes]): Part[] => {
    const kept = Math.min(minutes, left);
    left -= kept;
    return kept > 0 || minutes === 0 ? [[id, kept]] : [];
  });
}

/**
 * What a visit holds, each for its own line's part. A line that takes no time of its own happens at some point in
 * the others, and so holds what it needs throughout. With no `start`, times count from the visit's.
 */
export function usesOfParts(services: Menu, parts: readonly Part[], start = 0): Use[] {
  const whole = { start, end: parts.reduce((end, [, minutes]) => end + minutes * MINUTE, start) };
  const times = new Map<string, Interval[]>();
  let from = start;
  for (const [id, minutes] of parts) {
    const own = { start: from, end: from + minutes * MINUTE };
    for (const key of services.find((service) => service.key === id)?.needs ?? [])
      times.set(key, [...(times.get(key) ?? []), minutes > 0 ? own : whole]);
    from = own.end;
  }
  return [...times].flatMap(([key, all]) => joined(all).map((time) => ({ key, ...time })));
}

/** Visits that hold the same things at the same distances from their starts. */
export interface Holders {
  uses: readonly Use[];
  starts: readonly number[];
}

/**
 * The times, in order and within `span`, at which `count` or more of a resource are held. Counting minute by minute
 * costs a tenth of what sorting a busy month's visits would.
 */
export function timesAllHeld(holders: readonly Holders[], key: string, count: number, span: Interval) {
  const first = Math.floor(span.start / MINUTE);
  const minutes = Math.ceil(span.end / MINUTE) - first;
  const changes = new Int32Array(minutes + 1);
  for (const { uses, starts } of holders) {
    for (const use of uses.filter((each) => each.key === key)) {
      for (const start of starts) {
        const from = Math.max(0, Math.floor((start + use.start) / MINUTE) - first);
        const to = Math.min(minutes, Math.ceil((start + use.end) / MINUTE) - first);
        if (from >= to) continue;
        changes[from] = (changes[from] ?? 0) + 1;
        changes[to] = (changes[to] ?? 0) - 1;
      }
    }
  }

  const full: Interval[] = [];
  for (let minute = 0, held = 0, since = -1; minute <= minutes; minute++) {
    held += changes[minute] ?? 0;
    if (held >= count && minute < minutes) {
      if (since < 0) since = minute;
    } else if (since >= 0) {
      full.push({ start: (first + since) * MINUTE, end: (first + minute) * MINUTE });
      since = -1;
    }
  }
  return full;
}

/** The starts within `window` at which a visit would find none left for this use. */
export const startsBarredFor = (use: Use, count: number, holders: readonly Holders[], window: Interval) =>
  timesAllHeld(holders, use.key, count, {
    start: window.start + use.start,
    end: window.end - 1 + use.end,
  }).map(({ start, end }): Interval => ({ start: start - use.end + 1, end: end - use.start }));

/** Both lists are in order, and the intervals do not overlap. */
export function startsOutside(starts: number[], barred: readonly Interval[]): number[] {
  if (barred.length === 0) return starts;
  const kept: number[] = [];
  let next = 0;
  for (const start of starts) {
    let bar = barred[next];
    while (bar && bar.end <= start) bar = barred[++next];
    if (!bar || start < bar.start) kept.push(start);
  }
  return kept;
}
