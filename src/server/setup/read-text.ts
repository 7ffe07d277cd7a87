import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { SetupError } from '../setup-error';

// Without `stream`, Node 20 reads windows-1252 as Latin-1, and loses € and curly quotes.
function decode(bytes: Buffer, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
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
  const accents = bytes.reduce((count, byte) => count + Number(byte > 0x7f), 0);
  const [best] = ['windows-1252', 'macintosh']
    .map((encoding) => ({ encoding, oddities: decode(bytes, encoding).match(ODDITIES)?.length ?? 0 }))
    .sort((a, b) => a.oddities - b.oddities);
  return best && best.oddities <= accents / 10 ? best.encoding : undefined;
}

function lineOfFirstNonUtf8(bytes: Buffer): number {
  return (bytes.toString().split('\ufffd', 1)[0] ?? '').split(/\r\n?|\n/).length;
}

/** Zip, which holds .xlsx, .ods and .numbers, and the older .xls. */
const isWorkbook = (bytes: Buffer) => ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));

interface Options {
  encoding?: string | undefined;
  /** What to do about an encoding that cannot be told. */
  fix?: string;
}

/** A file that a person saved, as composed Unicode whose lines end in `\n`. `guessed` names a guessed encoding. */
export function readText(file: string, { encoding, fix = 'Save it as UTF-8.' }: Options = {}) {
  if (!existsSync(file)) throw new SetupError(`There is no file at ${file}.`);
  if (statSync(file).isDirectory()) throw new SetupError(`${file} is a folder. Name a file.`);
  const bytes = readFileSync(file);
  if (isWorkbook(bytes)) {
    throw new SetupError(`${file} is a workbook or an archive, not text. Save the sheet as CSV UTF-8.`);
  }

  const known = encoding ?? unicodeOf(bytes);
  const chosen = known ?? guessCodePage(bytes);
  if (!chosen) {
    throw new SetupError(
      `${file}:${lineOfFirstNonUtf8(bytes)}: This is neither Unicode nor a Western European encoding. ${fix}`,
    );
  }
  const text = decode(bytes, chosen).replace(/\r\n?/g, '\n').normalize();
  if (/^\s*```/.test(text)) {
    throw new SetupError(
      `${file}:1: This begins with a code fence. Delete the lines that start with \`\`\`.`,
    );
  }
  return { text, guessed: known ? undefined : chosen };
}
