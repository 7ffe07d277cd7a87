import type { LedgerAccount } from '../../../domain/accounts';
import { spread, sum } from '../../../domain/pricing/cents';
import type { SaleEntryRow } from '../../platform/db/report-tables';
import { toJson } from '../../platform/json';

export type Entry = Omit<SaleEntryRow, 'saleId' | 'businessId' | 'date'>;

/** Something that a client has been billed for. */
export interface Part extends Omit<Entry, 'refunded'> {
  /** What a package paid, beside `amount`. No refund touches it. */
  covered: number;
  /** About when. It dates only the sales from before there were entries. */
  at: number;
}

export interface Facts {
  parts: Part[];
  /** How much of the parts' amounts has been given up. */
  refunded: number;
  /** What each gift card has put toward the sale, whether or not anything is billed yet. */
  giftCards: { source: string; amount: number }[];
  /** Money taken, less money returned. */
  kept: number;
  refundDue: number;
}

export const blankEntry = (account: LedgerAccount): Entry => ({
  account,
  item: '',
  name: toJson(''),
  providerId: '',
  providerName: '',
  placeId: '',
  placeName: '',
  isTaxed: 0,
  count: 0,
  amount: 0,
  refunded: 0,
});

const keyOf = ({ account, item, providerId, placeId, isTaxed }: Entry) =>
  [account, item, providerId, placeId, isTaxed].join(' ');

/** One for each thing, with its sums. */
function merged(entries: Entry[]): Entry[] {
  const all = new Map<string, Entry>();
  for (const entry of entries) {
    const known = all.get(keyOf(entry));
    if (!known) all.set(keyOf(entry), { ...entry });
    else for (const figure of ['count', 'amount', 'refunded'] as const) known[figure] += entry[figure];
  }
  return [...all.values()];
}

/** A refund comes off what was sold and its tax in proportion, then off the travel, and off the tip last. */
const turnOf = ({ account }: Entry) => ['travel', 'tip'].indexOf(account);

/** Shares out only what is new, so that a later purchase moves no earlier refund. */
function withRefunds(billed: Entry[], refunded: number, before: Entry[]): Entry[] {
  const earlier = new Map(merged(before).map((entry) => [keyOf(entry), entry.refunded]));
  const entries = billed.map((each) => ({
    ...each,
    refunded: Math.min(each.amount, earlier.get(keyOf(each)) ?? 0),
  }));
  let left = refunded - sum(entries.map((each) => each.refunded));
  const sign = Math.sign(left);
  for (const turn of sign > 0 ? [-1, 0, 1] : [1, 0, -1]) {
    const group = entries.filter((each) => turnOf(each) === turn);
    const room = group.map((each) => (sign > 0 ? each.amount - each.refunded : each.refunded));
    const shares = spread(Math.min(Math.abs(left), sum(room)), room);
    for (const [index, entry] of group.entries()) entry.refunded += sign * (shares[index] ?? 0);
    left -= sign * sum(shares);
  }
  return entries;
}

export const billedFor = (parts: Part[]): number => sum(parts.map(({ amount }) => amount));

/**
 * The entries to add to `before`, so that they say what these facts say. Less their refunds, a sale's entries add up
 * to the money that it has kept, but for what was paid ahead.
 */
export function entriesToAdd(
  { parts, refunded, giftCards, kept, refundDue }: Facts,
  before: Entry[],
): Entry[] {
  const billed = parts.map(({ covered: _, at: __, ...part }) => ({ ...part, refunded: 0 }));
  let toPay = billedFor(parts) - refunded;
  const gifts = giftCards.map(({ source, amount }) => {
    const used = Math.min(amount, toPay);
    toPay -= used;
    return { ...blankEntry('giftCardUsed'), item: source, amount: -used };
  });

  return merged([
    ...withRefunds(merged(billed), refunded, before),
    ...billed.map((each, index) => ({ ...each, count: 0, amount: parts[index]?.covered ?? 0 })),
    ...gifts,
    { ...blankEntry('unpaid'), amount: Math.min(0, kept - toPay) },
    { ...blankEntry('refundDue'), amount: refundDue },
    ...before.map((each) => ({
      ...each,
      count: -each.count,
      amount: -each.amount,
      refunded: -each.refunded,
    })),
  ]).filter(({ count, amount, refunded }) => count !== 0 || amount !== 0 || refunded !== 0);
}
