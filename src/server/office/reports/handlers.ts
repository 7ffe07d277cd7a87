import type { Report, ReportName, ReportTable } from '../../../contract/desk/report-shapes';
import * as contract from '../../../contract/desk/reports';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Language } from '../../../domain/language';
import {
  DAYS_OF_CLOSES,
  type DateRange,
  datesOf,
  isDateRange,
  type QuickRange,
} from '../../../domain/report-range';
import { dayOf } from '../../../domain/time';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { refuse, refuseField } from '../../platform/refusal';
import { csvOf } from './csv';
import { workOut } from './work-out';

interface Request {
  range: QuickRange;
  fromDate?: string | undefined;
  toDate?: string | undefined;
  language: Language;
}

function rangeOf(
  { range, fromDate, toDate }: Request,
  { business, now }: DeskScope,
): DateRange & { today: string } {
  const today = dateAt(now(), business.timeZone);
  const quick = datesOf(range, today);
  const dates = { fromDate: fromDate ?? quick.fromDate, toDate: toDate ?? quick.toDate };
  return isDateRange(dates) ? { ...dates, today } : refuseField('toDate', 'field.invalid');
}

function reportOf(name: ReportName, request: Request, scope: DeskScope): Promise<Report> {
  const { location, business, now } = scope;
  return workOut({
    location,
    name,
    business,
    range: rangeOf(request, scope),
    language: request.language,
    now: now(),
  });
}

function closeOf(request: Request, scope: DeskScope): Promise<Report> {
  const { fromDate, toDate, today } = rangeOf(request, scope);
  if (fromDate !== toDate || dayOf(today) - dayOf(fromDate) > DAYS_OF_CLOSES) refuse('desk.forbidden');
  return reportOf('close', request, scope);
}

function fileOf(report: Report, request: Request & { table: ReportTable['key'] }, { business }: DeskScope) {
  const table =
    report.tables.find(({ key }) => key === request.table) ?? refuseField('table', 'field.invalid');
  const name = table.key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return {
    fileName: `${name}-${business.code}-${report.fromDate}-${report.toDate}.csv`,
    contentType: 'text/csv',
    base64: Buffer.from(csvOf(table, business, request.language)).toString('base64'),
  };
}

export const reportHandlers = serving(contract, {
  getBusinessReport: async (request, scope) => reportOf(request.report, request, scope),
  getBusinessReportFile: async (request, scope) =>
    fileOf(await reportOf(request.report, request, scope), request, scope),
  getDayClose: async (request, scope) => closeOf(request, scope),
  getDayCloseFile: async (request, scope) => fileOf(await closeOf(request, scope), request, scope),
});
