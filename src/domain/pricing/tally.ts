import { amountOf, type Bill, chargedCount, type DiscountStage } from './bill';
import { percentOf, spread, sum } from './cents';
import type { OrderLine } from './order';

interface OpenLine {
  line: OrderLine;
  /** What is still to pay. */
  net: number;
  /** How many of its quantity nothing has covered outright. They share `net` equally. */
  units: number;
}

type Picks = (line: OrderLine) => boolean;

const everything: Picks = () => true;

/** An order part of the way through pricing. Each method takes from what remains, and never more than that. */
export class Tally {
  readonly discounts: Bill['discounts'] = [];
  private readonly open: OpenLine[];

  constructor(lines: readonly OrderLine[]) {
    this.open = lines.map((line) => ({ line, net: amountOf(line), units: chargedCount(line) }));
  }

  /** The lines as they stand, with the tax on what is left of those that are taxable. */
  lines(taxPercent = 0): Bill['lines'] {
    const taxed = this.open.map(({ line, net }) => (line.taxable ? net : 0));
    const taxes = spread(percentOf(sum(taxed), taxPercent), taxed);
    return this.open.map(
      ({ line: { id, name, quantity, unitPrice, priceFrom, unit, units, isRetail }, net }, index) => ({
        id,
        name,
        quantity,
        unitPrice,
        priceFrom,
        unit,
        units,
        isRetail,
        net,
        tax: taxes[index] || undefined,
      }),
    );
  }

  remaining(picks = everything): number {
    return sum(this.picked(picks).map(({ net }) => net));
  }

  takeAmount(stage: DiscountStage, most: number, picks = everything): void {
    const picked = this.picked(picks);
    const amount = Math.min(most, this.remaining(picks));
    const shares = spread(
      amount,
      picked.map(({ net }) => net),
    );
    picked.forEach((open, index) => {
      open.net -= shares[index] ?? 0;
    });
    this.note(stage, amount);
  }

  takePercent(stage: DiscountStage, percent: number, picks = everything): void {
    this.takeAmount(stage, percentOf(this.remaining(picks), percent), picks);
  }

  /** Makes up to `most` units free, the dearest first, and returns how many. None is spent on a free one. */
  coverUnits(stage: DiscountStage, most: number, picks: Picks): number {
    const dearestFirst = this.picked(picks)
      .filter(({ net }) => net > 0)
      .sort((a, b) => b.net / b.units - a.net / a.units);

    let covered = 0;
    for (const open of dearestFirst) {
      while (covered < most && open.net > 0) {
        const amount = Math.ceil(open.net / open.units);
        open.net -= amount;
        open.units -= 1;
        covered += 1;
        this.note(stage, amount);
      }
    }
    return covered;
  }

  private picked(picks: Picks): OpenLine[] {
    return this.open.filter(({ line }) => picks(line));
  }

  private note(stage: DiscountStage, amount: number): void {
    if (amount === 0) return;
    const last = this.discounts.at(-1);
    if (last?.stage === stage) last.amount += amount;
    else this.discounts.push({ stage, amount });
  }
}
