import { isUtf8 } from 'node:buffer';
import { encodings, type Reading } from '../../contract/desk/imports';
import { onDemand } from './on-demand';

const SAMPLE_BYTES = 64 * 1024;
const MOST_WORDS_SHOWN = 24;
/** Excel saves CSV in one of these two in our four languages, and nothing in the file says which. */
const WESTERN = ['windows-1252', 'macintosh'];

/** What none of our four languages has: a change of case at an accent, accents in a row or alone, or a stray sign. */
const GARBLED =
  /\p{Ll}[À-ÖØ-Þ]|[A-Z][À-ÖØ-Þ]\p{Ll}|[ß-öø-ÿ][A-Z]|[À-ÿ]{3}|(?<!\p{L})[ñÄ](?!\p{L})|[åæðìòøýþ]|õ(?!e)|£\p{Ll}|[^\p{ASCII}À-ÿŒœ\xa0¡¿£€©®™°ºª«»µ½–—‘’“”•…]/u;

/** Only a person can say for sure which of these readings is right. */
export class UnsureEncoding extends Error {
  constructor(readonly readings: Reading[]) {
    super('unsureEncoding');
  }
}

/** The library's answer, as `TextDecoder` spells it. It is shown the part of the file where the accents begin. */
function detect(bytes: Buffer): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1000) & ~1;
  const { encoding } = onDemand('jschardet').detect(bytes.subarray(start, start + SAMPLE_BYTES), {
    detectEncodings: ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', ...WESTERN],
  });
  if (encoding?.toLowerCase() === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return (encoding ?? 'utf-8').toLowerCase().replace('macroman', 'macintosh').replace('16-', '16');
}

/** The first word with each accent in the whole file, so that a person is shown whatever could be wrong. */
function accentedWords(bytes: Buffer): Buffer {
  const firsts = Array.from({ length: 0x80 }, (_, at) => bytes.indexOf(0x80 + at)).filter((at) => at >= 0);
  const wordsIn = (from: number, to: number) => bytes.toString('latin1', from, to).split(/[ \t\r\n,;"]/);
  const words = firsts
    .sort((a, b) => a - b)
    .map((at) => `${wordsIn(Math.max(0, at - 200), at).at(-1)}${wordsIn(at, at + 200)[0]}`);
  return Buffer.from([...new Set(words)].join('\n'), 'latin1');
}

/** Those words in each code page that gives them differently, with the ones that pass for text first. */
function readingsOf(words: Buffer, guess: string): Reading[] {
  const texts = new Map<string, string>();
  for (const encoding of encodings.filter((name) => !name.startsWith('utf'))) {
    // Without `stream`, Node 20 would read windows-1252 as Latin-1.
    const text = new TextDecoder(encoding).decode(words, { stream: true });
    if (text && !/[\x80-\x9f\ufffd]/.test(text) && !texts.has(text)) texts.set(text, encoding);
  }
  const passing = [...texts].filter(([text, encoding]) => WESTERN.includes(encoding) && !GARBLED.test(text));
  return [...new Map([...passing, ...texts])].map(([text, encoding], at) => ({
    encoding,
    sample: text
      .split('\n', MOST_WORDS_SHOWN)
      .map((word) => word.slice(0, 40))
      .join(', '),
    isLikely: at === 0 && passing.length === 1 && encoding === guess,
  }));
}

/**
 * Which Unicode a file is in. Any other throws `UnsureEncoding`, since the library is as confident when it is wrong
 * about a list of names as when it is right.
 */
export function encodingOf(bytes: Buffer): string {
  // Plain letters in UTF-16 are valid UTF-8 too, but for their zeros.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const guess = detect(bytes);
  if (guess.startsWith('utf-16')) return guess;
  if (guess.startsWith('utf') || isUtf8(bytes)) return 'utf-8';
  throw new UnsureEncoding(readingsOf(accentedWords(bytes), guess));
}
