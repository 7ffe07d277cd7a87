import { hairline, styled } from '../../../styles/stitches';
import { besideSideBar, withSideBarWords } from '../../features/desk/window-sizes';

// One bar in three shapes: a strip across a phone, a rail of icons on a tablet, and icons with words. Menu opens the
// first two into the third.

const folded = '@media (max-width: 1179.98px)';
const onPhone = '@media (max-width: 767.98px)';
const onTablet = '@media (min-width: 768px) and (max-width: 1179.98px)';
const WIDTH = 204;

const unseen = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
} as const;

const entry = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  minHeight: 44,
  padding: '$1 10px',
  border: 0,
  borderRadius: 8,
  background: 'none',
  color: 'inherit',
  fontWeight: 500,
  lineHeight: 1.2,
  textAlign: 'start',
  textDecoration: 'none',
  cursor: 'pointer',
  '&:hover': { background: '#8882' },
  '&:focus-visible': { outlineOffset: -2 },
  [besideSideBar]: { minHeight: 38 },
} as const;

export const Brand = styled('div', {
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  flex: 'none',
  height: 52,
  padding: '0 $1 0 $3',
  background: '$accent',
  color: '$onAccent',
  ':focus-visible': { outlineColor: 'currentColor', outlineOffset: -4 },
  img: { flex: 'none', width: 32, height: 32, borderRadius: 8, background: '#fff', objectFit: 'contain' },
  b: {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 2,
    flex: 1,
    overflow: 'hidden',
    fontWeight: 600,
    lineHeight: 1.2,
  },
  [withSideBarWords]: { button: { display: 'none' } },
  variants: {
    wordmark: { true: { img: { width: 132, padding: '2px $1', marginRight: 'auto' }, b: unseen } },
  },
});

export const Links = styled('nav', {
  display: 'flex',
  flexDirection: 'column',
  gap: 2,
  flex: 1,
  padding: '$2',
  overflowY: 'auto',
  a: { ...entry, flex: 'none', svg: { color: '$muted' }, '> span:first-of-type': { flex: 1 } },
  'a[aria-current]': {
    background: '$surface',
    boxShadow: '0 0 0 1px $colors$border',
    color: '$link',
    fontWeight: 600,
    svg: { color: 'inherit' },
  },
});

export const Count = styled('i', {
  minWidth: 20,
  paddingInline: 5,
  borderRadius: 99,
  background: '$danger',
  color: '$surface',
  fontSize: 12,
  fontStyle: 'normal',
  fontWeight: 600,
  lineHeight: '20px',
  textAlign: 'center',
  whiteSpace: 'nowrap',
});

export const Choices = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  padding: '$2 $2 0',
  borderTop: hairline,
  p: { padding: '$1 10px', color: '$muted' },
  a: { ...entry, [besideSideBar]: { minHeight: 30 } },
  '& select': { margin: 0, paddingLeft: 10, textOverflow: 'ellipsis', [besideSideBar]: { height: 36 } },
});

export const SignOut = styled('button', {
  ...entry,
  flex: 'none',
  margin: '0 $2 $2',
  [besideSideBar]: { minHeight: 38, svg: { color: '$muted' } },
  [onPhone]: {
    position: 'absolute',
    top: 4,
    right: 48,
    margin: 0,
    paddingInline: '$3',
    color: '$onAccent',
    span: unseen,
    '&:focus-visible': { outlineColor: 'currentColor' },
  },
});

export const SideBar = styled('header', {
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  flex: 'none',
  background: '$wash',
  fontSize: '$small',
  [besideSideBar]: { position: 'sticky', top: 0, width: WIDTH, height: '100dvh', borderRight: hairline },
  [onPhone]: {
    [`${Brand} button`]: { marginLeft: 44 },
    [`${Choices}`]: { paddingBottom: '$2', borderBottom: hairline },
  },
  '&[data-folded]': {
    [folded]: { [`${Choices}`]: { display: 'none' } },
    [onPhone]: { [`${Links}`]: { display: 'none' } },
    [onTablet]: {
      width: 57,
      [`${Brand}`]: { padding: 6, 'img, b': { display: 'none' } },
      [`${Links} span, ${SignOut} span`]: unseen,
      [`${Count}`]: {
        position: 'absolute',
        top: -2,
        right: -4,
        minWidth: 16,
        paddingInline: 3,
        lineHeight: '16px',
      },
    },
  },
});
