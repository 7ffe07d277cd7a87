import { styled } from '../../styles/stitches';

const Svg = styled('svg', {
  flex: 'none',
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 1.75,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
});

/** Draws one path on a 24 × 24 grid. It is decoration: the words beside it carry the meaning. */
export function Icon({ path, size = 20 }: { readonly path: string; readonly size?: number }) {
  return (
    <Svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      <path d={path} />
    </Svg>
  );
}

// Only the icons of a first screen are here, since all of this file is in the first download.
export const ring = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18';
export const alertIcon = `${ring}M12 7.5v5.5M12 16.5h.01`;
export const infoIcon = `${ring}M12 11v5.5M12 7.5h.01`;
export const closeIcon = 'M6 6l12 12M18 6L6 18';
export const leftIcon = 'M14.5 6l-6 6l6 6';
export const rightIcon = 'M9.5 6l6 6l-6 6';
export const minusIcon = 'M6 12h12';
export const plusIcon = 'M6 12h12M12 6v12';
export const pinIcon = 'M12 21c4-4 7-7 7-11a7 7 0 0 0-14 0c0 4 3 7 7 11M12 8a2 2 0 1 0 0 4a2 2 0 0 0 0-4';
export const phoneIcon = 'M5 4h3.5L10 9l-2 1.5a12 12 0 0 0 5.5 5.5l1.5-2l5 1.5V19l-1 1A15 15 0 0 1 4 5z';
export const starIcon = 'M12 3.5l2.6 5.5l5.9.8l-4.3 4.2l1.1 5.9l-5.3-2.9l-5.3 2.9l1.1-5.9l-4.3-4.2l5.9-.8z';
