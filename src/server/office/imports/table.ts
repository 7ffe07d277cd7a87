import { readAsUtf8 } from '../../platform/read-text';
import { SetupError } from '../../platform/setup-error';
import { CellError } from './cells';
import { chosenHeadings, headerMistakes, type Layout, matchColumns } from './columns';
import { type CsvRow, csvRows, firstRows } from './csv-rows';

export interface TableOptions {
  encoding?: string;
  /** Each is `field=Heading`. */
  column?: string[];
}

export interface Row<Field extends string> {
  line: number;
  /** Empty for a column that is missing, and for a placeholder such as "n/a". */
  text(field: Field): string;
  /** Reads a cell that has a value. What cannot be read is added to `mistakes`. */
  read<T>(field: Field, reader: (text: string) => T): T | undefined;
  mistakes: string[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const PLACEHOLDER = /^(?:n\/a|#n\/a|null|NaN|[-–—]+)$/i;
const TOTALS = /^(?:(?:grand |sub-?)?totals?|sum)(?::.*)?$/i;

/** Someone may be called Sum, but a row of totals has no email address. */
const isTotals = ({ cells }: CsvRow) => TOTALS.test(cells.find(Boolean) ?? '') && !cells.join().includes('@');

/** The header is the row in which the most headings are known, under whichever separator shows it. */
function findHeader<Field extends string>(
  content: Buffer,
  layout: Layout<Field>,
  chosen: Map<Field, string>,
) {
  const candidates = SEPARATORS.flatMap((separator) =>
    firstRows(content, separator).map((header, index) => {
      const columns = matchColumns(layout, chosen, header);
      return { separator, header, index, columns };
    }),
  );
  const filled = (cells: string[]) => cells.filter(Boolean).length;
  return candidates
    .filter(({ header }) => filled(header) > 0)
    .sort(
      (a, b) => b.columns.size - a.columns.size || a.index - b.index || filled(b.header) - filled(a.header),
    )[0];
}

/** A CSV file as a spreadsheet or another booking system saved it. Its rows can be gone through many times. */
export async function openTable<Field extends string>(
  file: string,
  layout: Layout<Field>,
  options: TableOptions,
) {
  const fix = 'Save it as CSV UTF-8, or name its encoding, as in --encoding windows-1250.';
  const { content, guessed } = readAsUtf8(file, { encoding: options.encoding, fix });
  const chosen = chosenHeadings(layout, options.column ?? []);
  const found = findHeader(content, layout, chosen);
  if (!found) throw new SetupError(`${file} is empty. Export it again.`);
  const { separator, header, index, columns } = found;

  async function* body(): AsyncGenerator<CsvRow> {
    let position = 0;
    for await (const row of csvRows(file, content, separator)) {
      // A report that was printed page by page repeats its header.
      const isHeader = row.cells.every((cell, at) => cell === (header[at] ?? ''));
      if (position++ > index && row.cells.some(Boolean) && !isHeader) yield row;
    }
  }

  const mistakes = [...headerMistakes(layout, chosen, header, columns)];
  if (mistakes.length > 0)
    throw new SetupError(mistakes.map((each) => `${file}:${index + 1}: ${each}`).join('\n'));

  let [count, narrowest] = [0, Number.POSITIVE_INFINITY];
  let last: CsvRow | undefined;
  for await (last of body()) {
    count += 1;
    narrowest = Math.min(narrowest, last.cells.length);
  }
  const totalsLine = last && isTotals(last) && last.line;
  if (totalsLine) count -= 1;
  if (count === 0) throw new SetupError(`${file}:${index + 1}: There are no rows below this header.`);

  const indexesOf = (field: Field) =>
    (columns.get(field) ?? []).slice(0, layout.anyOf?.includes(field) ? undefined : 1);

  function rowOf({ line, cells }: CsvRow): Row<Field> {
    const mistakes: string[] = [];
    // Some systems end every row with a separator. One row that is wider than the rest has a cell split in two.
    if (cells.length > Math.max(header.length, narrowest) || cells.slice(header.length).some(Boolean)) {
      mistakes.push(
        `This row has ${cells.length} cells and the header has ${header.length}. Put quotes around a value that holds ${JSON.stringify(separator)}.`,
      );
    }
    const indexOf = (field: Field) =>
      indexesOf(field).find((at) => cells[at] && !PLACEHOLDER.test(cells[at])) ?? -1;
    const text = (field: Field) => cells[indexOf(field)] ?? '';
    function read<T>(field: Field, reader: (text: string) => T): T | undefined {
      const cell = text(field);
      try {
        return cell ? reader(cell) : undefined;
      } catch (error) {
        if (!(error instanceof CellError)) throw error;
        mistakes.push(`${header[indexOf(field)]} ${JSON.stringify(cell)}: ${error.message}`);
        return undefined;
      }
    }
    return { line, text, read, mistakes };
  }

  const used = new Set([...columns.keys()].flatMap(indexesOf));
  const unread = header.filter((heading, at) => heading && !used.has(at));
  return {
    count,
    separator,
    headingOf: (field: Field) => header[indexesOf(field)[0] ?? -1] ?? '',
    notes: [
      ...(guessed
        ? [`${file}: Read as ${guessed}. If accents look wrong, name another with --encoding.`]
        : []),
      ...(unread.length > 0 ? [`${file}: Columns not read: ${unread.join(', ')}. See --column.`] : []),
      ...(totalsLine ? [`${file}:${totalsLine}: Left out, as a row of totals.`] : []),
    ],
    async *rows(): AsyncGenerator<Row<Field>> {
      for await (const row of body()) if (row.line !== totalsLine) yield rowOf(row);
    },
  };
}

export type Table<Field extends string> = Awaited<ReturnType<typeof openTable<Field>>>;
