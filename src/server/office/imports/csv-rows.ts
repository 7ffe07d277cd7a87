import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { slicesOf } from '../../platform/read-text';
import { unguard } from '../../platform/spreadsheet-text';
import { ImportRefused } from './cells';

export interface CsvRow {
  /** As a spreadsheet numbers its rows, so a line break in a cell does not count. */
  line: number;
  cells: string[];
}

/** Between turns, the server answers other calls. */
const ROWS_IN_A_TURN = 50;
const HEAD_BYTES = 64 * 1024;

const optionsFor = (delimiter: string) =>
  ({
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
  }) satisfies Options;

// biome-ignore lint/suspicious/noControlCharactersInRegex: exports leave terminal colors and padding in text
const INVISIBLE = /\u001b\[[\d;]*m|[\0-\u0008\u000b-\u001f\u007f\u200b\ufeff]/g;

/** The parser leaves the quotes on when a space follows the closing one. */
const unquote = (cell: string) => cell.replace(/^"(.*)" +$/, (_, inside) => inside.replaceAll('""', '"'));

const tidy = (cell: string) => unguard(unquote(cell).replace(INVISIBLE, '').trim());

/** The first rows as this separator splits them, as far as it can. */
export function firstRows(content: Buffer, delimiter: string): string[][] {
  const options = { ...optionsFor(delimiter), to: 50, skip_records_with_error: true };
  return parseAtOnce(content.subarray(0, HEAD_BYTES), options).map((cells) => cells.map(tidy));
}

/** Every row, blank ones too, a few at a time so that a large file is never all in memory as cells. */
export async function* csvRows(content: Buffer, delimiter: string): AsyncGenerator<CsvRow> {
  const unclosed = (line: number) => new ImportRefused([{ code: 'unclosedQuote', line }]);
  const parser = parse(optionsFor(delimiter));

  let line = 1;
  try {
    for await (const cells of Readable.from(slicesOf(content)).pipe(parser) as AsyncIterable<string[]>) {
      // A stray quote that meets another further down would swallow the rows between.
      if (cells.some((cell) => cell[0] === '"' && cell.includes('\n') && cell.includes(delimiter)))
        throw unclosed(line);
      yield { line, cells: cells.map(tidy) };
      if (line++ % ROWS_IN_A_TURN === 0) await nextTurn();
    }
  } catch (error) {
    // The parser runs ahead of the loop, and drops what it has read when it fails.
    throw error instanceof CsvError ? unclosed(parser.info.records + 1) : error;
  }
}
