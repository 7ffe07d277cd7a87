import { percentOf, spread, sum } from './pricing/cents';

/** The smallest gift card that the shop sells, in cents. */
export const LEAST_GIFT = 1000;

/** How many days ahead a gift card can be set to be mailed. */
export const LONGEST_GIFT_WAIT = 365;

interface Included {
  count: number;
  /** What one would cost without the package. */
  unitPrice: number;
  taxable?: boolean;
}

/** Shares a package's price among its services by what they would cost singly, and taxes the taxable shares. */
export function sharesOfPackage<Each extends Included>(price: number, included: Each[], taxPercent = 0) {
  const singly = included.map(({ count, unitPrice }) => count * unitPrice);
  const values = spread(price, sum(singly) > 0 ? singly : included.map(({ count }) => count));
  const taxed = values.map((value, at) => (included[at]?.taxable ? value : 0));
  const taxes = spread(percentOf(sum(taxed), taxPercent), taxed);
  return included.map((each, at) => ({ ...each, value: values[at] ?? 0, tax: taxes[at] ?? 0 }));
}

interface Share {
  count: number;
  value: number;
}

/** What so many uses of one service in a package count as. */
export const worthOfUses = ({ count, value }: Share, uses: number): number =>
  Math.round((value * uses) / count);

/**
 * How many more uses of each service a refund takes away, so that all those `refunded` are worth `amount`.
 * The dearest that fit go first, and a part of a use takes the cheapest whole.
 */
export function usesToRefund(
  shares: (Share & { left: number; refunded: number })[],
  amount: number,
): number[] {
  const tallies = shares.map((share) => ({ ...share, more: 0 }));
  const dearestFirst = tallies.toSorted((a, b) => b.value / b.count - a.value / a.count);
  const taken = () => sum(tallies.map((each) => worthOfUses(each, each.refunded + each.more)));
  while (taken() < amount) {
    const open = dearestFirst.filter(({ left, more }) => more < left);
    const wanted = amount - taken();
    const next = open.find(({ value, count }) => Math.floor(value / count) <= wanted) ?? open.at(-1);
    if (!next) break;
    next.more += 1;
  }
  return tallies.map(({ more }) => more);
}
