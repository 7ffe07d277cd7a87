import { styled } from '../../styles/stitches';

const gap = {
  0: { gap: 0 },
  1: { gap: '$1' },
  2: { gap: '$2' },
  3: { gap: '$3' },
  4: { gap: '$4' },
  6: { gap: '$6' },
};

export const Stack = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  minWidth: 0,
  variants: { gap, grow: { true: { flex: 1 } }, start: { true: { alignItems: 'flex-start' } } },
  defaultVariants: { gap: 4 },
});

export const Row = styled('div', {
  display: 'flex',
  alignItems: 'center',
  minWidth: 0,
  variants: {
    gap,
    spread: { true: { justifyContent: 'space-between' } },
    top: { true: { alignItems: 'flex-start' } },
    wraps: { true: { flexWrap: 'wrap' } },
  },
  defaultVariants: { gap: 3 },
});

export const Text = styled('p', {
  variants: {
    size: { small: { fontSize: '$small' }, large: { fontSize: '$large' } },
    tone: { muted: { color: '$muted' }, danger: { color: '$danger' }, accent: { color: '$link' } },
    strong: { true: { fontWeight: 600 } },
    figures: { true: { fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' } },
  },
});

/** Small, quiet text. */
export const Hint = styled('p', { fontSize: '$small', color: '$muted' });

export const Unseen = styled('span', {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
});
