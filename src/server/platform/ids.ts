import { randomInt } from 'node:crypto';

const randomText = (alphabet: string, length: number) =>
  Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');

let lastTick = 0;

/** Sorts in the order made. Its 20 characters fit a card gateway's invoice and customer fields. */
export function newId(): string {
  lastTick = Math.max(lastTick + 1, Date.now() * 36);
  return lastTick.toString(36).padStart(10, '0') + randomText('0123456789abcdefghijklmnopqrstuvwxyz', 10);
}

/** For reading aloud: no vowels, and nothing that looks like something else. */
export const spokenCode = (length: number): string => randomText('23456789BCDFGHJKMNPQRSTVWXZ', length);

export const sixDigits = (): string => randomText('0123456789', 6);

export const isId = (text: string): boolean => /^[0-9a-z]{20}$/.test(text);
