import { dayOf } from '../time';

// Calendar dates are `YYYY-MM-DD` strings, which sort as they read and have no time zone.

export function isCalendarDate(date: string): boolean {
  // Parsing alone rolls February 30 into March.
  return /^(19|2\d)\d\d-\d\d-\d\d$/.test(date) && new Date(date).getUTCDate() === Number(date.slice(8));
}

export const daysBetween = (from: string, to: string): number => dayOf(to) - dayOf(from);

/** Whole years. Someone born on February 29 is a year older on March 1 when there is no leap day. */
export function ageOn(birthDate: string, today: string): number {
  const years = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return today.slice(5) < birthDate.slice(5) ? years - 1 : years;
}

export interface DateBoxes {
  year: string;
  month: string;
  day: string;
}

/** The answer that three boxes make. A half-typed date survives, so that a draft can bring it back. */
export function dateFromBoxes({ year, month, day }: DateBoxes): string {
  const parts = [year, month, day].map((part) => part.replaceAll('-', '').trim());
  if (parts.every((part) => part === '')) return '';
  return parts.map((part, index) => (index > 0 && /^\d$/.test(part) ? `0${part}` : part)).join('-');
}

export function boxesFromDate(date: string): DateBoxes {
  const [year = '', month = '', day = ''] = date.split('-');
  return { year, month, day };
}
