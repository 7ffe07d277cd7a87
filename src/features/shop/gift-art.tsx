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
  maxWidth: 340,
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
  svg: {
    position: 'absolute',
    right: -40,
    bottom: -8,
    height: '76%',
    fill: 'currentColor',
    fillOpacity: 0.08,
  },
});

const PETAL = 'M50 96C14 76 22 34 50 12c28 22 36 64 0 84';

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
      <svg viewBox="-32 0 164 100" aria-hidden="true">
        {[-66, -33, 0, 33, 66].map((turn) => (
          <path key={turn} d={PETAL} transform={`rotate(${turn} 50 96)`} />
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
