import { TZDate } from '@date-fns/tz';
import { guard } from './spreadsheet-text';

/** A string is text, and stays text in a spreadsheet. A `value` is meant to be read as a number or a date. */
export type Cell = string | number | { value: string } | null | undefined;

export const amount = (cents: number | undefined): Cell =>
  cents === undefined ? null : { value: (cents / 100).toFixed(2) };

/** As a clock in that zone showed it. A spreadsheet does not take a time with an offset for a date. */
export const localTime = (instant: number, timeZone: string): Cell => ({
  value: new TZDate(instant, timeZone).toISOString().slice(0, 16).replace('T', ' '),
});

export function written(cell: Cell): string {
  if (typeof cell === 'string') return guard(cell);
  return typeof cell === 'number' ? String(cell) : (cell?.value ?? '');
}

/** Without the byte order mark, Excel garbles accents. Some spreadsheets also split at a bare semicolon or tab. */
export const CSV_OPTIONS = { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ } as const;
