import { dateOf, dayOf } from './time';

export const quickRanges = [
  'today',
  'yesterday',
  'last7Days',
  'last30Days',
  'thisMonth',
  'lastMonth',
  'lastQuarter',
  'thisYear',
  'lastYear',
] as const;
export type QuickRange = (typeof quickRanges)[number];

/** Both dates are included. */
export interface DateRange {
  fromDate: string;
  toDate: string;
}

/** How many days back reception can see the close. */
export const DAYS_OF_CLOSES = 7;

/** Twenty years. It only stops a mistyped year from asking for centuries of rows. */
const LONGEST_DAYS = 7305;

export function isDateRange({ fromDate, toDate }: DateRange): boolean {
  const days = dayOf(toDate) - dayOf(fromDate);
  return days >= 0 && days <= LONGEST_DAYS && fromDate >= '1970' && toDate < '3000';
}

export function datesOf(range: QuickRange, today: string): DateRange {
  const [day, year, month] = [dayOf(today), Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1];
  const firstOf = (monthOfYear: number) => dayOf(new Date(Date.UTC(year, monthOfYear)).toISOString());
  const quarter = month - (month % 3);
  const ends: Record<QuickRange, [number, number]> = {
    today: [day, day],
    yesterday: [day - 1, day - 1],
    last7Days: [day - 6, day],
    last30Days: [day - 29, day],
    thisMonth: [firstOf(month), day],
    lastMonth: [firstOf(month - 1), firstOf(month) - 1],
    lastQuarter: [firstOf(quarter - 3), firstOf(quarter) - 1],
    thisYear: [firstOf(0), day],
    lastYear: [firstOf(-12), firstOf(0) - 1],
  };
  const [first, last] = ends[range];
  return { fromDate: dateOf(first), toDate: dateOf(last) };
}
