import { styled } from '../../../styles/stitches';

/** Pictures look best on near black, so these parts keep their colors in either theme. */
export const dark = { ground: '#12161b', raised: '#2b323b', text: '#ffffff', muted: '#b9c1cb' };

export const DarkPanel = styled('div', {
  position: 'relative',
  overflow: 'hidden',
  border: `1px solid ${dark.raised}`,
  borderRadius: '$card',
  background: dark.ground,
  color: dark.text,
  ':focus-visible': { outlineColor: dark.text },
});

/** What stands where there is no picture. */
export const Placeholder = styled('div', {
  position: 'absolute',
  inset: 0,
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '$2',
  padding: '$4',
  textAlign: 'center',
  color: dark.muted,
  fontSize: '$small',
});
