import { forcedColors, medium, styled } from '../../styles/stitches';

// A table could not become a strip, so these plain boxes are given its roles.
export const Box = styled('div');

/** Weeks one under another or, in a narrow element, end to end as a strip that scrolls. */
export const Grid = styled('div', {
  position: 'relative',
  display: 'flex',
  marginInline: -2,
  overflowX: 'auto',
  scrollbarWidth: 'none',
  '[role=row]': { display: 'flex' },
  '[role=gridcell]': { flex: 'none', width: 54 },
  '[data-weekdays], [data-outside]': { display: 'none' },
  [medium]: {
    display: 'block',
    overflow: 'visible',
    '[role=row]': { display: 'grid', gridTemplateColumns: 'repeat(7, minmax(0, 1fr))' },
    '[role=gridcell]': { display: 'block', width: 'auto' },
    '[role=columnheader]': { paddingBlock: 6, color: '$muted', fontSize: '$small', textAlign: 'center' },
  },
});

export const Day = styled('button', {
  display: 'grid',
  placeContent: 'center',
  width: '100%',
  height: 64,
  padding: 0,
  // The gap between days is inside the button, so that the whole cell can be pressed.
  border: '2px solid $surface',
  borderRadius: '$control',
  background: 'none',
  color: '$muted',
  fontVariantNumeric: 'tabular-nums',
  lineHeight: 1.2,
  whiteSpace: 'nowrap',
  cursor: 'pointer',
  small: { fontSize: 12, fontWeight: 400 },
  '&:focus-visible': { position: 'relative', outlineOffset: -2 },
  '&[aria-disabled=true]': { opacity: 0.5, cursor: 'default' },
  [medium]: { height: 52, '[data-weekday]': { display: 'none' } },
  // Without tints, only the days that have times are boxed.
  [forcedColors]: { borderColor: 'Canvas' },
  variants: {
    open: {
      true: { background: '$tint', color: '$link', fontWeight: 600, [forcedColors]: { border: '1px solid' } },
    },
    selected: {
      true: {
        background: '$action',
        color: '$onAction',
        boxShadow: 'inset 0 0 0 1px $colors$accentEdge',
        [forcedColors]: {
          forcedColorAdjust: 'none',
          '&:focus-visible': { outlineColor: 'CanvasText' },
          background: 'Highlight',
          color: 'HighlightText',
          boxShadow: 'none',
        },
      },
    },
  },
});
