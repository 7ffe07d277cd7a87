import { forcedColors, hairline, styled } from '../../../../styles/stitches';

/** Nine hours fit a laptop's screen, and a quarter of one holds a line of text. */
export const PIXELS_A_MINUTE = 4 / 3;
const HEAD_HEIGHT = 44;
const HOUR_HEIGHT = 60 * PIXELS_A_MINUTE;
const AXIS_WIDTH = 52;
export const PANEL_WIDTH = 348;

export const placed = ({ minute, minutes }: { minute: number; minutes: number }) => ({
  top: minute * PIXELS_A_MINUTE,
  height: minutes * PIXELS_A_MINUTE,
});

/** A column widens until the visits that stand side by side in it can each be read. */
export const widthFor = (items: { lanes: number }[]) => ({
  width: Math.max(108, ...items.map(({ lanes }) => lanes * 64)),
});

export const oneLine = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' } as const;

export const Scroller = styled('div', {
  display: 'flex',
  alignItems: 'flex-start',
  flex: 1,
  minWidth: 0,
  overflow: 'auto',
  scrollPaddingLeft: AXIS_WIDTH,
  scrollbarWidth: 'thin',
  fontSize: 12,
  lineHeight: '16px',
  userSelect: 'none',
  isolation: 'isolate',
  '&:focus-visible': { outlineOffset: -2 },
  '& button, & a': { scrollMarginBlock: 0 },
  // Not as padding, under which a heading would count as hidden, and the day would jump when it took the focus.
  '&& [data-lane] *': { scrollMarginBlock: `${HEAD_HEIGHT + 8}px 24px` },
  '> div': { display: 'flex', flex: '1 0 auto' },
  section: { flex: '1 0 auto', borderLeft: hairline },
});

export const Axis = styled('div', {
  position: 'sticky',
  left: 0,
  zIndex: 5,
  flex: 'none',
  width: AXIS_WIDTH,
  background: '$surface',
  color: '$muted',
  fontSize: 11,
  textAlign: 'end',
  p: { height: HOUR_HEIGHT, padding: '2px 6px 0 0', whiteSpace: 'nowrap' },
});

export const Head = styled('div', {
  position: 'sticky',
  top: 0,
  zIndex: 4,
  height: HEAD_HEIGHT,
  borderBottom: hairline,
  background: '$surface',
  'h3, h3 > *': { display: 'flex', alignItems: 'center', gap: 6, width: '100%', height: '100%' },
  'h3 > *': { padding: '0 6px', border: 0, background: 'none', textAlign: 'start' },
  button: { cursor: 'pointer', '&:hover': { background: '$wash' }, '&:focus-visible': { outlineOffset: -2 } },
  'b, small': { display: 'block', ...oneLine },
  b: { fontSize: 13, fontWeight: 600 },
  small: { color: '$muted', fontSize: 11, fontWeight: 400 },
  containerType: 'inline-size',
  '@container (max-width: 132px)': { 'h3 > * > :is(img, [aria-hidden])': { display: 'none' } },
  variants: { isToday: { true: { boxShadow: 'inset 0 -2px $colors$link', b: { color: '$link' } } } },
});

export const Lane = styled('div', {
  position: 'relative',
  height: 24 * HOUR_HEIGHT,
  background: 'color-mix(in srgb, $text 6%, $surface)',
  '> *': { position: 'absolute', insetInline: 0 },
  variants: { isBookable: { true: { cursor: 'pointer' } } },
});

export const Opening = styled('div', { background: '$surface', pointerEvents: 'none' });

const rule = (color: string, every: number) => `linear-gradient(${color} 1px, #0000 0) 0 0 / 100% ${every}px`;

export const Rules = styled('div', {
  inset: 0,
  background: `${rule('$colors$border', HOUR_HEIGHT)}, ${rule('#8881', HOUR_HEIGHT / 2)}`,
  pointerEvents: 'none',
});

export const Away = styled('p', {
  overflow: 'clip',
  background: 'repeating-linear-gradient(-45deg, $colors$wash 0 5px, $colors$border 5px 6px)',
  color: '$muted',
  cursor: 'default',
  span: {
    position: 'sticky',
    top: HEAD_HEIGHT,
    display: 'block',
    padding: '2px 6px',
    fontWeight: 500,
    ...oneLine,
  },
  [forcedColors]: { border: '1px dashed' },
});

/** Beneath the visits, whose words it would strike out. The axis has the time. */
export const Now = styled('div', { borderTop: '2px solid $danger', pointerEvents: 'none' });

export const AxisTime = styled('b', {
  position: 'absolute',
  insetInline: 0,
  marginTop: HEAD_HEIGHT - 7,
  borderRadius: '0 8px 8px 0',
  background: '$danger',
  color: '$surface',
  fontSize: 10,
  fontWeight: 600,
  textAlign: 'center',
  whiteSpace: 'nowrap',
  // Where a carried visit would start, since a finger hides the visit itself.
  variants: { isTarget: { true: { background: '$link' } } },
});

/** A time that is pointed at, being booked, or about to be dropped on. */
export const Outline = styled('div', {
  marginInline: 2,
  minHeight: 20,
  padding: '1px 6px',
  border: '1px dashed $link',
  borderRadius: 5,
  background: 'color-mix(in srgb, $accent 12%, $surface)',
  color: '$link',
  fontWeight: 600,
  pointerEvents: 'none',
  ...oneLine,
  variants: {
    isLifted: {
      true: {
        zIndex: 3,
        border: '2px solid $link',
        paddingBlock: 0,
        boxShadow: '0 6px 16px #0004',
        color: '$text',
      },
    },
  },
});

/** The way to a column's free times without a pointer. It shows once it has the focus. */
export const KeyboardWay = styled('button', {
  position: 'absolute',
  inset: 2,
  border: 0,
  borderRadius: 5,
  '&&': { background: '$surface' },
  color: '$link',
  fontWeight: 600,
  '&:not(:focus)': {
    display: 'block',
    inset: 'auto',
    top: 0,
    width: 1,
    height: 1,
    padding: 0,
    overflow: 'hidden',
    clipPath: 'inset(50%)',
  },
});
