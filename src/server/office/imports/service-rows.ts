import * as v from 'valibot';
import { key as keyRule } from '../../../domain/catalog/values';
import { wordsOf } from '../../../domain/slug';
import { oneLine } from '../../platform/phrases';
import { refuseCell } from './cells';
import type { Layout } from './columns';
import { type DurationUnit, isBareNumber, readDuration, unitNamedIn } from './duration';
import { currenciesIn, type DecimalMark, decimalMarkIn, readMoney } from './money';
import { collectMistakes, unanimous } from './report';
import { openTable, type Row, type Table, type TableOptions } from './table';

const headings = {
  key: 'service key',
  name: 'service name, service, treatment name, treatment, appointment type, session type, item name, item, title, nombre, servicio, nom, nome, serviço',
  category: 'category name, service category, treatment category, group, discipline, categoría, catégorie',
  description: 'service description, details, descripción, descrição',
  duration:
    'duration minutes, duration in minutes, duration min, duration mins, duration hours, service duration, length, service length, minutes, mins, hours, time, duración, durée, duração',
  buffer: 'buffer minutes, buffer time, buffer after, cleanup, cleanup time, padding',
  price:
    'service price, retail price, standard price, default price, unit price, price usd, price cents, price in cents, fee, rate, amount, cost, precio, prix, tarif, preço',
  callOutPrice:
    'mobile price, price mobile, price call-out, house call price, at home price, home visit price',
  addOn: 'is add-on, add-on only',
};

type Field = keyof typeof headings;

export const serviceLayout: Layout<Field> = {
  headings,
  required: [['name'], ['duration'], ['price', 'callOutPrice']],
};

export interface ServiceOptions extends TableOptions {
  decimal?: DecimalMark;
  durationUnit?: DurationUnit;
}

function readYesOrNo(written: string): boolean {
  if (/^(yes|y|true|1|x|si|oui|sim)$/.test(wordsOf(written))) return true;
  return /^(no|n|false|0|non|nao)$/.test(wordsOf(written)) ? false : refuseCell('Write yes or no.');
}

const readKey = (written: string) =>
  v.is(keyRule, written)
    ? written
    : refuseCell('Use lowercase letters, digits and dashes, or leave it empty.');

function decimalMarkOf(amounts: string[], separator: string): DecimalMark | undefined {
  const marks = amounts.map(decimalMarkIn);
  if (marks.some(Boolean)) return unanimous(marks);
  // Whoever writes a decimal comma does not put $ first, nor get a file that is separated by commas.
  const hasThousandsComma = (amount: string) =>
    amount.includes(',') && (separator === ',' || amount[0] === '$');
  return amounts.some(hasThousandsComma) ? 'point' : undefined;
}

/** Bare numbers are minutes, unless all are so small, or some so uneven, that they may be hours. */
function durationUnitOf(durations: string[]): DurationUnit | undefined {
  const bare = durations.filter(isBareNumber).map((each) => Number(each.replace(',', '.')));
  return bare.every(Number.isInteger) && bare.some((number) => number >= 10) ? 'minutes' : undefined;
}

/** Spellings that one cell leaves open are settled by the rest of its column. */
function readerFor(table: Table<Field>, rows: Row<Field>[], options: ServiceOptions) {
  const amounts = rows.flatMap((row) => [row.text('price'), row.text('callOutPrice')]);
  const mark = options.decimal ?? decimalMarkOf(amounts, table.separator);
  const unit =
    options.durationUnit ??
    unitNamedIn(table.headingOf('duration')) ??
    durationUnitOf(rows.map((row) => row.text('duration')));
  const bufferUnit = unitNamedIn(table.headingOf('buffer')) ?? options.durationUnit ?? 'minutes';

  return (row: Row<Field>) => {
    const dollars = (field: Field) =>
      row.read(
        field,
        (text) => readMoney(text, mark) / (/cents/i.test(table.headingOf(field)) ? 10_000 : 100),
      );
    const service = {
      line: row.line,
      key: row.read('key', readKey),
      name: oneLine(row.text('name')),
      description: row.read('description', String),
      category: oneLine(row.text('category')),
      addOn: row.read('addOn', readYesOrNo) ?? false,
      duration: row.read('duration', (text) => readDuration(text, unit)),
      buffer: row.read('buffer', (text) => readDuration(text, bufferUnit)),
      price: dollars('price'),
      callOutPrice: dollars('callOutPrice'),
    };
    if (!service.name) row.mistakes.push('The service has no name. Give it one, or delete the row.');
    if (!service.addOn && (service.duration === 0 || !row.text('duration'))) {
      row.mistakes.push('The service has no duration. Give it one, or write yes in a column "Add-on".');
    }
    if ((service.buffer ?? 0) > 480) row.mistakes.push('The buffer is over 8 hours. Shorten it.');
    if (!row.text('price') && !row.text('callOutPrice')) {
      row.mistakes.push('The service has no price. Give it one, or 0 if it is free.');
    }
    return { ...service, duration: service.duration ?? 0 };
  };
}

export type ImportedService = ReturnType<ReturnType<typeof readerFor>>;

/** Every service in the file, once. Prices are in dollars, as the business file has them. */
export async function readServices(file: string, currency: string, options: ServiceOptions) {
  const table = await openTable(file, serviceLayout, options);
  const rows: Row<Field>[] = [];
  for await (const row of table.rows()) rows.push(row);
  const read = readerFor(table, rows, options);

  const mistakes = collectMistakes(file);
  const notes = [...table.notes];
  const services = new Map<string, ImportedService>();
  for (const row of rows) {
    const service = read(row);
    const identity = service.key ?? `${service.name.toLowerCase()} ${service.duration}`;
    const twin = services.get(identity);
    if (!twin) services.set(identity, service);
    else if (twin.price === service.price)
      notes.push(`${file}:${row.line}: Left out, as a repeat of line ${twin.line}.`);
    else
      row.mistakes.push(`Line ${twin.line} has the same service at another price. Rename one, or delete it.`);
    mistakes.add(row.line, row.mistakes);
  }
  mistakes.refuseIfAny();

  const foreign = rows.find((row) => currenciesIn(row.text('price'))?.includes(currency) === false);
  if (foreign) {
    notes.push(
      `${file}:${foreign.line}: The business charges in ${currency}. Prices in another currency were not converted.`,
    );
  }
  return { services: [...services.values()], notes };
}
