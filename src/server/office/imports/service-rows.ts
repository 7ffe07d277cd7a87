import * as v from 'valibot';
import type { ImportChoices } from '../../../contract/desk/imports';
import { key as keyRule } from '../../../domain/catalog/values';
import { wordsOf } from '../../../domain/slug';
import { oneLine } from '../../platform/phrases';
import { dropCell, readYesOrNo, refuseCell, yesOrNoIn } from './cells';
import type { Layout } from './columns';
import { type DurationUnit, isBareNumber, readDuration, unitNamedIn } from './duration';
import type { ImportJob } from './importer';
import { currenciesIn, decimalMarkOf, readMoney } from './money';
import { splitPrice } from './price-tags';
import { endedStatus, STATUS_HEADINGS } from './status';
import type { Row, Table } from './table';

const headings = {
  key: 'service key',
  name: 'service name, service, treatment name, treatment, appointment type, session type, item name, item, title, nombre, servicio, nom, nome, serviço',
  variation: 'variation name, variant, variant name',
  category:
    'category name, categories, service category, treatment category, group, discipline, categoría, catégorie',
  description: 'service description, details, descripción, descrição',
  duration:
    'duration minutes, duration in minutes, duration min, duration mins, duration hours, service duration, length, service length, minutes, mins, hours, time, duración, durée, duração',
  buffer: 'buffer minutes, buffer time, buffer after, cleanup, cleanup time, padding',
  price:
    'service price, retail price, standard price, default price, unit price, price usd, price cents, price in cents, fee, rate, amount, cost, precio, prix, tarif, preço',
  callOutPrice:
    'mobile price, price mobile, price call-out, house call price, at home price, home visit price',
  taxable:
    'is taxable, taxed, tax, sales tax, charge tax, gravable, sujeto a impuestos, impuesto, imposable, taxe, tributável, imposto',
  addOn: 'is add-on, add-on only',
  archived: 'is archived, archivado, archivé, arquivado',
  status: `service status, item status, ${STATUS_HEADINGS}`,
};

export type ServiceField = keyof typeof headings;
type Field = ServiceField;

export const serviceLayout: Layout<Field> = {
  headings,
  required: [['name'], ['duration'], ['price', 'callOutPrice']],
};

const readKey = (written: string) => (v.is(keyRule, written) ? written : refuseCell('notKey'));

const tagsIn = (row: Row<Field>) => [row.text('price'), row.text('callOutPrice')].map(splitPrice);

/** Some systems give the rate, or the tax itself, in place of a yes. */
function readTaxable(written: string): boolean {
  const words = wordsOf(written);
  if (/^(taxable|taxed)$/.test(words)) return true;
  if (/^(|none|(tax )?exempt|(non|not) ?taxable)$/.test(words)) return false;
  return yesOrNoIn(written) ?? (/\d/.test(words) ? /[1-9]/.test(words) : dropCell('notYesOrNo'));
}

/** Bare numbers are minutes, unless all are so small, or some so uneven, that they may be hours. */
function durationUnitOf(durations: string[]): DurationUnit | undefined {
  const bare = durations.filter(isBareNumber).map((each) => Number(each.replace(',', '.')));
  return bare.every(Number.isInteger) && bare.some((number) => number >= 10) ? 'minutes' : undefined;
}

/** Spellings that one cell leaves open are settled by the rest of its column. */
function readerFor(table: Table<Field>, rows: Row<Field>[], options: ImportChoices) {
  const amounts = rows.flatMap((row) => tagsIn(row).map(({ amount }) => amount));
  const mark = options.decimal ?? decimalMarkOf(amounts, table.separator);
  const unit =
    options.durationUnit ??
    unitNamedIn(table.headingOf('duration')) ??
    durationUnitOf(rows.map((row) => row.text('duration')));
  const bufferUnit = unitNamedIn(table.headingOf('buffer')) ?? options.durationUnit ?? 'minutes';

  const isRegular = (row: Row<Field>) => /^regular$/i.test(row.text('variation'));
  const varied = new Set(rows.filter((row) => !isRegular(row)).map((row) => row.text('name')));

  /** Square calls the one variation of an item that has no others "Regular". */
  function nameOf(row: Row<Field>): string {
    const [item, variation] = [row.text('name'), row.text('variation')];
    const isPlain = variation === item || !varied.has(item);
    return oneLine(item && variation && !isPlain ? `${item} – ${variation}` : item);
  }

  return (row: Row<Field>) => {
    const dollars = (field: Field) =>
      row.read(
        field,
        (text) =>
          readMoney(splitPrice(text).amount, mark) / (/cents/i.test(table.headingOf(field)) ? 10_000 : 100),
      );
    const service = {
      line: row.line,
      key: row.read('key', readKey),
      name: nameOf(row),
      description: row.read('description', String),
      category: oneLine(row.text('category')),
      addOn: row.read('addOn', readYesOrNo) ?? false,
      duration: row.read('duration', (text) => readDuration(text, unit)),
      buffer: row.read('buffer', (text) => readDuration(text, bufferUnit)),
      price: dollars('price'),
      callOutPrice: dollars('callOutPrice'),
      priceFrom: tagsIn(row).find(({ priceFrom }) => priceFrom)?.priceFrom,
      unit: tagsIn(row).find((tag) => tag.unit)?.unit,
      taxable: row.read('taxable', readTaxable) || undefined,
    };
    if (!service.name) row.mistakes.push({ code: 'noServiceName' });
    if (!service.addOn && (service.duration === 0 || !row.text('duration'))) {
      row.mistakes.push({ code: 'noDuration' });
    }
    if ((service.buffer ?? 0) > 480) row.mistakes.push({ code: 'longBuffer' });
    if (!row.text('price') && !row.text('callOutPrice')) {
      row.mistakes.push({ code: 'noPrice' });
    }
    return { ...service, duration: service.duration ?? 0 };
  };
}

export type ImportedService = ReturnType<ReturnType<typeof readerFor>>;

/** Every service in the file, once. Prices are in dollars, as the business file has them. */
export async function readServices(job: ImportJob<Field>, currency: string): Promise<ImportedService[]> {
  const rows: Row<Field>[] = [];
  for await (const row of job.table.rows()) {
    const ended = endedStatus(row);
    if (row.read('archived', readYesOrNo)) job.note({ code: 'archived', line: row.line });
    else if (ended) job.note(ended);
    else rows.push(row);
  }
  const read = readerFor(job.table, rows, job.choices);

  const services = new Map<string, ImportedService>();
  for (const row of rows) {
    const service = read(row);
    const identity = service.key ?? `${service.name.toLowerCase()} ${service.duration}`;
    const twin = services.get(identity);
    if (twin && twin.price !== service.price)
      row.mistakes.push({ code: 'otherPrice', values: { line: twin.line } });
    if (!job.accept(row)) continue;
    if (twin) job.note({ code: 'repeat', line: row.line, values: { line: twin.line } });
    else services.set(identity, service);
  }
  job.refuseIfUnsettled();

  const foreign = rows.find((row) => currenciesIn(row.text('price'))?.includes(currency) === false);
  if (foreign) job.note({ code: 'otherCurrency', line: foreign.line, values: { currency } });
  return [...services.values()];
}
