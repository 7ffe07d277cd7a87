import {
  byPeriod,
  byProvider,
  type Contents,
  figuresOf,
  largestFirst,
  quarterOf,
  type Subject,
  shareOf,
  sumOf,
  tableOf,
} from './subject';
import { entriesByDate } from './sums';

const visitsIn = ({ db, business, start, end }: Subject) =>
  db
    .selectFrom('bookings')
    .where('bookings.businessId', '=', business.code)
    .where('bookings.startsAt', '>=', start)
    .where('bookings.startsAt', '<', end);

function missedOf(rows: { status: string; count: number }[]) {
  const countOf = (wanted: string) =>
    sumOf(
      rows.filter(({ status }) => status === wanted),
      'count',
    );
  const [visits, noShows, lateCancellations] = [
    sumOf(rows, 'count'),
    countOf('incomplete'),
    countOf('cancelled'),
  ];
  return { visits, noShows, lateCancellations, missedShare: shareOf(noShows + lateCancellations, visits) };
}

export async function missedVisits(subject: Subject): Promise<Contents> {
  const due = visitsIn(subject)
    .where((eb) => eb('status', 'in', ['completed', 'incomplete']).or('cancelledLate', '=', 1))
    .select(({ fn }) => ['status', fn.countAll<number>().as('count')])
    .groupBy('status');
  const quarter = quarterOf('startsAt');
  const dated = await due.select(quarter.as('at')).groupBy(quarter).execute();
  const staffed = await due.select('providerId').groupBy('providerId').orderBy('providerId').execute();
  const { visits: _, ...missed } = missedOf(dated);
  const fees = sumOf(await entriesByDate(subject, ['noShowFee', 'lateFee']), 'net');
  return {
    figures: figuresOf({ ...missed, fees }),
    tables: [
      tableOf({
        key: 'missedByPeriod',
        ...byPeriod(subject, dated, ({ at }) => subject.periodAt(at)),
        measure: missedOf,
        charts: ['noShows', 'lateCancellations'],
      }),
      largestFirst(tableOf({ key: 'missedByProvider', ...byProvider(subject, staffed), measure: missedOf })),
    ],
  };
}

/** One who is new counts as that alone, however often they came back within the same rows. */
function clientsOf(visits: { clientId: string; startsAt: number; firstAt: number | null }[]) {
  const countOf = (rows: typeof visits) => new Set(rows.map(({ clientId }) => clientId)).size;
  const newClients = countOf(visits.filter(({ startsAt, firstAt }) => startsAt === firstAt));
  const all = countOf(visits);
  return { newClients, returningClients: all - newClients, returningShare: shareOf(all - newClients, all) };
}

export async function newAndReturning(subject: Subject): Promise<Contents> {
  const visits = await visitsIn(subject)
    .where('status', '=', 'completed')
    .select((eb) => [
      'clientId',
      'startsAt',
      eb
        .selectFrom('bookings as first')
        .select('first.startsAt')
        .whereRef('first.clientId', '=', 'bookings.clientId')
        .whereRef('first.businessId', '=', 'bookings.businessId')
        .where('first.status', '=', 'completed')
        .orderBy('first.startsAt')
        .limit(1)
        .as('firstAt'),
    ])
    .execute();
  return {
    figures: figuresOf(clientsOf(visits)),
    tables: [
      tableOf({
        key: 'clientsByPeriod',
        ...byPeriod(subject, visits, ({ startsAt }) => subject.periodAt(startsAt)),
        measure: clientsOf,
        charts: ['newClients', 'returningClients'],
      }),
    ],
  };
}
