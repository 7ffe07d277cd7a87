import type { Report, ReportName } from '../../../contract/desk/report-shapes';
import type { Business } from '../../../domain/catalog/business-file';
import type { Language } from '../../../domain/language';
import type { DateRange } from '../../../domain/report-range';
import { type DatabaseLocation, openDatabase } from '../../platform/db/database';
import { inSnapshot } from '../../platform/db/snapshot';
import { createLog } from '../../platform/log';
import { onThread } from '../../platform/threads';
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
  return inSnapshot(database, async ({ db }) => {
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

let last: Promise<unknown> = Promise.resolve();

/** On a connection of its own, since SQLite's only other one serves every call. Reports take turns, so one will do. */
export const workOut = onThread('report', (order: Order) => {
  const report = last.then(() => read(order));
  last = report.catch(() => {});
  return report;
});
