import type { TypedCard } from '../contract/sandbox-card';

export type Brand = TypedCard['brand'];

const prefixes: [Brand, RegExp][] = [
  ['Visa', /^4/],
  ['MasterCard', /^(5[1-5]|222[1-9]|22[3-9]|2[3-6]|27[01]|2720)/],
  ['AmericanExpress', /^3[47]/],
  ['Discover', /^(6011|64[4-9]|65|622)/],
];

/** `NFKC` turns the full-width digits of East Asian keyboards into plain ones. */
export const digitsOf = (text: string) => text.normalize('NFKC').replace(/\D/g, '');

export const brandOf = (digits: string) => prefixes.find(([, prefix]) => prefix.test(digits))?.[0];

export const numberLength = (brand: Brand | undefined) => (brand === 'AmericanExpress' ? 15 : 16);

export const securityCodeLength = (brand: Brand | undefined) => (brand === 'AmericanExpress' ? 4 : 3);

/** Grouped as it is printed on the card. */
export function formatNumber(typed: string): string {
  const digits = digitsOf(typed);
  const starts = brandOf(digits) === 'AmericanExpress' ? [0, 4, 10, 15] : [0, 4, 8, 12, 16];
  return starts
    .slice(1)
    .map((end, index) => digits.slice(starts[index], end))
    .join(' ')
    .trim();
}

export function passesLuhn(digits: string): boolean {
  const total = [...digits].reverse().reduce((sum, digit, index) => {
    const weighted = Number(digit) * (index % 2 === 1 ? 2 : 1);
    return sum + (weighted > 9 ? weighted - 9 : weighted);
  }, 0);
  return total % 10 === 0;
}
