import type { BillEntry } from './bill-table';
import { useText } from './text';

/** What codes add to the bill of a consultation or of a program's order. Each is empty if there is nothing to say. */
export function useCodeEntries() {
  const t = useText();
  return {
    promo: (discount = 0): BillEntry[] =>
      discount > 0 ? [{ label: t('stage.promo'), amount: -discount, look: 'saving' }] : [],
    toPay: (total: number, giftCard = 0): BillEntry[] =>
      giftCard > 0
        ? [
            { label: t('giftCard'), amount: -giftCard, look: 'saving' },
            { label: t('due'), amount: total - giftCard, look: 'sum' },
          ]
        : [],
  };
}
