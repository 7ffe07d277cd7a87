import { isUtf8 } from 'node:buffer';
import type { Reading } from '../../contract/desk/imports';
import { onDemand } from './on-demand';

const SAMPLE_BYTES = 64 * 1024;
const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be'];
/** Excel saves CSV in one of these two in our four languages, and nothing in the file says which. */
const WESTERN = ['windows-1252', 'macintosh'];
const OTHERS = ['windows-1250', 'windows-1251', 'shift_jis', 'gb18030'];

/** A change of case at an accent, accents in a row or alone, or a sign that nobody types. */
const GARBLED =
  /\p{Ll}[À-ÖØ-Þ]|[A-Z][À-ÖØ-Þ]\p{Ll}|[ß-öø-ÿ][A-Z]|[À-ÿ]{3}|(?<!\p{L})[ñÄ](?!\p{L})|[^\p{ASCII}À-ÿŒœ\xa0¡¿£€©®™°ºª«»µ½–—‘’“”•…]/u;

/** In none of our four languages. */
const FOREIGN = /[åæðìòøýþ]/i;

/** Only a person can say which of these readings is right. */
export class UnsureEncoding extends Error {
  constructor(readonly readings: Reading[]) {
    super('unsureEncoding');
  }
}

/** The library's choice, as `TextDecoder` spells it. */
function guessOf(bytes: Buffer, detectEncodings: string[]): string {
  const name = onDemand('jschardet').detect(bytes, { detectEncodings }).encoding?.toLowerCase() ?? '';
  return name.replace('macroman', 'macintosh').replace('-sig', '').replace('16-', '16');
}

const joined = (parts: string[], by: string) => Buffer.from(parts.join(by), 'latin1');

function wordsIn(encoding: string, bytes: Buffer): string[] {
  try {
    // Without `stream`, Node 20 would read windows-1252 as Latin-1.
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
    return /[\x80-\x9f]/.test(text) ? [] : text.split('\n');
  } catch {
    return [];
  }
}

/** The same few words in each encoding that gives them differently, with the likely ones first. */
function readingsOf(words: Buffer, likely: string[]): Reading[] {
  const readings = new Map<string, Reading>();
  for (const encoding of new Set([...likely, ...WESTERN, ...OTHERS])) {
    const all = wordsIn(encoding, words);
    const sample = all
      .slice(0, 4)
      .map((word) => word.slice(0, 30))
      .join(', ');
    if (sample && !readings.has(all.join())) readings.set(all.join(), { encoding, sample });
  }
  return [...readings.values()];
}

/**
 * The library names the encoding. Its confidence is as high when it is wrong about a list of names as when it is
 * right, so its answer stands only where no other reading would pass for text. Otherwise this throws `UnsureEncoding`.
 */
export function encodingOf(bytes: Buffer): string {
  // Plain letters in UTF-16 are valid UTF-8 too, but for their zeros.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1000) & ~1;
  const slice = bytes.subarray(start, start + SAMPLE_BYTES);
  const unicode = guessOf(slice, [...UNICODE, ...WESTERN]);
  if (unicode === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  if (unicode.startsWith('utf-16')) return unicode;
  if (unicode === 'utf-8' || isUtf8(bytes)) return 'utf-8';

  const text = bytes.toString('latin1', start, start + 16 * SAMPLE_BYTES);
  const accented = [...new Set(text.split(/[ \t\r\n,;"]/).filter((word) => /[\x80-\xff]/.test(word)))];
  const words = joined(accented, '\n');
  // Plain letters drown out a few accents, so it is also shown these with only their neighbors.
  const accents = joined([...new Set(text.match(/[a-z]?[\x80-\xff]+[a-z]?/gi))], '|');
  const guesses = [unicode, guessOf(accents, WESTERN)];
  const abroad = guessOf(joined(accented, ' '), [...WESTERN, ...OTHERS]);
  const sound = readingsOf(words, [])
    .map(({ encoding }) => encoding)
    .filter((encoding) => WESTERN.includes(encoding) && !GARBLED.test(wordsIn(encoding, words).join('\n')));
  const [only, rival] = sound;
  const mayBeForeign = only && abroad === 'windows-1250' && FOREIGN.test(wordsIn(only, words).join());
  if (only && !rival && !mayBeForeign && guesses.includes(only)) return only;
  throw new UnsureEncoding(readingsOf(words, only ? sound : [abroad]));
}
