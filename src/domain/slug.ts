/** Lowercase words, without accents or punctuation. */
export const wordsOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** A key for the business file, with room for a suffix. It is empty for a name with no Latin letter or digit. */
export const slugOf = (name: string): string =>
  wordsOf(name)
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 50)
    .replace(/^-|-$/g, '');

/** The first of these keys that is not taken, or else the first with a number after it. */
export function freeKey(taken: string[], ...wishes: string[]): string {
  for (let attempt = 0; ; attempt++) {
    const key = wishes[attempt] ?? `${wishes[0]}-${attempt - wishes.length + 2}`;
    if (!taken.includes(key)) return key;
  }
}
