import { usePricesText } from '../../../blocks/bill/prices-text';
import type { Bill } from '../../../domain/pricing/bill';
import { hasEstimate } from '../../../domain/pricing/bill';
import { useFormat } from '../../../runtime/format';
import { useText } from '../text';

/** The words on the button that books, once there is a bill. `chargedNow` is the deposit that a card will pay. */
export function useBookingButton() {
  const t = useText();
  const prices = usePricesText();
  const format = useFormat();
  return (bill: Bill | null | undefined, chargedNow: number) => {
    if (!bill) return undefined;
    if (chargedNow > 0) return prices('desk.book', { amount: format.money(chargedNow) });
    const amount = format.money(bill.due);
    return hasEstimate(bill) ? prices('book.estimate', { amount }) : t('book.action', { amount });
  };
}
