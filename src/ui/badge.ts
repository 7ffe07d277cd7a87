import { styled } from '../../styles/stitches';

export const Badge = styled('span', {
  flex: 'none',
  padding: '2px 10px',
  border: '1px solid transparent',
  borderRadius: 99,
  fontSize: '$small',
  fontWeight: 500,
  variants: {
    tone: {
      plain: { background: '$wash', borderColor: '$border', color: '$muted' },
      accent: { background: 'color-mix(in srgb, $accent 14%, $surface)', color: '$link' },
      danger: { background: 'color-mix(in srgb, $danger 8%, $surface)', color: '$danger' },
    },
  },
  defaultVariants: { tone: 'plain' },
});
