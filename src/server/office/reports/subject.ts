import { type RawBuilder, sql } from 'kysely';
import type { Measure, Report, ReportCell, ReportTable } from '../../../contract/desk/report-shapes';
import { wallClock } from '../../../domain/availability/wall-clock';
import { type Business, CALL_OUTS } from '../../../domain/catalog/business-file';
import { periodsOf } from '../../../domain/commission';
import type { Language } from '../../../domain/language';
import { sum } from '../../../domain/pricing/cents';
import type { DateRange } from '../../../domain/report-range';
import { dateOf, dayOf, MINUTE } from '../../../domain/time';
import type { Db } from '../../platform/db/database';
import { ONLINE } from './parts';

/** What a report is about: a business and its dates. */
export function subjectOf(db: Db, business: Business, range: DateRange, language: Language, now: number) {
  const clock = wallClock(business.timeZone);
  const periods = periodsOf(range.fromDate, range.toDate);
  const periodOf = (date: string) => date.slice(0, periods[0]?.length);
  return {
    ...range,
    db,
    business,
    language,
    now,
    clock,
    start: clock.instantAt(dayOf(range.fromDate)),
    end: clock.instantAt(dayOf(range.toDate) + 1),
    periods,
    periodOf,
    periodAt: (instant: number) => periodOf(dateOf(clock.dayAt(instant))),
  };
}
export type Subject = ReturnType<typeof subjectOf>;

export type Contents = Pick<Report, 'figures' | 'tables'>;

/** The start of an instant's quarter of an hour. SQL can group by that, and no zone's midnight falls inside one. */
export const quarterOf = (column: string): RawBuilder<number> =>
  sql`${sql.ref(column)} / ${sql.lit(15 * MINUTE)} * ${sql.lit(15 * MINUTE)}`;

export const sumOf = <Key extends string>(rows: readonly Record<Key, number>[] = [], key: Key): number =>
  sum(rows.map((row) => row[key]));

/** To a tenth. */
export const shareOf = (part: number, whole: number): number | null =>
  whole > 0 ? Math.round((1000 * part) / whole) / 10 : null;

export function groupBy<Row>(rows: Iterable<Row>, keyOf: (row: Row) => string): Map<string, [Row, ...Row[]]> {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups;
}

export const figuresOf = (values: Partial<Record<Report['figures'][number]['key'], number | null>>) =>
  Object.entries(values).map(([key, value]) => ({ key, value })) as Report['figures'];

interface Layout<Row> {
  key: ReportTable['key'];
  /** The columns that name a row, and each row's cells for them with what it is worked out from. */
  heads: Measure[];
  groups: [head: ReportCell[], rows: Row[]][];
  /** The other columns. Given every row, it makes the total. */
  measure(rows: Row[]): Partial<Record<Measure, number | null>>;
  charts?: Measure[];
}

export function tableOf<Row>({ key, heads, groups, measure, charts = [] }: Layout<Row>): ReportTable {
  const total = measure(groups.flatMap(([, rows]) => rows));
  return {
    key,
    charts,
    columns: [...heads, ...(Object.keys(total) as Measure[])],
    rows: groups.map(([head, rows]) => [...head, ...Object.values(measure(rows))]),
    total: [{ code: 'total' }, ...heads.slice(1).map(() => null), ...Object.values(total)],
  };
}

type Grouping<Row> = Pick<Layout<Row>, 'heads' | 'groups'>;

/** Every date of the range or, in a long one, every month. */
export function byPeriod<Row>(
  { periods }: Subject,
  rows: Row[],
  periodOf: (row: Row) => string,
): Grouping<Row> {
  const groups = groupBy(rows, periodOf);
  return { heads: ['period'], groups: periods.map((period) => [[period], groups.get(period) ?? []]) };
}

/** One who has left goes by the name that was stored. */
export const byProvider = <Row extends { providerId: string; providerName?: string }>(
  { business }: Subject,
  rows: Row[],
): Grouping<Row> => ({
  heads: ['provider'],
  groups: [...groupBy(rows, ({ providerId }) => providerId)].map(([id, group]) => {
    const name = business.providers.find(({ key }) => key === id)?.name ?? group[0].providerName ?? id;
    return [[id ? name : { code: 'nobody' }], group];
  }),
});

const placeCodes = new Map<string, ReportCell>([
  ['', { code: 'nowhere' }],
  [CALL_OUTS, { code: 'callOuts' }],
  [ONLINE, { code: 'online' }],
]);

export const byPlace = <Row extends { placeId: string; placeName: string }>(
  { business }: Subject,
  rows: Row[],
): Grouping<Row> => ({
  heads: ['place'],
  groups: [...groupBy(rows, ({ placeId }) => placeId)].map(([id, group]) => [
    [placeCodes.get(id) ?? business.facilities.find(({ key }) => key === id)?.name ?? group[0].placeName],
    group,
  ]),
});

/** Puts the rows in the order of their last column. */
export const largestFirst = (table: ReportTable): ReportTable => ({
  ...table,
  rows: table.rows.toSorted((a, b) => Number(b.at(-1)) - Number(a.at(-1))),
});
