import type { Offer } from '../../contract/affiliate-offer';
import { formatMoney, localeOf } from '../../domain/format-money';
import { textIn } from '../../domain/language';
import { useLanguage } from '../../runtime/text';
import { useDay } from '../../runtime/use-day';
import { useText } from './text';

export function usePercent() {
  const locale = localeOf(useLanguage());
  return (percent: number) =>
    (percent / 100).toLocaleString(locale, { style: 'percent', maximumFractionDigits: 2 });
}

/** Words what a promo code takes off, and when. */
export function useOfferText() {
  const t = useText();
  const language = useLanguage();
  const asPercent = usePercent();
  const day = useDay();

  return ({ percent, amount = 0, currency, services, ...offer }: Offer) => {
    const off = percent === undefined ? formatMoney(amount, currency, language, 'tag') : asPercent(percent);
    const names = new Intl.ListFormat(localeOf(language)).format(
      services.map((name) => textIn(name, language)),
    );
    return {
      discount: names ? t('offer.offServices', { off, services: names }) : t('offer.off', { off }),
      dates: (['from', 'until'] as const).flatMap((end) => {
        const date = offer[end];
        return date ? t(`offer.${end}`, { date: day(date) }) : [];
      }),
    };
  };
}
