import { dayOf } from '../time';

/** A run of days. `last` is empty for a single one. */
export type Closure = { first: string; last: string };

export function closuresOf(dates: string[]): Closure[] {
  const closures: Closure[] = [];
  for (const date of dates.toSorted()) {
    const before = closures.at(-1);
    if (before && dayOf(date) - dayOf(before.last || before.first) === 1) before.last = date;
    else closures.push({ first: date, last: '' });
  }
  return closures;
}
