import { existsSync, readFileSync, statSync } from 'node:fs';
import { encodingOf, UnsureEncoding } from './encoding';
import { SetupError } from './setup-error';

const SLICE_BYTES = 16 * 1024;
const MOST_FILE_MEGABYTES = 50;

export function* slicesOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES);
}

export class UnreadableText extends Error {
  constructor(
    readonly code: 'workbook' | 'notText' | 'codeFence',
    readonly encoding = '',
  ) {
    super(code);
  }
}

/** Whole lines at a time, since a large file as one string would take many times its size in memory. */
function toUtf8(bytes: Buffer, encoding: string): Buffer {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const pieces: Buffer[] = [];
  const keep = (lines: string) => pieces.push(Buffer.from(lines.replace(/\r\n?/g, '\n').normalize()));
  let rest = '';
  for (const slice of slicesOf(bytes)) {
    // Without `stream`, Node 20 would also read windows-1252 as Latin-1, and lose € and curly quotes.
    const text = rest + decoder.decode(slice, { stream: true });
    const end = Math.max(text.lastIndexOf('\n'), text.slice(0, -1).lastIndexOf('\r')) + 1;
    keep(text.slice(0, end));
    rest = text.slice(end);
  }
  keep(rest + decoder.decode());
  return Buffer.concat(pieces);
}

/** Zip, which holds .xlsx, .ods and .numbers, and the older .xls. */
const isWorkbook = (bytes: Buffer) => ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));

/** Composed Unicode whose lines end in `\n`. */
export function decodeText(bytes: Buffer, named?: string): Buffer {
  if (isWorkbook(bytes)) throw new UnreadableText('workbook');
  const encoding = (named ?? encodingOf(bytes)).toLowerCase();
  let content: Buffer;
  try {
    content = toUtf8(bytes, encoding);
  } catch {
    throw new UnreadableText('notText', encoding);
  }
  const head = content.toString('utf8', 0, 100);
  if (head.slice(0, 4).includes('\0')) throw new UnreadableText('notText', encoding);
  if (/^\s*```/.test(head)) throw new UnreadableText('codeFence');
  return content;
}

/** A file that a person named. Its size is judged before it is read. */
export function readFileBytes(file: string): Buffer {
  if (!existsSync(file)) throw new SetupError(`There is no file at ${file}.`);
  const stats = statSync(file);
  if (stats.isDirectory()) throw new SetupError(`${file} is a folder. Name a file.`);
  if (stats.size > MOST_FILE_MEGABYTES * 2 ** 20)
    throw new SetupError(
      `${file} is over ${MOST_FILE_MEGABYTES} MB, which is the most that is read. Split it.`,
    );
  return readFileSync(file);
}

/** A file of settings, which is read when nobody is there to ask about its encoding. */
export function readText(file: string, encoding?: string): string {
  try {
    return decodeText(readFileBytes(file), encoding).toString();
  } catch (error) {
    if (error instanceof UnsureEncoding) {
      const likely = error.readings.find(({ isLikely }) => isLikely);
      if (likely) {
        console.warn(
          `${file}: Read as ${likely.encoding}, which gives: ${likely.sample}. If that looks wrong, save it as UTF-8.`,
        );
        return readText(file, likely.encoding);
      }
      const readings = error.readings.slice(0, 2).map(({ sample }) => JSON.stringify(sample));
      throw new SetupError(
        `${file}: This is not Unicode, and could say ${readings.join(' or ')}. Save it as UTF-8.`,
      );
    }
    if (!(error instanceof UnreadableText)) throw error;
    const causes = {
      workbook: `${file} is a workbook or an archive, not text.`,
      notText: `${file}: This is not ${error.encoding}. Save it as UTF-8.`,
      codeFence: `${file}:1: This begins with a code fence. Delete the lines that start with \`\`\`.`,
    };
    throw new SetupError(causes[error.code]);
  }
}
