import type { DownloadedFile } from '../../../contract/bookings';
import type { Report } from '../../../contract/commission-shapes';
import type { Business } from '../../../domain/catalog/business-file';
import { isReportRange, periodsOf } from '../../../domain/commission';
import { sum } from '../../../domain/pricing/cents';
import type { Work } from '../../platform/context/context';
import type { Payee } from '../../platform/db/commission-tables';
import { refuseField } from '../../platform/refusal';
import { entriesOf } from './books';

interface Range {
  fromDate: string;
  toDate: string;
}

/** The sums of each date on which there are any. No report is finer than this. */
function dailySums(work: Work, business: Business, payee: Payee, { fromDate, toDate }: Range) {
  if (!isReportRange(fromDate, toDate)) refuseField('toDate', 'field.dateRange');
  return entriesOf(work, business, payee)
    .select(({ fn }) => [
      'date',
      fn.sum<number>('sales').as('sales'),
      fn.sum<number>('revenue').as('revenue'),
      fn.sum<number>('commission').as('commission'),
    ])
    .where((eb) => eb.between('date', fromDate, toDate))
    .groupBy('date')
    .orderBy('date')
    .execute();
}

const totalOf = (days: Report['total'][]): Report['total'] => ({
  sales: sum(days.map(({ sales }) => sales)),
  revenue: sum(days.map(({ revenue }) => revenue)),
  commission: sum(days.map(({ commission }) => commission)),
});

export async function reportOf(work: Work, business: Business, payee: Payee, range: Range): Promise<Report> {
  const days = await dailySums(work, business, payee, range);
  const periods = periodsOf(range.fromDate, range.toDate).map((period) => ({
    period,
    ...totalOf(days.filter(({ date }) => date.startsWith(period))),
  }));
  return { currency: business.currency, total: totalOf(days), periods };
}

/** No cell is free text, so none needs quoting. */
export async function reportFileOf(
  work: Work,
  business: Business,
  payee: Payee,
  range: Range,
): Promise<DownloadedFile> {
  const { code, currency } = business;
  const rows = (await dailySums(work, business, payee, range)).map(({ date, sales, revenue, commission }) =>
    [date, code, sales, currency, ...[revenue, commission].map((cents) => (cents / 100).toFixed(2))].join(
      ',',
    ),
  );
  const csv = ['Date,Business,Sales,Currency,Revenue,Commission', ...rows, ''].join('\r\n');
  return {
    fileName: `sales-${code}-${range.fromDate}-${range.toDate}.csv`,
    contentType: 'text/csv',
    base64: Buffer.from(csv).toString('base64'),
  };
}
