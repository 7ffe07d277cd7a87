import type { Language } from './language';

/** The regional variety of each language that most of a US clinic's clients read. */
export const localeOf = (language: Language) =>
  ({ en: 'en-US', es: 'es-US', fr: 'fr', pt: 'pt-BR' })[language];

/** Making a format takes far longer than using one. */
const formats = new Map<string, Intl.NumberFormat>();

/** A price tag reads better as $199; a bill keeps its cents, so that the column lines up. */
export function formatMoney(cents: number, currency: string, language: Language, style?: 'tag'): string {
  const isWhole = style === 'tag' && cents % 100 === 0;
  const key = `${language} ${currency} ${isWhole}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(localeOf(language), {
      style: 'currency',
      currency,
      currencyDisplay: language === 'pt' ? 'symbol' : 'narrowSymbol',
      ...(isWhole && { minimumFractionDigits: 0 }),
    });
  formats.set(key, format);
  return format.format(cents / 100);
}

/** English has "$13 a unit", but "$300 per area". */
export const wordBefore = (unit: string) => (/^[aehio\d]/i.test(unit) ? 'per' : 'a');
