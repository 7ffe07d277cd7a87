import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { SetupError } from './setup-error';

const SLICE_BYTES = 64 * 1024;
const SAMPLE_BYTES = 1024 * 1024;

export function* slicesOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) yield bytes.subarray(at, at + SLICE_BYTES);
}

/** Whole lines at a time, since a large file as one string would take many times its size in memory. */
function toUtf8(bytes: Buffer, encoding: string): Buffer {
  const decoder = new TextDecoder(encoding);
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

function unicodeOf(bytes: Buffer): string | undefined {
  const [first, second, , fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : undefined;
}

/** What the wrong code page makes of English, Spanish, French and Portuguese. */
const ODDITIES = new RegExp(
  [
    '[À-ÿ]{3}',
    '\\p{Ll}[À-Ý]',
    '[à-ÿ][A-Z]',
    '[a-z]{2}’(?!(?:s|t|d|m|ll|re|ve)\\b)(?<!qu’)[a-z]',
    '[a-z][–—‘“”•…€™·«»][a-z]',
    '[ÂÃ][^\\p{ASCII}]',
    '[^\\p{ASCII}À-ÏÑ-ÖØ-Üß-ïñ-öø-üÿŒœ\u00a0¡¿£€©®™°ºª«»µ·½×–—‘’“”•…]',
  ].join('|'),
  'gu',
);

/** Excel saves CSV in one of these two unless told otherwise, and nothing in the file says which. */
function guessCodePage(bytes: Buffer): string | undefined {
  const isAccent = (byte: number) => byte > 0x7f;
  const sample = bytes.subarray(Math.max(0, bytes.findIndex(isAccent) - 10)).subarray(0, SAMPLE_BYTES);
  const accents = sample.filter(isAccent).length;
  const [best] = ['windows-1252', 'macintosh']
    .map((encoding) => ({
      encoding,
      oddities: String(toUtf8(sample, encoding)).match(ODDITIES)?.length ?? 0,
    }))
    .sort((a, b) => a.oddities - b.oddities);
  return best && best.oddities <= accents / 10 ? best.encoding : undefined;
}

/** Zip, which holds .xlsx, .ods and .numbers, and the older .xls. */
const isWorkbook = (bytes: Buffer) => ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));

interface Options {
  encoding?: string | undefined;
  /** What to do about an encoding that cannot be told. */
  fix?: string;
}

/** A file that a person saved, as composed Unicode whose lines end in `\n`. `guessed` names a guessed encoding. */
export function readAsUtf8(file: string, { encoding, fix = 'Save it as UTF-8.' }: Options = {}) {
  if (!existsSync(file)) throw new SetupError(`There is no file at ${file}.`);
  if (statSync(file).isDirectory()) throw new SetupError(`${file} is a folder. Name a file.`);
  const bytes = readFileSync(file);
  if (isWorkbook(bytes)) {
    throw new SetupError(`${file} is a workbook or an archive, not text. Save the sheet as CSV UTF-8.`);
  }

  const known = encoding ?? unicodeOf(bytes);
  const chosen = known ?? guessCodePage(bytes) ?? 'utf-8';
  const content = toUtf8(bytes, chosen);
  const garbledAt = content.indexOf('\ufffd');
  if (garbledAt >= 0 && !isUtf8(bytes)) {
    const line = content.toString('utf8', 0, garbledAt).split('\n').length;
    const cause = known ? `not ${known}` : 'neither Unicode nor a Western European encoding';
    throw new SetupError(`${file}:${line}: This is ${cause}. ${fix}`);
  }
  if (/^\s*```/.test(content.toString('utf8', 0, 100))) {
    throw new SetupError(
      `${file}:1: This begins with a code fence. Delete the lines that start with \`\`\`.`,
    );
  }
  return { content, guessed: known ? undefined : chosen };
}

export const readText = (file: string): string => readAsUtf8(file).content.toString();
