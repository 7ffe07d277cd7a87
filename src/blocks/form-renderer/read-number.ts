import type { Language } from '../../domain/language';

/**
 * A typed number, or `undefined` if it is none. A comma marks decimals, except in English before three
 * digits. Elsewhere "1,000" and "1.000" could be a thousand or one, which for a dose must not be guessed.
 */
export function readNumber(typed: string, language: Language): number | undefined {
  const text = typed.trim();
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text))
    return language === 'en' ? Number(text.replaceAll(',', '')) : undefined;
  if (language !== 'en' && /^[1-9]\d{0,2}\.\d{3}$/.test(text)) return undefined;
  return /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}
