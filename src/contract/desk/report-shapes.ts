import * as v from 'valibot';
import { otherAccounts, salesAccounts } from '../../domain/accounts';
import { tenders } from '../../domain/balance';
import { countedSteps } from '../sources';

// Every report has one shape: a few figures, and tables. The desk words the keys and the codes.

export const reportNames = [
  'close',
  'service',
  'provider',
  'place',
  'tender',
  'tax',
  'missed',
  'clients',
  'sources',
  'hours',
  'owed',
] as const;
export type ReportName = (typeof reportNames)[number];

/** What each figure and column holds. A `period` is a date or a month, and a `time` is an instant. */
export const units = {
  period: 'period',
  time: 'time',
  item: 'name',
  type: 'name',
  provider: 'name',
  place: 'name',
  tender: 'name',
  reference: 'name',
  package: 'name',
  source: 'name',
  medium: 'name',
  campaign: 'name',
  site: 'name',
  step: 'name',
  sold: 'count',
  sales: 'money',
  refunds: 'money',
  netSales: 'money',
  amount: 'money',
  payments: 'count',
  taken: 'money',
  returned: 'money',
  net: 'money',
  taxedSales: 'money',
  tax: 'money',
  tips: 'money',
  drawer: 'money',
  terminal: 'money',
  gateway: 'money',
  hosted: 'money',
  unsaid: 'money',
  unanswered: 'count',
  unclosed: 'count',
  visits: 'count',
  noShows: 'count',
  lateCancellations: 'count',
  missedShare: 'percent',
  fees: 'money',
  newClients: 'count',
  returningClients: 'count',
  returningShare: 'percent',
  visitors: 'count',
  visitorShare: 'percent',
  booked: 'count',
  visitorsBooked: 'percent',
  bookings: 'count',
  completed: 'count',
  hoursOpen: 'hours',
  hoursBooked: 'hours',
  bookedShare: 'percent',
  giftCards: 'money',
  packages: 'money',
  owed: 'money',
  usesLeft: 'count',
} as const;
export type Measure = keyof typeof units;

const measure = v.picklist(Object.keys(units) as Measure[]);

const figureKeys = [
  'sales',
  'refunds',
  'netSales',
  'taken',
  'returned',
  'net',
  'taxedSales',
  'tax',
  'tips',
  'drawer',
  'terminal',
  'gateway',
  'hosted',
  'unsaid',
  'unanswered',
  'unclosed',
  'noShows',
  'lateCancellations',
  'missedShare',
  'fees',
  'newClients',
  'returningClients',
  'returningShare',
  'visitors',
  'visitorsBooked',
  'bookings',
  'hoursOpen',
  'hoursBooked',
  'bookedShare',
  'giftCards',
  'packages',
  'owed',
] as const satisfies Measure[];

export const tableKeys = [
  'salesByService',
  'salesByProvider',
  'salesByPlace',
  'salesByPeriod',
  'toMoney',
  'byTender',
  'moneyByPeriod',
  'payments',
  'taxByPeriod',
  'taxByPlace',
  'tipsByProvider',
  'missedByPeriod',
  'missedByProvider',
  'clientsByPeriod',
  'bySource',
  'byCampaign',
  'bySite',
  'byStep',
  'visitorsByPeriod',
  'hoursByProvider',
  'hoursByPeriod',
  'owedByPeriod',
  'owedMovements',
  'owedByPackage',
] as const;

const codes = [
  ...salesAccounts,
  ...otherAccounts,
  ...tenders,
  'netSales',
  'ahead',
  'total',
  'net',
  'nobody',
  'nowhere',
  'callOuts',
  'online',
  'direct',
  'others',
  ...countedSteps.map((step) => `step-${step}` as const),
  'opening',
  'issued',
  'used',
  'lapsed',
  'closing',
] as const;

/** Money is in cents. A share of nothing is null. */
const cell = v.nullable(
  v.union([
    v.number(),
    v.string(),
    v.object({ code: v.picklist(codes) }),
    v.object({ reference: v.string(), bookingId: v.string() }),
  ]),
);
export type ReportCell = v.InferOutput<typeof cell>;

const table = v.object({
  key: v.picklist(tableKeys),
  columns: v.array(measure),
  rows: v.array(v.array(cell)),
  total: v.nullable(v.array(cell)),
  /** The columns to draw, against the first. */
  charts: v.array(measure),
});
export type ReportTable = v.InferOutput<typeof table>;

export const report = v.object({
  fromDate: v.string(),
  toDate: v.string(),
  /** Sales from before an upgrade are still being counted, so the figures of sales are too low. */
  isCounting: v.boolean(),
  figures: v.array(v.object({ key: v.picklist(figureKeys), value: v.nullable(v.number()) })),
  tables: v.array(table),
});
export type Report = v.InferOutput<typeof report>;
