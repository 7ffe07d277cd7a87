import { costsWhenLate, type Terms } from './cancellation';
import { DAY, HOUR } from './time';

/**
 * When to remind of a visit or a call, earliest first. With no hours set it is a day before, and also a day before
 * cancelling starts to cost something.
 */
export function reminderTimes(hours: number | number[] | undefined, start: number, terms?: Terms): number[] {
  const times =
    hours === undefined
      ? [start - DAY, ...(terms && costsWhenLate(terms) ? [terms.freeUntil - DAY] : [])]
      : [hours].flat().map((each) => start - each * HOUR);
  return [...new Set(times)].toSorted((a, b) => a - b);
}
