export type Rgb = readonly [number, number, number];

export const DEFAULT_COLOR = '#17c191';

const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];

const neutrals = {
  light: { surface: '#ffffff', text: '#171b20', muted: '#59626e', border: '#e1e4e8', danger: '#b42318' },
  dark: { surface: '#15181c', text: '#f1f3f5', muted: '#a5adb8', border: '#31373f', danger: '#ff9a90' },
};

export type Scheme = keyof typeof neutrals;

export function fromHex(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

const toHex = (color: Rgb) => `#${color.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

function luminance([red, green, blue]: Rgb): number {
  const linear = (part: number) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The scheme whose text can be read on this ground. */
export const schemeOn = (ground: Rgb): Scheme =>
  contrast(WHITE, ground) > contrast(BLACK, ground) ? 'dark' : 'light';

/** The shade of `color` nearest to it that reaches `ratio` on `ground`, or else black or white. */
function readable(color: Rgb, ground: Rgb, ratio: number): Rgb {
  const end = schemeOn(ground) === 'dark' ? WHITE : BLACK;
  for (let share = 0; share < 1; share += 0.02) {
    const mix = (index: 0 | 1 | 2) => Math.round(color[index] + (end[index] - color[index]) * share);
    const shade: Rgb = [mix(0), mix(1), mix(2)];
    if (contrast(shade, ground) >= ratio) return shade;
  }
  return end;
}

/** Every color of the theme, from one accent of any lightness. */
export function palette(accent: Rgb, scheme: Scheme, surface = fromHex(neutrals[scheme].surface)) {
  // More than 4.5, because links also sit on tinted grounds.
  const link = readable(accent, surface, 6);
  return {
    ...neutrals[scheme],
    accent: toHex(accent),
    'on-accent': toHex(contrast(WHITE, accent) >= 4.5 ? WHITE : readable(accent, accent, 7.5)),
    link: toHex(link),
    ...(contrast(accent, surface) < 2 && {
      action: toHex(readable(accent, surface, 14)),
      'on-action': toHex(surface),
    }),
    // A button in a color close to the surface needs an outline to read as a button.
    'accent-edge': toHex(readable(accent, surface, 3)),
  };
}
