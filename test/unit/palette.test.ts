import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, DEFAULT_COLOR, fromHex, palette } from '../../styles/palette';
import { seedOr } from '../support/seeds';

const ratio = (one, other) => contrast(fromHex(one), fromHex(other));

test('white is too faint on the default green, so its buttons get dark text', () => {
  expect(ratio('#ffffff', DEFAULT_COLOR)).toBeCloseTo(2.3, 1);
  expect(ratio(palette(fromHex(DEFAULT_COLOR), 'light')['on-accent'], DEFAULT_COLOR)).toBeGreaterThan(7);
});

/** As `color-mix(in srgb, …)` does in the tokens. */
function mix(color, share, ground) {
  const [top, bottom] = [color, ground].map(fromHex);
  const parts = top.map((part, index) => Math.round(part * share + bottom[index] * (1 - share)));
  return `#${Buffer.from(parts).toString('hex')}`;
}

/** Each color that the screens put on another, with the ratio that WCAG asks of the pair. */
function pairsOf(colors) {
  const { accent, surface, text, muted, link, danger } = colors;
  const grounds = { surface, wash: mix(text, 0.04, surface), tint: mix(accent, 0.09, surface) };
  const edge = mix(muted, 0.8, surface);
  return [
    ['the words on a button or the banner', colors['on-accent'], accent, 4.5],
    ['the outline of a button', colors['accent-edge'], surface, 3],
    ['a badge or initials', link, mix(accent, 0.14, surface), 4.5],
    ['an error in its box', danger, mix(danger, 0.08, surface), 4.5],
    ...Object.entries(grounds).flatMap(([name, ground]) => [
      [`text on ${name}`, text, ground, 4.5],
      [`a hint on ${name}`, muted, ground, 4.5],
      [`an error on ${name}`, danger, ground, 4.5],
      [`a link, a tick or the focus ring on ${name}`, link, ground, 4.5],
      [`the outline of a field on ${name}`, edge, ground, 3],
    ]),
  ];
}

test.each(['light', 'dark'])(
  'any banner color gives readable text and controls in the %s theme',
  (scheme) => {
    const part = fc.integer({ min: 0, max: 255 });
    const readable = fc.property(fc.tuple(part, part, part), (accent) => {
      const faint = pairsOf(palette(accent, scheme)).filter(
        ([, one, other, least]) => ratio(one, other) < least,
      );
      expect(faint).toEqual([]);
    });
    const grays = Array.from({ length: 256 }, (_, level) => [[level, level, level]]);
    fc.assert(readable, { seed: seedOr(1), numRuns: 5000, examples: [...grays, [[205, 0, 0]]] });
  },
);
