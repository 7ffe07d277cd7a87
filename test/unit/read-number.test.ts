import { expect, test } from 'vitest';
import { readNumber } from '../../src/blocks/form-renderer/read-number';

test.each([
  [' 250 ', 'en', 250],
  ['1,000', 'en', 1000],
  ['150,000.5', 'en', 150000.5],
  ['0.125', 'pt', 0.125],
  ['0,125', 'fr', 0.125],
  ['95,5', 'en', 95.5],
  ['95,5', 'es', 95.5],
  ['1,000', 'fr', undefined],
  ['1.000', 'pt', undefined],
  ['', 'en', undefined],
  ['1e3', 'en', undefined],
  ['500 mg', 'en', undefined],
  ['1.2.3', 'en', undefined],
])('"%s" in %s reads as %s', (typed, language, number) => {
  expect(readNumber(typed, language)).toBe(number);
});
