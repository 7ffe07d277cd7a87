import { Writable } from 'node:stream';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { getBusinessReport } from '../../src/contract/desk/reports';
import { sum } from '../../src/domain/pricing/cents';
import { exportCsv } from '../../src/server/entry/setup/export/export-csv';

/** A report, with its figures by key, and each table's rows by their first cell. */
export async function readReport(admin, report: string, fromDate: string, toDate = fromDate) {
  const { figures, tables, isCounting } = await admin.call(getBusinessReport, { report, fromDate, toDate });
  const cellsOf = (rows) => rows.map((row) => row.map((cell) => cell?.code ?? cell?.reference ?? cell));
  const byHead = (rows) =>
    Object.fromEntries(cellsOf(rows).map(([head, ...rest]) => [head, rest.length === 1 ? rest[0] : rest]));
  return {
    isCounting,
    ...Object.fromEntries(figures.map(({ key, value }) => [key, value])),
    ...Object.fromEntries(tables.map(({ key, rows }) => [key, byHead(rows)])),
  };
}

/** The rows of `wellness export payments`, with each one's date and its Net in cents. */
export async function exportedPayments(server, code: string) {
  let csv = '';
  const output = new Writable({
    write(chunk, _, done) {
      csv += chunk;
      done();
    },
  });
  await exportCsv(server.context, 'payments', code, output);
  return parse(csv, { columns: true, bom: true }).map((row) => ({
    date: row.Date.slice(0, 10),
    tender: row.Tender,
    net: Math.round(Number(row.Net) * 100),
  }));
}

const lastColumn = (table) => sum(Object.values(table).map((cells) => [cells].flat().at(-1)));

/** Holds every report of money to the exported payments of these dates, and gives the way from sales to them. */
export async function expectReportsToAddUp(admin, payments, fromDate: string, toDate: string) {
  const inRange = payments.filter(({ date }) => fromDate <= date && date <= toDate);
  const netOf = (wanted?: string) =>
    sum(inRange.map(({ tender, net }) => (tender === (wanted ?? tender) ? net : 0)));
  const read = (name: string) => readReport(admin, name, fromDate, toDate);

  const { net, byTender, moneyByPeriod, toMoney } = await read('tender');
  expect([net, lastColumn(byTender), lastColumn(moneyByPeriod), lastColumn(toMoney)]).toEqual(
    Array(4).fill(netOf()),
  );
  expect(await read('close')).toMatchObject({
    net: netOf(),
    drawer: netOf('cash'),
    terminal: netOf('terminal'),
    gateway: netOf('card'),
  });

  const { netSales = 0, tax = 0, tip: tips = 0 } = toMoney;
  for (const by of ['Service', 'Provider', 'Place']) {
    const report = await read(by.toLowerCase());
    expect([lastColumn(report[`salesBy${by}`]), lastColumn(report.salesByPeriod)], by).toEqual([
      netSales,
      netSales,
    ]);
    expect(report).toMatchObject({ netSales, toMoney });
  }
  const extras = await read('tax');
  expect([extras.tax, lastColumn(extras.taxByPlace), extras.tips, lastColumn(extras.tipsByProvider)]).toEqual(
    [tax, tax, tips, tips],
  );
  return toMoney;
}
