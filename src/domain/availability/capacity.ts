import type { Interval } from '../time';

export interface Seating extends Interval {
  people: number;
}

/** The times, in order, at which a facility has no room for a party of this size. */
export function fullTimes(seatings: readonly Seating[], capacity: number, party: number): Interval[] {
  if (party > capacity) return [{ start: Number.NEGATIVE_INFINITY, end: Number.POSITIVE_INFINITY }];

  const changes = seatings
    .flatMap(({ start, end, people }) => [
      { at: start, by: people },
      { at: end, by: -people },
    ])
    // Those who leave at an instant make room for those who arrive at it.
    .sort((a, b) => a.at - b.at || a.by - b.by);

  const full: Interval[] = [];
  let seated = 0;
  let fullSince: number | null = null;
  for (const { at, by } of changes) {
    seated += by;
    if (seated + party > capacity) {
      fullSince ??= at;
    } else if (fullSince !== null) {
      full.push({ start: fullSince, end: at });
      fullSince = null;
    }
  }
  return full;
}
