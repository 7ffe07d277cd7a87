import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import type { Language } from '../../../domain/language';
import { mailTexts } from '../../platform/catalog/mail-texts';

/** A paragraph with one sentence for each sum above zero, by the name of what becomes of it. None if there is no such sum. */
export function aboutSums(
  business: Business,
  language: Language,
  sums: Record<string, number>,
  currency: string = business.currency,
): string[] {
  const prices = mailTexts(business, language, 'prices');
  const sentences = Object.entries(sums).flatMap(([fate, cents]) =>
    cents > 0 ? prices(`mail.${fate}`, { amount: formatMoney(cents, currency, language) }) : [],
  );
  return sentences.length > 0 ? [sentences.join(' ')] : [];
}
