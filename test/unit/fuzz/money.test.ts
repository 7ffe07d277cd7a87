import fc from 'fast-check';
import { expect } from 'vitest';
import { readNumber } from '../../../src/blocks/form-renderer/read-number';
import { readAmount } from '../../../src/blocks/submit/read-amount';
import { formatMoney } from '../../../src/domain/format-money';
import { languages } from '../../../src/domain/language';
import { decimalMarkOf, readMoney } from '../../../src/server/office/imports/money';
import { splitPrice } from '../../../src/server/office/imports/price-tags';
import { amount, written } from '../../../src/server/platform/csv-cells';
import { fuzz, jumbleOf, promptly, unlessRefused } from './fuzz';

const cents = fc.oneof(
  fc.nat(99_999_999),
  fc.nat(200_000),
  fc.nat(999_999).map((whole) => whole * 100),
);
const language = fc.constantFrom(...languages);
const style = fc.constantFrom(undefined, 'tag');
const locales = { 'en-US': 'point', 'de-CH': 'point', 'de-DE': 'comma', 'fr-FR': 'comma', 'pt-BR': 'comma' };
const formats = Object.entries(locales).flatMap(([locale, mark]) =>
  ['USD', 'EUR', 'GBP'].flatMap((currency) =>
    [0, 2].map((minimumFractionDigits) => ({
      mark,
      format: new Intl.NumberFormat(locale, { style: 'currency', currency, minimumFractionDigits }).format,
    })),
  ),
);
const jumble = jumbleOf(
  [..."0159.,-+eE$€ '’()\u00a0", '00', '000', 'USD', 'US$', 'dollars', 'free', '９'],
  7,
);

fuzz(200, {
  'an exported amount is read back, also after a spreadsheet has had it': fc.property(cents, (sum) => {
    for (const text of [written(amount(sum)), (sum / 100).toPrecision(17), (sum / 100).toExponential()])
      expect(readMoney(text, 'point'), text).toBe(sum);
  }),

  'a column of amounts from any country is read rightly or refused, and never misread': fc.property(
    fc.array(cents, { minLength: 1, maxLength: 4 }),
    fc.constantFrom(...formats),
    (sums, { format, mark }) => {
      const column = sums.map((sum) => format(sum / 100));
      for (const chosen of [undefined, mark, decimalMarkOf(column, ';')])
        for (const [row, text] of column.entries())
          expect([sums[row], undefined], text).toContain(unlessRefused(() => readMoney(text, chosen)));
    },
  ),

  'an amount as our screens show it can be typed back, or is refused': fc.property(
    cents,
    language,
    style,
    (sum, language, style) => {
      const text = formatMoney(sum, 'USD', language, style);
      expect(sum < 100_000 ? [sum] : [sum, undefined], text).toContain(readAmount(text));
      const figures = text.replace(/US|[$\s]/g, '');
      expect([sum / 100, undefined], figures).toContain(readNumber(figures, language));
    },
  ),

  'any text is whole cents below a million dollars, or is refused': fc.asyncProperty(
    jumble,
    fc.constantFrom(undefined, 'point', 'comma'),
    (text, mark) =>
      promptly(() => {
        decimalMarkOf([splitPrice(text).amount], ',');
        for (const sum of [unlessRefused(() => readMoney(text, mark)), readAmount(text)]) {
          if (sum === undefined) continue;
          expect(Number.isInteger(sum) && sum >= 0 && sum < 100_000_000).toBe(true);
          expect(text.normalize('NFKC'), 'a debt is not a price').not.toMatch(/^[^\d.,]*[-(][^e]*[1-9]/i);
        }
      }),
  ),
});
