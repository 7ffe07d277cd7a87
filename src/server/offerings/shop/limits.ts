// A shop is where stolen cards are tried out, and gift cards are how they are turned into money.

import { sum } from '../../../domain/pricing/cents';
import { DAY } from '../../../domain/time';
import { withAliases } from '../../clinic/clients/client-lists';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { PurchaseRow } from '../../platform/db/sale-tables';
import { networkOf } from '../../platform/network-addresses';
import { refuse } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';
import { giftCardOfferOf } from './offers';

/** The most in a day. `gifts` is how many of the largest gift card. */
const mostFor = {
  account: { declines: 4, cards: 3, gifts: 2 },
  address: { declines: 8, cards: 10, gifts: 4 },
  business: { declines: 40, cards: 200 },
};

export const networkDigest = ({ remoteAddress }: ClientScope): string => digestOf(networkOf(remoteAddress));

export async function requireProvenEmail({ db, client }: ClientScope): Promise<void> {
  const account = await db
    .selectFrom('authUsers')
    .select('emailVerified')
    .where('id', '=', client.id)
    .executeTakeFirst();
  if (!account?.emailVerified) refuse('shop.proveEmail');
}

/** Judges a purchase by those of the last day. Hold the lock of the business's shop. */
export async function requireWithinLimits(
  work: Work,
  scope: ClientScope,
  wanted: PurchaseRow,
): Promise<void> {
  const { business, client } = scope;
  const recent = await work.db
    .selectFrom('purchases')
    .select(['kind', 'clientId', 'network', 'cardId', 'status', 'declineCode', 'price'])
    .where('businessId', '=', business.code)
    .where('createdAt', '>', work.now() - DAY)
    .where('staffId', 'is', null)
    .execute();
  const accounts = await withAliases(work, business.code, [client.id]);
  const largest = giftCardOfferOf(business)?.most ?? 0;
  const groups = [
    {
      ...mostFor.account,
      sum: largest * mostFor.account.gifts,
      rows: recent.filter(({ clientId }) => accounts.includes(clientId)),
    },
    {
      ...mostFor.address,
      sum: largest * mostFor.address.gifts,
      rows: recent.filter(({ network }) => network === wanted.network),
    },
    { ...mostFor.business, sum: business.giftCardSales?.dailyLimit ?? 0, rows: recent },
  ];
  for (const { rows, ...most } of groups) {
    // One with no answer yet counts as declined, or many could be tried at once. An outage is nobody's fault.
    const declines = rows.filter(
      ({ status, declineCode }) => status !== 'paid' && declineCode !== 'payment.unavailable',
    );
    const cards = new Set([...rows, wanted].map(({ cardId }) => cardId));
    if (declines.length >= most.declines || cards.size > most.cards) refuse('shop.limit');
    const gifts = [...rows, wanted].filter(
      ({ kind, status }) => kind === 'giftCard' && status !== 'declined',
    );
    if (wanted.kind === 'giftCard' && sum(gifts.map(({ price }) => price)) > most.sum)
      refuse('shop.giftLimit');
  }
}
