import { type Bill, isEstimate } from './bill';
import { percentOf, spread, sum } from './cents';
import type { Order, Share } from './order';

/**
 * What must be paid to book. A service's own deposit stands for its line, once a person, and the business's for
 * the rest of the visit. A fixed sum may be above an estimate, which is only the least that the visit can cost.
 */
export function depositOn(order: Order, { lines, total, tip }: Bill): number {
  const ownOf = (id: string) => order.lines.find((line) => line.id === id)?.deposit;
  // Each line carries its part of the tax and the travel fee.
  const shares = spread(
    total - tip,
    lines.map(({ net, tax = 0 }) => net + tax),
  );
  const parts = lines.map((line, index) => ({ line, share: shares[index] ?? 0, own: ownOf(line.id) }));

  function depositFor(rule: Share | undefined, covered: typeof parts, times: number): number {
    const price = sum(covered.map(({ share }) => share));
    if (!rule || price === 0) return 0;
    if ('percent' in rule) return percentOf(price, rule.percent);
    return Math.min(rule.amount * times, covered.some(({ line }) => isEstimate(line)) ? Infinity : price);
  }

  const rest = parts.filter(({ own }) => !own);
  return (
    depositFor(order.deposit, rest, 1) +
    sum(parts.map((part) => depositFor(part.own, [part], part.line.quantity)))
  );
}
