import { sql } from 'kysely';
import type { Report, ReportName } from '../../../contract/desk/report-shapes';
import type { Business } from '../../../domain/catalog/business-file';
import type { Language } from '../../../domain/language';
import type { DateRange } from '../../../domain/report-range';
import { type DatabaseLocation, openDatabase } from '../../platform/db/database';
import { inSnapshot } from '../../platform/db/snapshot';
import { createLog } from '../../platform/log';
import { onThread } from '../../platform/threads';
import { createTurns } from '../../platform/turns';
import { missedVisits, newAndReturning } from './attendance';
import { hoursBooked } from './hours';
import { dayClose, salesByTender } from './money';
import { stillOwed } from './owed';
import { salesByPlace, salesByProvider, salesByService, taxAndTips } from './sales';
import { whereFrom } from './sources';
import { type Contents, type Subject, subjectOf } from './subject';

const reports: Record<ReportName, (subject: Subject) => Promise<Contents>> = {
  close: dayClose,
  service: salesByService,
  provider: salesByProvider,
  place: salesByPlace,
  tender: salesByTender,
  tax: taxAndTips,
  missed: missedVisits,
  clients: newAndReturning,
  sources: whereFrom,
  hours: hoursBooked,
  owed: stillOwed,
};

const LONGEST_TURN = 10_000;

const POSTGRES_SETTINGS = [
  // Or else a report that is stuck would keep its thread and its connection for good.
  "set local statement_timeout = '2min'",
  // The default is for spinning disks, and has it read every year's sales sooner than look up a month's.
  'set local random_page_cost = 1.1',
  'set local jit = off',
];

interface Order {
  location: DatabaseLocation;
  name: ReportName;
  business: Business;
  range: DateRange & { today: string };
  language: Language;
  now: number;
}

/** It reads one moment of the database, so a payment made meanwhile is in all of its tables or in none. */
async function read({ location, name, business, range, language, now }: Order): Promise<Report> {
  const database = openDatabase(location, createLog('silent'));
  return inSnapshot(database, async ({ db, engine }) => {
    if (engine === 'postgres') await sql.raw(POSTGRES_SETTINGS.join(';')).execute(db);
    const uncounted = await db
      .selectFrom('uncountedSales')
      .select('id')
      .where('businessId', '=', business.code)
      .limit(1)
      .executeTakeFirst();
    const contents = await reports[name](subjectOf(db, business, range, language, now));
    return { ...range, ...contents, isCounting: uncounted !== undefined };
  }).finally(() => database.db.destroy());
}

/** On a connection of its own, since SQLite's only other one serves every call. */
export const readReport = onThread('report', read);

const inTurn = createTurns(LONGEST_TURN, readReport.leaveThread);

/** Reports take turns, so one connection will do. One that is stuck holds up only its own organization's. */
export const workOut = (order: Order) => inTurn(JSON.stringify(order.location), () => readReport(order));
