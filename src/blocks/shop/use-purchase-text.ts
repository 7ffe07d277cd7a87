import type { Purchase } from '../../contract/shop-shapes';
import { useFormat } from '../../runtime/format';
import { useDay } from '../../runtime/use-day';
import { useShopText } from './text';

/** How a purchase is named and described, for its buyer and for staff. */
export function usePurchaseText() {
  const t = useShopText();
  const format = useFormat();
  const day = useDay();
  return {
    day,
    nameOf: ({ name, gift }: Purchase) =>
      name ? format.text(name) : gift?.to ? t('gift.for', { name: gift.to }) : t('gift.name'),
    /** Where it stands, if there is anything to say. */
    stateOf({ status, gift, refunded }: Purchase): string {
      if (status === 'confirming') return t('purchase.confirming');
      const { email = '', sendOn, isSent, isVoid } = gift ?? {};
      const delivery = isVoid
        ? t('purchase.void')
        : email && sendOn && t(isSent ? 'purchase.sent' : 'purchase.toSend', { email, date: day(sendOn) });
      return [delivery, refunded > 0 && t('purchase.refunded', { amount: format.money(refunded) })]
        .filter(Boolean)
        .join(' ');
    },
  };
}
