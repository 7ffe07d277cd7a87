/** Text as a search compares it, with no regard to case or accents. */
export const plainText = (text: string) =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/’/g, "'").toLowerCase().trim();
