import { expect, test } from 'vitest';
import { hasExamplePrice } from '../../src/features/desk/setup/starter-menus';

test('a starter service has an example price until both of its prices are the clinic’s own', () => {
  const key = 'hydration-drip';
  expect(hasExamplePrice({ key, price: 129 })).toBe(true);
  expect(hasExamplePrice({ key, price: 150, callOutPrice: 129 })).toBe(true);
  expect(hasExamplePrice({ key, price: 150, callOutPrice: 190 })).toBe(false);
});
