import type { Remark } from '../../../contract/desk/import-remarks';
import { wordsOf } from '../../../domain/slug';
import { SetupError } from '../../platform/setup-error';
import { ifBrief } from './cells';

/** The columns that one kind of file can have. */
export interface Layout<Field extends string> {
  /** The headings that each field goes by, the likeliest first, separated by commas. */
  headings: Record<Field, string>;
  /** The file needs one field of each list. */
  required: NoInfer<Field>[][];
  /** Where these have several columns, such as a mobile and a home phone, the first with a value is read. */
  anyOf?: NoInfer<Field>[];
  /** A field that may be missing, unless a cell of this shape shows that it is there under an unknown heading. */
  telltale?: [NoInfer<Field>, RegExp];
}

/** The columns that may hold each field, the likeliest first. */
export type Columns<Field extends string> = Map<Field, number[]>;

const squeezed = (heading: string) => wordsOf(heading).replaceAll(' ', '');
const withoutUnit = (heading: string) => squeezed(ifBrief(heading).replace(/[([].*[)\]]/, ''));

/** What `--column field=Heading` says, by field. */
export function chosenHeadings({ headings }: Layout<string>, flags: string[]): Record<string, string> {
  const fields = Object.keys(headings);
  return Object.fromEntries(
    flags.map((flag) => {
      const [, name = '', heading = ''] = /^([^=]+)=(.*)$/.exec(flag) ?? [];
      const field = fields.find((each) => squeezed(each) === squeezed(name));
      if (field) return [field, heading];
      throw new SetupError(`Write --column FIELD=HEADING, where FIELD is one of: ${fields.join(', ')}.`);
    }),
  );
}

export function matchColumns<Field extends string>(
  { headings }: Layout<Field>,
  chosen: Map<Field, string>,
  header: string[],
): Columns<Field> {
  const columns: Columns<Field> = new Map();
  const taken = new Set<number>();
  const whole = header.map(squeezed);
  function claim(field: Field, names: string[], read: string[]) {
    for (const name of names.map(squeezed)) {
      for (const [index, heading] of read.entries()) {
        if (heading !== name || taken.has(index)) continue;
        taken.add(index);
        columns.set(field, [...(columns.get(field) ?? []), index]);
      }
    }
  }

  for (const [field, heading] of chosen) if (heading) claim(field, [heading], whole);
  // Whole headings first, so that "Price (mobile)" is not taken for "Price".
  for (const read of [whole, header.map(withoutUnit)]) {
    for (const field of Object.keys(headings) as Field[]) {
      if (!chosen.has(field)) claim(field, [field, ...headings[field].split(',')], read);
    }
  }
  return columns;
}

/** Why this header will not do, each with its fix. */
export function* headerMistakes<Field extends string>(
  { required, anyOf = [] }: Layout<Field>,
  chosen: Map<Field, string>,
  header: string[],
  columns: Columns<Field>,
): Generator<Remark> {
  const headings = header.filter(Boolean).join(', ');
  for (const [field, heading] of chosen) {
    if (heading && !columns.has(field)) yield { code: 'noSuchColumn', values: { heading, headings } };
  }
  for (const fields of required) {
    if (fields.some((field) => columns.has(field) || chosen.get(field))) continue;
    yield { code: 'missingColumn', values: { field: fields[0] ?? '', headings } };
  }
  for (const [field, indexes] of columns) {
    const [first = '', second] = indexes.map((index) => header[index]);
    if (second === undefined || anyOf.includes(field) || withoutUnit(first) !== withoutUnit(second)) continue;
    yield { code: 'twoColumns', values: { first, second, field } };
  }
}
