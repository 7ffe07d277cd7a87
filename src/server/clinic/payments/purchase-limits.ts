// A shop is where stolen cards are tried out. Packages, gift cards and new memberships share one count.

import { DAY } from '../../../domain/time';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { networkOf } from '../../platform/network-addresses';
import { refuse } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';
import { withAliases } from '../clients/client-lists';
import { findRow } from '../rows/rows';

/** The most in a day. */
const mostFor = {
  account: { declines: 4, cards: 3 },
  address: { declines: 8, cards: 10 },
  business: { declines: 40, cards: 200 },
};

export const networkDigest = ({ remoteAddress }: ClientScope): string => digestOf(networkOf(remoteAddress));

/** Held while a purchase is judged and written down. No code has a space in it, so it is no gift card's lock. */
export const shopLock = ({ code }: { code: string }): string => `shop ${code}`;

export async function requireProvenEmail({ db, client }: ClientScope): Promise<void> {
  const account = await findRow(db, 'authUsers', { id: client.id });
  if (!account?.emailVerified) refuse('shop.proveEmail');
}

/** What was bought or tried online in the last day: by this buyer's accounts, from their address, and in all. */
export async function recentPurchases(work: Work, scope: ClientScope) {
  const { business, client } = scope;
  const since = work.now() - DAY;
  const columns = ['clientId', 'network', 'cardId', 'status', 'declineCode'] as const;
  const purchases = await work.db
    .selectFrom('purchases')
    .select([...columns, 'kind', 'price'])
    .where('businessId', '=', business.code)
    .where('createdAt', '>', since)
    .where('staffId', 'is', null)
    .execute();
  const memberships = await work.db
    .selectFrom('memberships')
    .select(columns)
    .where('businessId', '=', business.code)
    .where('startedAt', '>', since)
    .execute();
  const all = [...purchases, ...memberships];
  const accounts = await withAliases(work, business.code, [client.id]);
  const own = networkDigest(scope);
  return {
    account: all.filter(({ clientId }) => accounts.includes(clientId)),
    address: all.filter(({ network }) => network === own),
    business: all,
  };
}

export type RecentPurchases = Awaited<ReturnType<typeof recentPurchases>>;

export function requireFewTries(recent: RecentPurchases, cardId: string | null): void {
  for (const group of ['account', 'address', 'business'] as const) {
    // One with no answer yet counts as declined, or many could be tried at once. An outage is nobody's fault.
    const declines = recent[group].filter(
      ({ status, declineCode }) =>
        status === 'confirming' || (status === 'declined' && declineCode !== 'payment.unavailable'),
    );
    const cards = new Set([cardId, ...recent[group].map((each) => each.cardId)]);
    if (declines.length >= mostFor[group].declines || cards.size > mostFor[group].cards) refuse('shop.limit');
  }
}
