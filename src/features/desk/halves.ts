import { styled, wide } from '../../../styles/stitches';

/** Two columns, where there is room for them. */
export const Halves = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: '$5 48px',
  '> div': { display: 'flex', flexDirection: 'column', gap: '$5' },
  [wide]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
});
