import { forcedColors, styled } from '../../../styles/stitches';
import { useShopText } from '../../blocks/shop/text';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { Text } from '../../ui/layout';

const Face = styled('div', {
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  justifyContent: 'space-between',
  flex: 'none',
  gap: '$2',
  width: '100%',
  maxWidth: 320,
  aspectRatio: '1.6',
  padding: '$5',
  overflow: 'hidden',
  borderRadius: '$card',
  background: '$action',
  boxShadow: '0 10px 24px -12px #0007',
  color: '$onAction',
  fontSize: '$small',
  [forcedColors]: { border: '1px solid' },
  p: { position: 'relative', overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  b: { display: 'block', fontSize: 32, fontWeight: 600, letterSpacing: '-.02em', lineHeight: 1.15 },
  svg: { position: 'absolute', right: -14, bottom: -18, height: '92%', fill: 'currentColor', opacity: 0.16 },
});

const LEAF = 'M50 96C30 70 32 34 50 6c18 28 20 64 0 90';

/** A picture of a gift card, in the business's color. The words beside it say the same. */
export function GiftArt({
  value,
  to,
}: {
  readonly value?: number | undefined;
  readonly to?: string | undefined;
}) {
  const t = useShopText();
  const { money } = useFormat();
  return (
    <Face aria-hidden="true">
      <svg viewBox="-24 0 148 100" aria-hidden="true">
        {[-56, -28, 0, 28, 56].map((turn) => (
          <path key={turn} d={LEAF} transform={`rotate(${turn} 50 96)`} />
        ))}
      </svg>
      <Text strong>{useWidget().business.name}</Text>
      <p>
        <b>{value ? money(value, 'tag') : t('gift.name')}</b>
        {to ? t('gift.to', { name: to }) : !!value && t('gift.name')}
      </p>
    </Face>
  );
}
