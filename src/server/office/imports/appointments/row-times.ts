import type { ImportChoices } from '../../../../contract/desk/imports';
import { languages } from '../../../../domain/language';
import { wordsOf } from '../../../../domain/slug';
import { dayOf, HOUR, MINUTE } from '../../../../domain/time';
import { type DateOrder, dateOrderIn, readDate } from '../birth-date';
import { CellError, refuseCell, unanimous } from '../cells';
import { readDuration, unitNamedIn } from '../duration';
import type { Row } from '../table';
import type { Field } from './layout';
import { instantIn, readTime, type WrittenTime, type Zone } from './times';

/** An end that is earlier on the clock than its start is after midnight, unless that makes the visit this long. */
const LONGEST_OVERNIGHT = 8 * HOUR;
const LEAST_BARE_MINUTES = 5;

const weekdays = new Set(
  languages.flatMap((language) =>
    Array.from({ length: 7 }, (_, day) =>
      wordsOf(new Date(2000, 0, day).toLocaleDateString(language, { weekday: 'long' })),
    ),
  ),
);

const withoutWeekday = (date: string) =>
  date.replace(/^[\p{L}-]+/u, (word) => (weekdays.has(wordsOf(word)) ? '' : word));

/** The order that the file's own dates show, if they agree. */
export function dateOrderOfRows(rows: Row<Field>[]): DateOrder | undefined {
  function orderIn(text: string) {
    try {
      return dateOrderIn(withoutWeekday(readTime(text, 'UTC').date));
    } catch (error) {
      if (error instanceof CellError) return undefined;
      throw error;
    }
  }
  return unanimous(rows.flatMap((row) => [orderIn(row.text('start')), orderIn(row.text('date'))]));
}

type Moment = Omit<WrittenTime, 'date'> & { day?: number };

const readMoment = (row: Row<Field>, field: Field, order: DateOrder | undefined, home: string) =>
  row.read(field, (text): Moment => {
    const { date, ...time } = readTime(text, home);
    if (field !== 'date' && /^\d{1,4}$/.test(date)) refuseCell('notTime');
    // Some reports give a bare time of day a spreadsheet's day zero.
    const hasDate = date !== '' && !/1899|1900/.test(date);
    return { ...time, ...(hasDate && { day: dayOf(readDate(withoutWeekday(date), order)) }) };
  });

export type Start = Moment & { day: number; minutes: number };

/** From one cell or two. Undefined for a row with a mistake. */
export function readStart(row: Row<Field>, order: DateOrder | undefined, home: string): Start | undefined {
  const before = row.mistakes.length;
  const start = readMoment(row, 'start', order, home);
  const isWhole = start?.day !== undefined && start.minutes !== undefined;
  const { day, minutes, ...rest } = isWhole ? start : { ...readMoment(row, 'date', order, home), ...start };
  if (row.mistakes.length > before) return undefined;
  if (day !== undefined && minutes !== undefined) return { ...rest, day, minutes };
  row.mistakes.push({ code: 'noStart' });
  return undefined;
}

export interface Reading {
  order: DateOrder | undefined;
  unit: ImportChoices['durationUnit'];
  /** The clock of a time that names none. */
  zone: Zone;
  home: string;
}

export const durationUnitOf = (choices: ImportChoices, heading: string) =>
  choices.durationUnit ?? unitNamedIn(heading);

/** The end is the file's, or else follows from its duration, or else from `usualMinutes`. */
export function readInterval(row: Row<Field>, from: Start, reading: Reading, usualMinutes: number) {
  const { order, unit, home } = reading;
  const zone = from.zone ?? reading.zone;
  const to = readMoment(row, 'end', order, home);
  const until = to?.minutes ?? from.until;
  const start = instantIn(zone, from.day, from.minutes);
  const endOn = (day: number) => (until === undefined ? start : instantIn(to?.zone ?? zone, day, until));
  const isOvernight = to?.day === undefined && until !== undefined && until < from.minutes;
  const written = endOn(to?.day ?? from.day + Number(isOvernight));
  if (start === undefined || written === undefined) {
    row.mistakes.push({ code: 'skippedTime', values: { zone } });
    return undefined;
  }

  const minutes = () =>
    row.read('duration', (text) =>
      readDuration(text, unit ?? (Number(text) >= LEAST_BARE_MINUTES ? 'minutes' : undefined)),
    ) || usualMinutes;
  const end = written === start ? start + minutes() * MINUTE : written;
  if (end > start && end - start <= (isOvernight ? LONGEST_OVERNIGHT : 24 * HOUR)) return { start, end };
  row.mistakes.push({ code: 'badEnd' });
  return undefined;
}
