import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Remark } from '../../../contract/desk/import-remarks';
import type { ImportChoices } from '../../../contract/desk/imports';
import { decodeText, UnreadableText } from '../../platform/read-text';
import { CellError, refuseFile } from './cells';
import { headerMistakes, type Layout, matchColumns } from './columns';
import { type CsvRow, csvRows, firstRows } from './csv-rows';

export interface Row<Field extends string> {
  line: number;
  /** Empty for a column that is missing, and for a placeholder such as "n/a". */
  text(field: Field): string;
  /** Reads a cell that has a value. What cannot be read is added to `mistakes`. */
  read<T>(field: Field, reader: (text: string) => T): T | undefined;
  mistakes: Remark[];
  /** Of the cells that were dropped. */
  notes: Remark[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const PLACEHOLDER = /^(?:n\/a|#n\/a|null|NaN|[-–—]+)$/i;
const TOTALS = /^(?:(?:grand |sub-?)?totals?|sum)(?::.*)?$/i;

/** Someone may be called Sum, but a row of totals has no email address. */
const isTotals = ({ cells }: CsvRow) => TOTALS.test(cells.find(Boolean) ?? '') && !cells.join().includes('@');

function textOf(bytes: Buffer, encoding: string | undefined) {
  try {
    return decodeText(bytes, encoding);
  } catch (error) {
    if (!(error instanceof UnreadableText)) throw error;
    return refuseFile({ code: error.code, values: { encoding: error.encoding } });
  }
}

/** The header is the row in which the most headings are known, under whichever separator shows it. */
export async function findHeader<Field extends string>(
  bytes: Buffer,
  layout: Layout<Field>,
  choices: ImportChoices,
) {
  const content = textOf(bytes, choices.encoding);
  const chosen = new Map(
    Object.entries(choices.columns ?? {}).filter(([field]) => Object.hasOwn(layout.headings, field)) as [
      Field,
      string,
    ][],
  );
  const candidates = [];
  for (const separator of SEPARATORS) {
    await nextTurn();
    for (const [index, header] of firstRows(content, separator).entries()) {
      const columns = matchColumns(layout, chosen, header);
      candidates.push({ content, chosen, separator, header, index, columns });
    }
  }
  const filled = (cells: string[]) => cells.filter(Boolean).length;
  const [best] = candidates
    .filter(({ header }) => filled(header) > 0)
    .sort(
      (a, b) => b.columns.size - a.columns.size || a.index - b.index || filled(b.header) - filled(a.header),
    );
  return best ?? refuseFile({ code: 'empty' });
}

/** A CSV file as a spreadsheet or another booking system saved it. Its rows can be gone through many times. */
export async function openTable<Field extends string>(
  { content, chosen, separator, header, index, columns }: Awaited<ReturnType<typeof findHeader<Field>>>,
  layout: Layout<Field>,
  note: (remark: Remark) => void,
) {
  async function* body(): AsyncGenerator<CsvRow> {
    let position = 0;
    for await (const row of csvRows(content, separator)) {
      // A report that was printed page by page repeats its header.
      const isHeader = row.cells.every((cell, at) => cell === (header[at] ?? ''));
      if (position++ > index && row.cells.some(Boolean) && !isHeader) yield row;
    }
  }

  const mistakes = [...headerMistakes(layout, chosen, header, columns)];
  if (mistakes.length > 0) refuseFile(...mistakes.map((each) => ({ ...each, line: index + 1 })));

  let [count, narrowest] = [0, Number.POSITIVE_INFINITY];
  let last: CsvRow | undefined;
  const [field, shape] = layout.telltale ?? [];
  const isSought = field && !columns.has(field) && !chosen.has(field);
  for await (last of body()) {
    if (isSought && last.cells.some((cell) => shape?.test(cell)))
      refuseFile({
        code: 'missingColumn',
        line: index + 1,
        values: { field, headings: header.filter(Boolean).join(', ') },
      });
    count += 1;
    narrowest = Math.min(narrowest, last.cells.length);
  }
  const totalsLine = last && isTotals(last) && last.line;
  if (totalsLine) count -= 1;
  if (count === 0) refuseFile({ code: 'noRows', line: index + 1 });

  const indexesOf = (field: Field) =>
    (columns.get(field) ?? []).slice(0, layout.anyOf?.includes(field) ? undefined : 1);

  function rowOf({ line, cells }: CsvRow): Row<Field> {
    const [mistakes, notes]: [Remark[], Remark[]] = [[], []];
    // Some systems end every row with a separator. One row that is wider than the rest has a cell split in two.
    if (cells.length > Math.max(header.length, narrowest) || cells.slice(header.length).some(Boolean)) {
      mistakes.push({ code: 'wideRow', values: { cells: cells.length, headings: header.length, separator } });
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
        const about = { heading: header[indexOf(field)] ?? '', text: cell.slice(0, 200) };
        (error.keepsRow ? notes : mistakes).push({ ...error.remark, cell: about });
        return undefined;
      }
    }
    return { line, text, read, mistakes, notes };
  }

  const used = new Set([...columns.keys()].flatMap(indexesOf));
  const unread = header.filter((heading, at) => heading && !used.has(at));
  if (unread.length > 0) note({ code: 'unreadColumns', values: { headings: unread.join(', ') } });
  if (totalsLine) note({ code: 'totalsRow', line: totalsLine });
  return {
    count,
    separator,
    headingOf: (field: Field) => header[indexesOf(field)[0] ?? -1] ?? '',
    async *rows(): AsyncGenerator<Row<Field>> {
      for await (const row of body()) if (row.line !== totalsLine) yield rowOf(row);
    },
  };
}

export type Table<Field extends string> = Awaited<ReturnType<typeof openTable<Field>>>;
