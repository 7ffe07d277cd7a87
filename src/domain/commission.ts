import type { Bill } from './pricing/bill';
import { percentOf } from './pricing/cents';
import { dateOf, dayOf } from './time';

export type Rate = { percent: number } | { amount: number };

/** What a commission is worked out from. */
export interface Takings {
  /** The money that the business has kept, less tip, tax and travel. */
  kept: number;
  /** What that would be with everything paid and nothing refunded. */
  full: number;
  /** How many times a fixed sum is earned. */
  times: number;
}

/** A fixed sum shrinks in step with the money that is kept, and never exceeds it. */
export function commissionOn(rate: Rate, { kept, full, times }: Takings): number {
  if (kept <= 0) return 0;
  if ('percent' in rate) return percentOf(kept, rate.percent);
  return Math.min(kept, Math.round((rate.amount * times * kept) / Math.max(full, kept)));
}

/** A refund comes off the services first. A cancellation fee has no tip in it, and `feePercent` of the travel. */
export function takingsOfVisit(
  { due, tip, tax = 0, travelFee }: Pick<Bill, 'due' | 'tip' | 'tax' | 'travelFee'>,
  paid: number,
  feePercent?: number,
): Takings {
  const extras = feePercent === undefined ? tip + tax + travelFee : percentOf(travelFee, feePercent);
  return { kept: Math.max(0, paid - extras), full: due - tip - tax - travelFee, times: 1 };
}

const LONGEST_REPORT_DAYS = 731;
const MOST_DAILY_PERIODS = 62;

export function isReportRange(from: string, to: string): boolean {
  const days = dayOf(to) - dayOf(from);
  return days >= 0 && days <= LONGEST_REPORT_DAYS;
}

/** Each date of a short range, or each month (`YYYY-MM`) of a long one. */
export function periodsOf(from: string, to: string): string[] {
  const length = dayOf(to) - dayOf(from) + 1;
  const dates = Array.from({ length }, (_, index) => dateOf(dayOf(from) + index));
  return length <= MOST_DAILY_PERIODS ? dates : [...new Set(dates.map((date) => date.slice(0, 7)))];
}
