import { setTimeout as pause } from 'node:timers/promises';
import type { Remark } from '../../../contract/desk/import-remarks';
import { LEAVE_OUT } from '../../../contract/desk/imports';
import type { Business, Service } from '../../../domain/catalog/business-file';
import type { LocalizedText } from '../../../domain/language';
import { oneLine } from '../../platform/phrases';
import { itemNamed } from './appointments/names';
import { nameResolver } from './appointments/questions';
import { readPerson } from './appointments/read-rows';
import type { Person } from './appointments/visitors';
import { dateOrderOf, readDate } from './birth-date';
import { refuseCell } from './cells';
import { clientLayout } from './client-row';
import type { Layout } from './columns';
import type { ImportJob } from './importer';
import { currenciesIn, decimalMarkOf, readMoney } from './money';
import { endedStatus, STATUS_HEADINGS } from './status';
import type { Row } from './table';

const { firstName, lastName, name, email, phone } = clientLayout.headings;

const headings = {
  package:
    'package name, series, series name, pricing option, pass, pass name, plan, product, item, paquete, forfait, pacote',
  service: 'service name, treatment, appointment type, session type, servicio, soin, serviço',
  left: 'remaining, sessions remaining, remaining sessions, sessions left, visits remaining, remaining visits, visits left, uses remaining, uses left, units remaining, quantity remaining, remaining quantity, qty remaining, credits remaining, unused, restantes',
  count:
    'total sessions, sessions purchased, total visits, visits purchased, total uses, quantity purchased, purchased quantity, sessions, visits, quantity, qty, sesiones, séances, sessões',
  used: 'sessions used, used sessions, visits used, quantity used, redeemed, usadas',
  price: 'price paid, amount paid, package price, purchase price, paid, amount, precio, prix, preço',
  until:
    'expires, expires on, expiry, expiry date, expiration, expiration date, valid until, end date, vencimiento, validade',
  status: `package status, series status, pass status, ${STATUS_HEADINGS}`,
  firstName,
  lastName,
  name,
  email,
  phone,
};

export type PackageField = keyof typeof headings;

export const packageLayout: Layout<PackageField> = {
  headings,
  required: [
    ['name', 'firstName'],
    ['package', 'service'],
    ['left', 'used'],
  ],
  anyOf: ['email', 'phone'],
};

/** One service of one client's package. */
export interface CarriedBalance {
  line: number;
  person: Person;
  name: LocalizedText;
  service: Service;
  left: number;
  count: number;
  /** What the file says was paid, for `count`. */
  price: number | undefined;
  until: string | null;
}

/** "4", "4.00", "4 sessions", "4 of 6" or "4/6". */
function readUses(written: string): [uses: number, outOf: number | undefined] {
  const [, uses, outOf] =
    /^(\d{1,4})(?:[.,]00?)?(?:\s*(?:\/|of|de|sur)\s*(\d{1,4}))?(?:\s+\p{L}[\p{L} ]*)?$/iu.exec(written) ?? [];
  return uses ? [Number(uses), outOf ? Number(outOf) : undefined] : refuseCell('notUses');
}

/** The file's balances that have something left and are still good. */
export async function readBalances(job: ImportJob<PackageField>, business: Business, today: string) {
  const { table, choices } = job;
  const rows: Row<PackageField>[] = [];
  for await (const row of table.rows()) rows.push(row);
  const order = choices.dateOrder ?? (await dateOrderOf(table, 'until'));
  const mark =
    choices.decimal ??
    decimalMarkOf(
      rows.map((row) => row.text('price')),
      table.separator,
    );
  const resolve = nameResolver(job, business);

  function read(row: Row<PackageField>): CarriedBalance | Remark | undefined {
    const ended = endedStatus(row);
    if (ended) return ended;
    const person = readPerson(row);
    const [given, outOf] = row.read('left', readUses) ?? [];
    const [used, usedOutOf] = row.read('used', readUses) ?? [];
    const total = row.read('count', readUses)?.[0] ?? outOf ?? usedOutOf;
    const left = given ?? (total === undefined || used === undefined ? undefined : total - used);
    const price = row.read('price', (text) => readMoney(text, mark));
    const until =
      row.read('until', (text) =>
        /^(never|none|no expir\w+)$/i.test(text) ? null : readDate(text, order),
      ) ?? null;
    const title = oneLine(row.text('package')).slice(0, 100);
    if (row.mistakes.length > 0) return undefined;
    if (left === undefined || !(title || row.text('service')))
      return void row.mistakes.push({ code: 'packageIncomplete' });
    if (left < 0 || left > (total ?? left)) return void row.mistakes.push({ code: 'moreThanBought' });
    if (left === 0) return { code: 'nothingLeft' };
    if (until && until < today) return { code: 'packageExpired' };

    const listed = itemNamed(business.packages, title);
    const [only, another] = listed?.services ?? [];
    const service = resolve.service(row.text('service') || (only && !another ? only.service : title));
    if (service === LEAVE_OUT) return { code: 'serviceLeftOut' };
    if (!service) return undefined;
    const count = total ?? left + (used ?? 0);
    return {
      line: row.line,
      person,
      name: listed?.name ?? (title || service.name),
      service,
      left,
      count,
      price,
      until,
    };
  }

  const balances: CarriedBalance[] = [];
  for (const [at, row] of rows.entries()) {
    const found = read(row);
    if (job.accept(row) && found) {
      if ('code' in found) job.note({ ...found, line: row.line });
      else balances.push(found);
    }
    if (at % 500 === 0) await pause();
  }
  const { currency } = business;
  const foreign = rows.find((row) => currenciesIn(row.text('price'))?.includes(currency) === false);
  if (foreign) job.note({ code: 'otherCurrency', line: foreign.line, values: { currency } });
  return balances;
}
