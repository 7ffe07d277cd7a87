import { hairline, styled } from '../../../styles/stitches';
import { AmountList, useBillEntries } from '../../blocks/bill/bill-table';
import { useText } from '../../blocks/checkout/text';
import type { Quote } from '../../contract/checkout';
import { useFormat } from '../../runtime/format';
import { Stack } from '../../ui/layout';

const Sum = styled('dl', {
  display: 'flex',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  gap: '$4',
  fontWeight: 600,
  dd: { fontSize: '$title', lineHeight: 1.25, letterSpacing: '-.02em', fontVariantNumeric: 'tabular-nums' },
});

const Items = styled('div', { paddingTop: '$2', borderTop: hairline, fontSize: '$small', dl: { gap: '$1' } });

/** What there is to pay and, where that is more than one service's price, how it adds up. */
export function Total({ bill }: { readonly bill: Quote['bill'] }) {
  const t = useText();
  const format = useFormat();
  const entries = useBillEntries(bill);
  const [items, sum] = [entries.slice(0, -1), entries.at(-1)];

  return (
    <Stack gap={2} role="group" aria-label={t('bill')}>
      <Sum aria-live="polite">
        <dt>{sum?.label}</dt>
        <dd>{format.money(bill.due)}</dd>
      </Sum>
      {(items.length > 1 || bill.lines.some(({ unit }) => unit)) && (
        <Items>
          <AmountList entries={items} />
        </Items>
      )}
    </Stack>
  );
}
