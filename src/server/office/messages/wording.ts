import type { Business } from '../../../domain/catalog/business-file';
import { formatTime } from '../../../domain/format-time';
import type { Language } from '../../../domain/language';
import { oneLine } from '../../platform/phrases';
import { translator } from '../../platform/translations';

/** The part of GSM-7 that we write in. One character outside it would cut a segment from 153 characters to 67. */
const NOT_GSM = /[^ -Z_a-z£¥èéùìòÇØøÅåÆæßÉ¡ÄÖÑÜ§¿äöñüà]/gu;
const STAND_INS: Record<string, string> = {
  '’': "'",
  '‘': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '−': '-',
  '|': '-',
  œ: 'oe',
  Œ: 'OE',
};

const LONGEST_NAME = 40;

const plainly = (character: string) =>
  STAND_INS[character] ?? character.normalize('NFD').replace(NOT_GSM, '');

/** Keeps the accents that a text can carry, and drops the rest. */
export const inTextAlphabet = (words: string): string =>
  oneLine(oneLine(words.normalize('NFC')).replace(NOT_GSM, plainly)).trim();

/** A name, short enough for any text to fit two segments. One in another script comes back empty. */
export function nameInText(name: string): string {
  const plain = inTextAlphabet(name);
  if (plain.length <= LONGEST_NAME) return plain;
  return plain
    .slice(0, LONGEST_NAME + 1)
    .replace(/ \S*$/, '')
    .slice(0, LONGEST_NAME);
}

/** Tue, Nov 9, 10:00 AM EST. */
export const momentInText = (instant: number, timeZone: string, language: Language): string =>
  formatTime(instant, timeZone, language, 'moment');

/** Every text says who sends it, and how to stop. */
export function textFrom(
  { name, phone }: Business,
  language: Language,
  words: string,
  link = '',
  ending: 'stop' | 'start' = 'stop',
): string {
  const sender = nameInText(name) || nameInText(phone);
  return inTextAlphabet(`${sender}: ${words} ${link} ${translator(language, 'sms')(ending)}`);
}
