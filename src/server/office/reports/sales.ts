import type { ReportCell, ReportTable } from '../../../contract/desk/report-shapes';
import { otherAccounts, salesAccounts } from '../../../domain/accounts';
import { textIn } from '../../../domain/language';
import { sum } from '../../../domain/pricing/cents';
import { fromJson } from '../../platform/json';
import {
  byPeriod,
  byPlace,
  byProvider,
  type Contents,
  figuresOf,
  groupBy,
  largestFirst,
  type Subject,
  sumOf,
  tableOf,
} from './subject';
import { type EntrySums, entriesByDate, entriesByItem, type Money, moneyOf } from './sums';

type Sums = Pick<EntrySums, 'account' | 'isTaxed' | 'amount' | 'refunded' | 'net'>;

const isSale = ({ account }: Sums) => salesAccounts.some((each) => each === account);
const netOf = (rows: Sums[], wanted: Sums['account']) =>
  sumOf(
    rows.filter(({ account }) => account === wanted),
    'net',
  );

const salesOf = (rows: Sums[]) => ({
  sales: sumOf(rows, 'amount'),
  refunds: sumOf(rows, 'refunded'),
  netSales: sumOf(rows, 'net'),
});

export const everyEntry = (subject: Subject) => entriesByItem(subject, [...salesAccounts, ...otherAccounts]);

/** Leads from the sales to the money. What no entry accounts for was paid for something that is still to be given. */
export function toMoney(entries: Sums[], money: Money): ReportTable {
  const net = sumOf(money, 'net');
  const steps = [
    ['netSales', sumOf(entries.filter(isSale), 'net')] as const,
    ...otherAccounts.map((account) => [account, netOf(entries, account)] as const),
  ];
  const ahead = ['ahead', net - sum(steps.map(([, amount]) => amount))] as const;
  return {
    key: 'toMoney',
    columns: ['item', 'amount'],
    rows: [...steps, ahead].filter(([, amount]) => amount !== 0).map(([code, amount]) => [{ code }, amount]),
    total: [{ code: 'net' }, net],
    charts: [],
  };
}

function byService({ business, language }: Subject, sales: EntrySums[]): ReportTable {
  const nameOf = ({ account, item, name }: EntrySums): ReportCell => {
    const listed = account === 'service' ? business.services.find(({ key }) => key === item) : undefined;
    return item ? textIn(listed?.name ?? fromJson(name), language) : { code: account };
  };
  return tableOf({
    key: 'salesByService',
    heads: ['item', 'type'],
    groups: [...groupBy(sales, ({ account, item }) => `${account} ${item}`).values()].map((group) => [
      [nameOf(group[0]), group[0].item ? { code: group[0].account } : null],
      group,
    ]),
    measure: (rows) => ({ sold: sumOf(rows, 'count'), ...salesOf(rows) }),
    charts: ['netSales'],
  });
}

const salesReport =
  (breakDown: (subject: Subject, sales: EntrySums[]) => ReportTable) =>
  async (subject: Subject): Promise<Contents> => {
    const entries = await everyEntry(subject);
    const sales = entries.filter(isSale);
    const periods = byPeriod(subject, await entriesByDate(subject, salesAccounts), ({ date }) =>
      subject.periodOf(date),
    );
    return {
      figures: figuresOf(salesOf(sales)),
      tables: [
        largestFirst(breakDown(subject, sales)),
        toMoney(entries, await moneyOf(subject)),
        tableOf({ key: 'salesByPeriod', ...periods, measure: salesOf, charts: ['netSales'] }),
      ],
    };
  };

export const salesByService = salesReport(byService);

export const salesByProvider = salesReport((subject, sales) =>
  tableOf({ key: 'salesByProvider', ...byProvider(subject, sales), measure: salesOf, charts: ['netSales'] }),
);

export const salesByPlace = salesReport((subject, sales) =>
  tableOf({ key: 'salesByPlace', ...byPlace(subject, sales), measure: salesOf, charts: ['netSales'] }),
);

export const tipsByProvider = (subject: Subject, entries: EntrySums[]): ReportTable =>
  largestFirst(
    tableOf({
      key: 'tipsByProvider',
      ...byProvider(
        subject,
        entries.filter(({ account }) => account === 'tip'),
      ),
      measure: (rows) => ({ tips: sumOf(rows, 'net') }),
    }),
  );

const taxOf = (rows: Sums[]) => ({
  taxedSales: sumOf(
    rows.filter(({ isTaxed }) => isTaxed),
    'net',
  ),
  tax: netOf(rows, 'tax'),
});

export async function taxAndTips(subject: Subject): Promise<Contents> {
  const entries = await everyEntry(subject);
  const dated = await entriesByDate(subject, [...salesAccounts, 'packageSold', 'tax', 'tip']);
  const measure = (rows: Sums[]) => ({ ...taxOf(rows), tips: netOf(rows, 'tip') });
  const taxed = entries.filter(({ account, isTaxed }) => isTaxed || account === 'tax');
  return {
    figures: figuresOf(measure(entries)),
    tables: [
      tableOf({
        key: 'taxByPeriod',
        ...byPeriod(subject, dated, ({ date }) => subject.periodOf(date)),
        measure,
        charts: ['tax', 'tips'],
      }),
      largestFirst(tableOf({ key: 'taxByPlace', ...byPlace(subject, taxed), measure: taxOf })),
      tipsByProvider(subject, entries),
    ],
  };
}
