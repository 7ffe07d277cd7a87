import type { ImportChoices } from '../../../contract/desk/imports';
import { isCalendarDate } from '../../../domain/forms/calendar-date';
import { languages } from '../../../domain/language';
import { wordsOf } from '../../../domain/slug';
import { dateOf, dayOf } from '../../../domain/time';
import { dropCell, ifBrief, refuseCell, unanimous } from './cells';
import type { Table } from './table';

export type DateOrder = NonNullable<ImportChoices['dateOrder']>;

const monthNames = Array.from({ length: 12 }, (_, month) =>
  languages.map((language) =>
    wordsOf(new Date(Date.UTC(2000, month)).toLocaleDateString(language, { month: 'long', timeZone: 'UTC' })),
  ),
);

function monthNamed(word: string): number | undefined {
  const fits = (names: string[]) => word.length >= 3 && names.some((name) => name.startsWith(word));
  return monthNames.filter(fits).length === 1 ? monthNames.findIndex(fits) + 1 : undefined;
}

const TIME = /[T ]+\d{1,2}:\d\d(:\d\d(\.\d+)?)? ?([ap]m)? ?(Z|UTC|[+-]\d\d(:?\d\d)?)?$/i;
const FILLER = /^(of|de|del|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?)$/;
const YEAR_LAST = /^(\d\d?) (\d\d?) (\d{4}|\d\d)$/;
const SPREADSHEET_DAY_ZERO = dayOf('1899-12-30');

/** The date's numbers and month name, with one space between each. */
const partsOf = (written: string) =>
  wordsOf(ifBrief(written).normalize('NFKC').replace(TIME, ''))
    .replace(/(\d)(?:st|nd|rd|th|er|o)\b/g, '$1')
    .replace(/(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/g, ' ')
    .split(' ')
    .filter((word) => !FILLER.test(word))
    .join(' ');

/** The order, if this date can be read in just one: 24/03/1990 has its day first. */
export function dateOrderIn(written: string): DateOrder | undefined {
  const [, first = 0, second = 0] = (YEAR_LAST.exec(partsOf(written)) ?? []).map(Number);
  if (first > 12 === second > 12 || Math.max(first, second) > 31) return undefined;
  return first > 12 ? 'dmy' : 'mdy';
}

type Figures = [year: string | undefined, month: string | number | undefined, day: string | undefined];

function figuresOf(parts: string, order: DateOrder | undefined): Figures {
  const [first, second, third, ...more] = parts.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1 $2 $3').split(' ');
  if (!first || !second || !third || more.length > 0) return [undefined, undefined, undefined];
  if (/^\d{4}$/.test(first)) return [first, monthNamed(second) ?? second, third];
  if (monthNamed(first)) return [third, monthNamed(first), second];
  if (monthNamed(second)) return [third, monthNamed(second), first];

  const own = dateOrderIn(parts);
  if (own && order && own !== order) {
    refuseCell(own === 'dmy' ? 'dayFirst' : 'monthFirst');
  }
  if (!own && !order && Number(first) !== Number(second) && Math.max(Number(first), Number(second)) <= 12) {
    refuseCell('dateOrderOpen');
  }
  return (own ?? order) === 'dmy' ? [third, second, first] : [third, first, second];
}

function dateIn(written: string, order: DateOrder | undefined, today: string): string {
  // A spreadsheet counts days. Four digits are more likely a year.
  if (/^\d{5}(\.\d+)?$/.test(written)) return dateOf(SPREADSHEET_DAY_ZERO + Math.floor(Number(written)));
  const [year = '', month = '', day = ''] = figuresOf(partsOf(written), order);
  const rest = `-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (year.length !== 2) return year + rest;
  return `20${year}${rest}` <= today ? `20${year}${rest}` : `19${year}${rest}`;
}

/** As `YYYY-MM-DD`. A year of two digits is the latest that is not after `latest`. */
export function readDate(written: string, order: DateOrder | undefined, latest = '2099-12-31'): string {
  const date = dateIn(written, order, latest);
  return isCalendarDate(date) ? date : refuseCell('notDate');
}

/** The order that a column's own dates show, if they agree. */
export async function dateOrderOf<Field extends string>(table: Table<Field>, field: Field) {
  if (!table.headingOf(field)) return undefined;
  const seen = new Set<DateOrder | undefined>();
  for await (const row of table.rows()) seen.add(dateOrderIn(row.text(field)));
  return unanimous(seen);
}

/** `0000-09-21`, `--09-21`, `9/21` or `Sep 21`. Apple's contacts write 1604 for a year that they were not told. */
function lacksYear(written: string): boolean {
  const parts = partsOf(written).split(' ');
  if (parts.some((part) => /^(0000|0001|1604)$/.test(part))) return true;
  return parts.length === 2 && parts.every((part) => /^\d\d?$/.test(part) || monthNamed(part));
}

export function readBirthDate(written: string, order: DateOrder | undefined, today: string): string {
  if (lacksYear(written)) dropCell('noYear');
  const date = readDate(written, order, today);
  return date >= '1900' && date <= today ? date : refuseCell('birthDateRange');
}
