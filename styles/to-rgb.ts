import type { Rgb } from './palette';

/** As a computed style gives it. */
export const TRANSPARENT = 'rgba(0, 0, 0, 0)';

/** Any CSS color as red, green and blue. A canvas is the one parser that knows them all. */
export function toRgb(color: string): Rgb | undefined {
  if (!color || color === TRANSPARENT) return undefined;
  const canvas = document.createElement('canvas').getContext('2d');
  if (!canvas) return undefined;
  canvas.fillStyle = color;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}
