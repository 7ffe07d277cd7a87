import { wordsOf } from '../../../domain/slug';
import { SetupError } from '../../platform/setup-error';

/** The columns that one kind of file can have. */
export interface Layout<Field extends string> {
  /** The headings that each field goes by, the likeliest first, separated by commas. */
  headings: Record<Field, string>;
  /** The file needs one field of each list. */
  required: NoInfer<Field>[][];
  /** Where these have several columns, such as a mobile and a home phone, the first with a value is read. */
  anyOf?: NoInfer<Field>[];
}

/** The columns that may hold each field, the likeliest first. */
export type Columns<Field extends string> = Map<Field, number[]>;

const squeezed = (heading: string) => wordsOf(heading).replaceAll(' ', '');
const withoutUnit = (heading: string) => squeezed(heading.replace(/[([].*[)\]]/, ''));

/** What `--column field=Heading` says, by field. */
export function chosenHeadings<Field extends string>(
  { headings }: Layout<Field>,
  flags: string[],
): Map<Field, string> {
  const fields = Object.keys(headings) as Field[];
  return new Map(
    flags.map((flag) => {
      const [, name = '', heading = ''] = /^([^=]+)=(.+)$/.exec(flag) ?? [];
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
  function claim(field: Field, names: string[], reading: (heading: string) => string) {
    const read = header.map(reading);
    for (const name of names.map(squeezed)) {
      for (const [index, heading] of read.entries()) {
        if (heading !== name || taken.has(index)) continue;
        taken.add(index);
        columns.set(field, [...(columns.get(field) ?? []), index]);
      }
    }
  }

  for (const [field, heading] of chosen) claim(field, [heading], squeezed);
  // Whole headings first, so that "Price (mobile)" is not taken for "Price".
  for (const reading of [squeezed, withoutUnit]) {
    for (const field of Object.keys(headings) as Field[]) {
      if (!chosen.has(field)) claim(field, [field, ...headings[field].split(',')], reading);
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
): Generator<string> {
  const present = `The headings are: ${header.filter(Boolean).join(', ')}.`;
  for (const [field, heading] of chosen) {
    if (!columns.has(field)) yield `There is no column "${heading}". ${present}`;
  }
  for (const fields of required) {
    if (fields.some((field) => columns.has(field) || chosen.has(field))) continue;
    yield `No column holds ${fields[0]}. Add one, or name it with --column "${fields[0]}=HEADING". ${present}`;
  }
  for (const [field, indexes] of columns) {
    const [first = '', second] = indexes.map((index) => header[index]);
    if (second === undefined || anyOf.includes(field) || withoutUnit(first) !== withoutUnit(second)) continue;
    yield `Both "${first}" and "${second}" could hold ${field}. Rename one, or choose with --column "${field}=HEADING".`;
  }
}
