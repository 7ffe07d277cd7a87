import type { Language } from './language';

/** The regional variety of each language that most of a US clinic's clients read. */
export const localeOf = (language: Language) =>
  ({ en: 'en-US', es: 'es-US', fr: 'fr', pt: 'pt-BR' })[language];

/** A price tag reads better as $199; a bill keeps its cents, so that the column lines up. */
export function formatMoney(cents: number, currency: string, language: Language, style?: 'tag'): string {
  return (cents / 100).toLocaleString(localeOf(language), {
    style: 'currency',
    currency,
    currencyDisplay: language === 'pt' ? 'symbol' : 'narrowSymbol',
    ...(style === 'tag' && cents % 100 === 0 && { minimumFractionDigits: 0 }),
  });
}
