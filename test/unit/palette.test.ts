import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, DEFAULT_COLOR, fromHex, palette } from '../../styles/palette';

const ratio = (one, other) => contrast(fromHex(one), fromHex(other));

test('white is too faint on the default green, so its buttons get dark text', () => {
  expect(ratio('#ffffff', DEFAULT_COLOR)).toBeCloseTo(2.3, 1);
  expect(ratio(palette(fromHex(DEFAULT_COLOR), 'light')['on-accent'], DEFAULT_COLOR)).toBeGreaterThan(7);
});

test('any banner color gives readable buttons and links, in light and dark', () => {
  const part = fc.integer({ min: 0, max: 255 });
  const readable = fc.property(
    fc.tuple(part, part, part),
    fc.constantFrom('light', 'dark'),
    (accent, scheme) => {
      const colors = palette(accent, scheme);
      expect(ratio(colors['on-accent'], colors.accent)).toBeGreaterThanOrEqual(4.5);
      expect(ratio(colors.link, colors.surface)).toBeGreaterThanOrEqual(4.5);
    },
  );
  fc.assert(readable, { seed: 1, numRuns: 2000 });
});
