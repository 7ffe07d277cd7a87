import { sum } from '../../../domain/pricing/cents';
import { recentPurchases, requireFewTries } from '../../clinic/payments/purchase-limits';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { PurchaseRow } from '../../platform/db/sale-tables';
import { refuse } from '../../platform/refusal';
import { giftCardOfferOf } from './offers';

/** Judges a purchase by those of the last day. Hold the `shopLock`. */
export async function requireWithinLimits(
  work: Work,
  scope: ClientScope,
  wanted: PurchaseRow,
): Promise<void> {
  const recent = await recentPurchases(work, scope);
  requireFewTries(recent, wanted.cardId);
  if (wanted.kind !== 'giftCard') return;

  // Gift cards are how a stolen card is turned into money.
  const largest = giftCardOfferOf(scope.business)?.most ?? 0;
  const limits = [
    [recent.account, 2 * largest],
    [recent.address, 4 * largest],
    [recent.business, scope.business.giftCardSales?.dailyLimit ?? 0],
  ] as const;
  for (const [rows, most] of limits) {
    const gifts = rows.map((each) =>
      'kind' in each && each.kind === 'giftCard' && each.status !== 'declined' ? each.price : 0,
    );
    if (sum(gifts) + wanted.price > most) refuse('shop.giftLimit');
  }
}
