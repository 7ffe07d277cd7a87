import type { ReactNode } from 'react';
import { medium, styled } from '../../../styles/stitches';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { Icon, starIcon } from '../../ui/icon';
import { Row, Unseen } from '../../ui/layout';

const Band = styled('div', {
  display: 'flex',
  alignItems: 'center',
  minHeight: 68,
  padding: '$2 $1 $2 $4',
  background: '$accent',
  color: '$onAccent',
  ':focus-visible': { outlineColor: 'currentColor' },
  [medium]: { minHeight: 88, padding: '$2 $5 $2 $8' },
  variants: {
    slim: {
      true: {
        '&&': { minHeight: 52, paddingBlock: '$1', img: { height: 32 }, b: { fontSize: '$body' } },
        '&& small': { display: 'none' },
      },
    },
  },
});

const Brand = styled('div', {
  display: 'flex',
  alignItems: 'center',
  gap: '$3',
  minWidth: 0,
  marginRight: 'auto',
  padding: '0 $2 0 0',
  border: 0,
  background: 'none',
  textAlign: 'start',
  '&:is(button)': { cursor: 'pointer' },
  img: {
    flex: 'none',
    height: 44,
    aspectRatio: '1',
    // A logo may have round corners of its own, behind which square ones would show white.
    borderRadius: 'max(10px, $control)',
    background: '#fff',
    objectFit: 'contain',
  },
  b: { display: 'block', fontWeight: 600, lineHeight: 1.2, letterSpacing: '-.01em' },
  small: { display: 'flex', flexWrap: 'wrap', columnGap: '$3', fontSize: '$small' },
  'small > i': { display: 'none', fontStyle: 'normal' },
  [medium]: { b: { fontSize: '$large' }, 'small > i': { display: 'block' } },
  variants: {
    wordmark: { true: { img: { flex: '0 1 auto', minWidth: 0, maxWidth: 220, padding: '$1 $2' } } },
  },
});

const starred = { whiteSpace: 'nowrap', svg: { fill: 'currentColor' } };

/** A logo this much wider than it is tall spells out the name. */
export const WORDMARK_RATIO = 2;

interface BannerProps {
  /** One low row, which leaves the room to the booking. */
  readonly slim?: boolean;
  readonly onHome?: () => void;
  readonly children: ReactNode;
}

/** The business's color, logo, name and rating. */
export function Banner({ slim, onHome, children }: BannerProps) {
  const t = useShellText();
  const { business, provider } = useWidget();
  const format = useFormat();
  const { logo, logoRatio, reviewCount: reviews = 0 } = business;
  const isWordmark = !!logo && (logoRatio ?? 1) >= WORDMARK_RATIO;
  // Not by Intl, whose first use would add a tenth of a second to the first screen on a slow phone.
  const rating = business.rating?.toFixed(1).replace('.', t('decimalMark'));

  return (
    <Band part="banner" slim={slim}>
      <Brand wordmark={isWordmark} {...(onHome && { as: 'button', type: 'button', onClick: onHome })}>
        {logo && (
          <img
            src={format.picture(logo)}
            alt=""
            style={isWordmark ? { aspectRatio: String(logoRatio) } : undefined}
          />
        )}
        <span>
          {isWordmark && !provider ? (
            <Unseen>{business.name}</Unseen>
          ) : (
            <b>{provider?.name ?? business.name}</b>
          )}
          <small>
            <i>{provider ? business.name : format.text(business.tagline)}</i>
            {rating && (
              <Row as="span" gap={1} role="img" aria-label={t('rated', { rating, reviews })} css={starred}>
                <Icon path={starIcon} size={14} />
                {`${rating} (${reviews})`}
              </Row>
            )}
          </small>
        </span>
      </Brand>
      {children}
    </Band>
  );
}
