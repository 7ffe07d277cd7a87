import { hairline, styled } from '../../../styles/stitches';
import type { Bill } from '../../domain/pricing/bill';
import { amountOf, hasEstimate } from '../../domain/pricing/bill';
import { lineLabel } from '../../domain/pricing/line-label';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useLanguage } from '../../runtime/text';
import { Hint } from '../../ui/layout';
import { usePricesText } from './prices-text';
import { useText } from './text';

const List = styled('dl', { display: 'grid', gap: '$2' });

const Entry = styled('div', {
  display: 'flex',
  justifyContent: 'space-between',
  gap: '$4',
  dd: { fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' },
  variants: {
    look: {
      saving: { color: '$link' },
      sum: { marginTop: '$1', paddingTop: '$3', borderTop: hairline, fontWeight: 600 },
      aside: { color: '$muted', fontSize: '$small' },
    },
  },
});

export interface BillEntry {
  label: string;
  amount: number;
  look?: 'saving' | 'sum' | 'aside';
}

export const ifAny = (entry: BillEntry) => (entry.amount === 0 ? [] : [entry]);

/** Every line, every stage that took something off, and the total. */
export function useBillEntries(bill: Bill, { withDue = true } = {}): BillEntry[] {
  const t = useText();
  const prices = usePricesText();
  const language = useLanguage();
  const { currency } = useWidget().business;
  return [
    ...bill.lines.map((line) => ({
      label: lineLabel(line, currency, language, prices),
      amount: amountOf(line),
    })),
    ...bill.discounts.map(({ stage, amount }) => ({
      label: t(`stage.${stage}`),
      amount: -amount,
      look: 'saving' as const,
    })),
    ...ifAny({ label: t('tax'), amount: bill.tax ?? 0 }),
    ...ifAny({ label: t('travelFee'), amount: bill.travelFee }),
    ...ifAny({ label: t('tip'), amount: bill.tip }),
    { label: hasEstimate(bill) ? prices('estimatedTotal') : t('total'), amount: bill.total, look: 'sum' },
    ...ifAny({ label: t('giftCard'), amount: -bill.giftCard, look: 'saving' }),
    ...(bill.giftCard > 0 && withDue ? [{ label: t('due'), amount: bill.due, look: 'sum' as const }] : []),
  ];
}

export function BillTable({ bill }: { readonly bill: Bill }) {
  return <AmountList entries={useBillEntries(bill)} />;
}

export function EstimateHint({ bill }: { readonly bill: Bill }) {
  const t = usePricesText();
  return hasEstimate(bill) && <Hint>{t('estimate')}</Hint>;
}

export function AmountList({ entries }: { readonly entries: readonly BillEntry[] }) {
  const format = useFormat();
  return (
    <List>
      {[...entries.entries()].map(([place, { label, amount, look }]) => (
        <Entry key={place} look={look}>
          <dt>{label}</dt>
          <dd>{amount < 0 ? `−${format.money(-amount)}` : format.money(amount)}</dd>
        </Entry>
      ))}
    </List>
  );
}
