import type { Benefit } from '../../../contract/bill';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import type { Language } from '../../../domain/language';
import type { Outcome } from '../../clinic/benefits/returns';
import { mailTexts } from '../../platform/catalog/mail-texts';

interface Reader {
  language: Language;
  timeZone?: string;
  currency?: string;
}

/** What a cancellation gave back of gift cards, credits and codes, what stays spent, and what is spent again. */
export function benefitFacts(
  business: Business,
  { language, timeZone = business.timeZone, currency = business.currency }: Reader,
  benefits: Outcome | undefined,
): [string, string][] {
  const t = mailTexts(business, language);
  const describe = ({ kind, amount, goodUntil }: Benefit) => {
    const what = t(`benefits.${kind}`, { count: amount, sum: formatMoney(amount, currency, language) });
    return goodUntil
      ? t('benefits.until', { what, date: formatTime(goodUntil, timeZone, language, 'date') })
      : what;
  };
  return (['back', 'spent', 'again'] as const).flatMap((fate): [string, string][] =>
    benefits?.[fate]?.length ? [[t(`benefits.${fate}`), benefits[fate].map(describe).join('; ')]] : [],
  );
}
