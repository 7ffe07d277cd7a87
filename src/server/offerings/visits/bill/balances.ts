import type { BillChange } from '../../../../contract/desk/visit-bill';
import type { Business } from '../../../../domain/catalog/business-file';
import { sum } from '../../../../domain/pricing/cents';
import type { Order } from '../../../../domain/pricing/order';
import { price } from '../../../../domain/pricing/price';
import { giftCardSpent, usesLeft } from '../../../clinic/benefits/redemptions';
import { giftCardsIn, giftCardsLeft, heldIn, redemptionsOf } from '../../../clinic/benefits/respend';
import { holdingsOf } from '../../../clinic/benefits/standing';
import type { Work } from '../../../platform/context/context';
import type { BookingRow } from '../../../platform/db/booking-tables';
import { fromJson } from '../../../platform/json';
import { refuse } from '../../../platform/refusal';
import { type Amendment, withTerms } from '../amend';

/** What a bill uses of each of the client's balances, and what they have left beside that. */
export async function balancesFor(work: Work, business: Business, booking: BookingRow, order: Order) {
  const { id, clientId } = booking;
  const held = await redemptionsOf(work, id);
  const { allowance: plan, inPackages, freeIvs, periods } = await holdingsOf(work, business, clientId);
  const unspent = { package: usesLeft(inPackages), planService: plan?.services ?? [] };
  const creditsUsed = heldIn(held, { kind: 'credit' });
  const value = (creditsUsed > 0 ? order.membership : plan)?.credits?.value;
  return {
    held,
    allowances: (['package', 'planService'] as const).flatMap((kind) =>
      order.lines
        .map(({ id: serviceId }) => ({
          kind,
          serviceId,
          used: heldIn(held, { kind, serviceId }),
          left: unspent[kind].find((each) => each.id === serviceId)?.count ?? 0,
        }))
        .filter(({ used, left }) => used + left > 0),
    ),
    credits: value ? { value, used: creditsUsed, left: plan?.credits?.count ?? 0 } : null,
    applies: order.membership?.applies ?? plan?.plan.applies,
    freeIvs: heldIn(held, { kind: 'freeIv' }) + freeIvs,
    sources: periods,
  };
}

/**
 * The order with all that it may now spend of plans and packages. One that covers a line follows it as it grows, and
 * covers a new line by itself. One that the client chose to keep for later stays kept.
 */
export async function withAllowances(
  work: Work,
  business: Business,
  booking: BookingRow,
  amendment: Amendment,
  change?: BillChange,
): Promise<Amendment> {
  const { allowances, credits, applies, freeIvs, sources } = await balancesFor(
    work,
    business,
    booking,
    amendment.order,
  );
  const before = fromJson(booking.bill).lines;
  const usable = (of: 'package' | 'planService') =>
    allowances
      .filter(({ kind, serviceId, used }) => {
        if (kind !== of) return false;
        if (change?.kind === 'allowance' && change.of === kind && change.id === serviceId)
          return change.isUsed;
        return used > 0 || !before.some(({ id }) => id === serviceId);
      })
      .map(({ serviceId, used, left }) => ({ id: serviceId, count: used + left }));
  const wanted = change?.kind === 'credits' ? change.count : (credits?.used ?? 0);
  const balance = credits ? credits.used + credits.left : 0;
  const { rewardClub } = amendment.order;
  const order: Order = {
    ...amendment.order,
    packages: usable('package'),
    membership: applies && {
      applies,
      credits: credits && { wanted, balance, value: credits.value },
      services: usable('planService'),
    },
    rewardClub: rewardClub && { ...rewardClub, freeIvs },
  };
  if (wanted > balance) refuse('credits.overBalance');
  if (change?.kind === 'credits' && wanted > price(order).usableCredits) refuse('credits.overAmount');
  return withTerms(amendment, order, sources);
}

/** The order with its gift cards paying all that they can of what has not been paid already. */
export async function withGiftCards(
  work: Work,
  business: Business,
  booking: BookingRow,
  amendment: Amendment,
  paid: number,
): Promise<Amendment> {
  const { order, sources } = amendment;
  const cards = await giftCardsLeft(work, business, booking.clientId, giftCardsIn(sources));
  const most = (await giftCardSpent(work, booking.id)) + sum(cards.map(({ left }) => left));
  const giftCardBalance = Math.min(most, Math.max(0, price(order).bill.total - paid));
  return withTerms(amendment, { giftCardBalance });
}
