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
