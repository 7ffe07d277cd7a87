// Where the bookings that are made online come from, and how far visitors get.

import { sql } from 'kysely';
import type { Measure, ReportCell, ReportTable } from '../../../contract/desk/report-shapes';
import * as contract from '../../../contract/sources';
import { type CountedStep, countedSteps, type Source } from '../../../contract/sources';
import { dateAt } from '../../../domain/availability/wall-clock';
import { serving } from '../../platform/api/endpoint';
import { fromJson } from '../../platform/json';
import {
  byPeriod,
  type Contents,
  figuresOf,
  groupBy,
  type Subject,
  shareOf,
  sumOf,
  tableOf,
} from './subject';

/** Anybody can make up a campaign, so the rest share a row. The export has them all. */
const MOST_ROWS = 100;

export const stepHandlers = serving(contract, {
  async countSteps({ steps }, { db, business, now }) {
    if (business.status !== 'live' || steps.length === 0) return {};
    const day = { businessId: business.code, date: dateAt(now(), business.timeZone) };
    await db
      .insertInto('stepCounts')
      // In one order, so that two of these never wait for each other's rows.
      .values(
        countedSteps.filter((step) => steps.includes(step)).map((step) => ({ ...day, step, visitors: 1 })),
      )
      .onConflict((clash) =>
        clash
          .columns(['businessId', 'date', 'step'])
          .doUpdateSet((eb) => ({ visitors: eb('stepCounts.visitors', '+', 1) })),
      )
      .execute();
    return {};
  },
});

type Sourced = Source & { bookings: number; completed: number };

async function bookingsBySource({ db, business, start, end }: Subject): Promise<Sourced[]> {
  const rows = await db
    .selectFrom('bookings')
    .where('businessId', '=', business.code)
    .where('cameFrom', 'is not', null)
    .where('createdAt', '>=', start)
    .where('createdAt', '<', end)
    .where('confirmedAt', 'is not', null)
    .select(({ fn }) => [
      'cameFrom',
      fn.countAll<number>().as('bookings'),
      sql<number>`count(case when status = 'completed' then 1 end)`.as('completed'),
    ])
    .groupBy('cameFrom')
    .execute();
  return rows.map(({ cameFrom, ...counts }) => ({ ...(cameFrom && fromJson(cameFrom)), ...counts }));
}

/** The largest first. People write a campaign's name with and without capitals, and mean one campaign. */
function sourceTable(
  key: ReportTable['key'],
  heads: Measure[],
  rows: Sourced[],
  namesOf: (row: Sourced) => (string | undefined)[],
): ReportTable {
  const names = (row: Sourced) => namesOf(row).map((name) => name?.toLowerCase() ?? null);
  const groups = [...groupBy(rows, (row) => JSON.stringify(names(row)))]
    .sort(([a, one], [b, other]) => sumOf(other, 'bookings') - sumOf(one, 'bookings') || a.localeCompare(b))
    .map(([, group]): [ReportCell[], Sourced[]] => {
      const [first, ...rest] = names(group[0]);
      return [[first ?? { code: 'direct' }, ...rest], group];
    });
  const others = groups.splice(MOST_ROWS).flatMap(([, group]) => group);
  if (others.length > 0) groups.push([[{ code: 'others' }, ...heads.slice(1).map(() => null)], others]);
  const measure = (some: Sourced[]) => ({
    bookings: sumOf(some, 'bookings'),
    completed: sumOf(some, 'completed'),
  });
  return tableOf({ key, heads, groups, measure, charts: ['bookings'] });
}

export async function whereFrom(subject: Subject): Promise<Contents> {
  const { db, business, fromDate, toDate } = subject;
  const sourced = await bookingsBySource(subject);
  const counts = await db
    .selectFrom('stepCounts')
    .select(['date', 'step', 'visitors'])
    .where('businessId', '=', business.code)
    .where((eb) => eb.between('date', fromDate, toDate))
    .execute();
  const reached = (wanted: CountedStep, rows = counts) =>
    sumOf(
      rows.filter(({ step }) => step === wanted),
      'visitors',
    );
  const visitors = reached('opened');

  return {
    figures: figuresOf({
      visitors,
      visitorsBooked: shareOf(reached('booked'), visitors),
      bookings: sumOf(sourced, 'bookings'),
    }),
    tables: [
      sourceTable('bySource', ['source'], sourced, ({ source, site }) => [source ?? site]),
      sourceTable(
        'byCampaign',
        ['campaign', 'source', 'medium'],
        sourced.filter(({ campaign }) => campaign),
        ({ campaign, source, medium }) => [campaign, source, medium],
      ),
      sourceTable('bySite', ['site'], sourced, ({ site }) => [site]),
      {
        key: 'byStep',
        columns: ['step', 'visitors', 'visitorShare'],
        rows: countedSteps
          .filter((step) => reached(step) > 0 || (step === 'booked' && visitors > 0))
          .map((step) => [{ code: `step-${step}` }, reached(step), shareOf(reached(step), visitors)]),
        total: null,
        charts: ['visitors'],
      },
      tableOf({
        key: 'visitorsByPeriod',
        ...byPeriod(subject, counts, ({ date }) => subject.periodOf(date)),
        measure: (rows) => ({ visitors: reached('opened', rows), booked: reached('booked', rows) }),
        charts: ['visitors', 'booked'],
      }),
    ],
  };
}
