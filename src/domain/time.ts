export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** From `start` up to, and not including, `end`. */
export interface Interval {
  start: number;
  end: number;
}

/** A calendar date, `YYYY-MM-DD`, as days since 1970-01-01. */
export const dayOf = (date: string): number => Date.parse(date) / DAY;

export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);
