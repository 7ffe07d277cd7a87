import { hairline, styled } from '../../../styles/stitches';
import type { Billing, Booking } from '../../contract/bookings';
import { splitFee } from '../../domain/cancellation';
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

const ifAny = (entry: BillEntry) => (entry.amount === 0 ? [] : [entry]);

/** Every line, every stage that took something off, and the total. */
export function useBillEntries(bill: Bill, isOver = false): BillEntry[] {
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
    ...(bill.giftCard > 0 && !isOver ? [{ label: t('due'), amount: bill.due, look: 'sum' as const }] : []),
  ];
}

interface BillTableProps {
  readonly bill: Bill;
  /** The visit was given or called off, so the bill no longer says what is left to pay. */
  readonly isOver?: boolean;
  /** What has been paid since. */
  readonly after?: readonly BillEntry[];
}

export function BillTable({ bill, after = [], isOver }: BillTableProps) {
  return <AmountList entries={[...useBillEntries(bill, isOver), ...after.flatMap(ifAny)]} />;
}

/** A booking's bill. Once it is called off, a gift card has paid only the fee. */
export function BookedBill({ booking: { status }, billing: { bill, fee, paid }, after }: BookedBillProps) {
  const isCalledOff = status === 'cancelled' || status === 'incomplete';
  const giftCard = isCalledOff ? splitFee(fee, bill).fromGiftCard : bill.giftCard;
  return (
    <>
      <BillTable bill={{ ...bill, giftCard }} after={after} isOver={isCalledOff || paid > 0} />
      {!isCalledOff && status !== 'completed' && <EstimateHint bill={bill} />}
    </>
  );
}

export function EstimateHint({ bill }: { readonly bill: Bill }) {
  const t = usePricesText();
  return hasEstimate(bill) && <Hint>{t('estimate')}</Hint>;
}

interface BookedBillProps {
  readonly booking: Pick<Booking, 'status'>;
  readonly billing: Billing;
  readonly after: readonly BillEntry[];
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
