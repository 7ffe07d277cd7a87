import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect } from 'vitest';
import { ImportRefused } from '../../../src/server/office/imports/cells';
import { findHeader, openTable } from '../../../src/server/office/imports/table';
import { CSV_OPTIONS, written } from '../../../src/server/platform/csv-cells';
import { UnsureEncoding } from '../../../src/server/platform/encoding';
import { fuzz, jumbleOf, promptly } from './fuzz';

const layout = { headings: { name: 'name', note: 'note', email: 'email' }, required: [['name']] };

/** The rows of a file, or the codes for which it is refused. Any other error is a fault. */
async function read(bytes: Buffer) {
  try {
    const table = await openTable(await findHeader(bytes, layout, {}), layout, () => {});
    const rows = [];
    for await (const { line, text, mistakes } of table.rows())
      rows.push({ line, cells: [text('name'), text('note'), text('email')], mistakes });
    expect(rows).toHaveLength(table.count);
    return { rows };
  } catch (error) {
    if (error instanceof UnsureEncoding) return { refused: [error.message] };
    if (!(error instanceof ImportRefused)) throw error;
    return { refused: error.remarks.map(({ code }) => code) };
  }
}

const pieces = [...'",;\t|\n \'=+-@0é李😀', 'Ana', '""', '02134', '1e5', 'TRUE', '3/4'];
/** The reader trims a cell, takes dashes for a blank, and takes a leading apostrophe for a spreadsheet's mark. */
const cell = fc
  .array(fc.constantFrom(...pieces), { maxLength: 6 })
  .map((parts) => parts.join('').trim())
  .filter((text) => !/^'|^-+$/.test(text));
const records = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 }).map((rows) => {
  return rows.map((cells, index) => [...cells, `${index}@example.com`]);
});

async function expectReadBack(bytes: Buffer, records: string[][]) {
  const { rows, refused } = await read(bytes);
  // Such a cell looks just like rows that two stray quotes have swallowed.
  if (refused && records.flat().some((text) => /^".*\n/s.test(text)))
    return void expect(refused).toEqual(['unclosedQuote']);
  const lineOf = (index: number) => 1 + index + records.slice(0, index).join().split('\n').length;
  expect(rows ?? refused).toEqual(records.map((cells, at) => ({ line: lineOf(at), cells, mistakes: [] })));
}

const header = ['Name', 'Note', 'Email'];
const encoded = {
  'utf-8': (text: string) => Buffer.from(text),
  'utf-8 with a mark': (text: string) => Buffer.from(`\ufeff${text}`),
  'utf-16le': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'utf-16be': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
const encoding = fc.constantFrom(...Object.keys(encoded));

fuzz(40, {
  'an export holds no formula, and is read back cell for cell': fc.asyncProperty(records, async (rows) => {
    const bytes = Buffer.from(stringify([header, ...rows.map((cells) => cells.map(written))], CSV_OPTIONS));
    for (const text of parse(bytes, { bom: true }).flat()) expect(text).not.toMatch(/^\s*[=+\-@]/);
    await expectReadBack(bytes, rows);
  }),

  "another program's file is read in any dialect, with the right line numbers": fc.asyncProperty(
    records.filter((rows) => !rows.flat().some((text) => text.startsWith('="'))),
    fc.record({
      delimiter: fc.constantFrom(',', ';', '\t', '|'),
      record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
      quoted: fc.boolean(),
      eof: fc.boolean(),
    }),
    encoding,
    (rows, dialect, encoding) =>
      expectReadBack(
        encoded[encoding](stringify([header, ...rows], { ...dialect, quoted_match: /\n/ })),
        rows,
      ),
  ),

  'any file gives rows in order, or is refused': fc.asyncProperty(
    fc.constantFrom('', 'Name,Note\n', 'Name;Email\r\n', '"Name"\t"Note"\n'),
    jumbleOf([...pieces, '\r', '\0', '\u001b[', 'Total', 'Name', '('], 30),
    encoding,
    fc.oneof(fc.constant([]), fc.uint8Array({ maxLength: 6 })),
    async (head, body, encoding, stray) => {
      const bytes = Buffer.concat([encoded[encoding](head + body), Buffer.from(stray)]);
      const { rows = [], refused } = await promptly(
        () => read(bytes),
        2 + body.split(/[\r\n]/).length / 2000,
      );
      expect(refused).not.toEqual([]);
      expect(rows.every(({ line }, at) => line > (rows[at - 1]?.line ?? 1))).toBe(true);
    },
  ),
});
