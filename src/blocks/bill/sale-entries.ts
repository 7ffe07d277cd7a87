import type texts from '../../../locales/en/sale.json';
import type { Account } from '../../contract/consultation-shapes';
import type { KeptFee } from '../../domain/cancellation';
import { defineText } from '../../runtime/text';
import { type BillEntry, ifAny } from './bill-table';

const useText = defineText<typeof texts>(
  'sale',
  (language) => import(`../../../locales/${language}/sale.json`),
);

const sums = [
  'giftCard',
  'paid',
  'authorized',
  'giftRefunded',
  'refunded',
  'refundWaiting',
  'refundDue',
  'owed',
] as const;

type Sums = { [Name in (typeof sums)[number]]?: Account[Name] | undefined };

/** The rows below the total, which read the same for every kind of sale, to the client and at the desk. */
export function useSaleEntries() {
  const t = useText();
  return {
    calledOff: (total: number, fee: KeptFee | undefined): BillEntry[] =>
      fee && total + fee.amount > 0
        ? [
            ...ifAny({ label: t('notCharged'), amount: Math.min(0, fee.amount - total) }),
            { label: t(fee.amount > 0 ? fee.kind : 'noFee'), amount: fee.amount, look: 'sum' },
          ]
        : [],
    payments(account: Sums): BillEntry[] {
      const { giftCard = 0, giftRefunded = 0, refunded = 0, refundDue = 0, refundWaiting = 0 } = account;
      const amounts = {
        ...account,
        giftCard: giftCard + giftRefunded,
        giftRefunded: -giftRefunded,
        refunded: -refunded,
        refundDue: Math.max(0, refundDue - refundWaiting),
      };
      return sums.flatMap((name) => ifAny({ label: t(name), amount: amounts[name] ?? 0 }));
    },
  };
}
