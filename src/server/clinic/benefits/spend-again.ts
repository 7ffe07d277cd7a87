import { sum } from '../../../domain/pricing/cents';
import { type Consumed, price } from '../../../domain/pricing/price';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { giftCodeWithId } from '../../platform/db/gift-codes';
import { fromJson } from '../../platform/json';
import type { VisitPlan } from '../calendar/visit-plan';
import { withAliases } from '../clients/client-lists';
import {
  extensionsOf,
  leftIn,
  packageBalances,
  redeem,
  type Use,
  usedOf,
  usesLeft,
  usesOf,
} from './redemptions';
import { giftCardsIn, giftCardsLeft } from './respend';
import { giveBackAllBut } from './returns';
import { allowanceOf, couponsLeft, rewardStanding } from './standing';

const nothing: Consumed = {
  promo: false,
  giftCard: 0,
  referralCode: false,
  referralCoupon: false,
  credits: 0,
  freeIvs: 0,
  packageServices: [],
  membershipServices: [],
};

/** The codes to lock before `spendAgain`. */
export async function codesOf(work: Work, { pricing }: BookingRow): Promise<string[]> {
  const { sources } = fromJson(pricing);
  const codes = sources.promo ? [sources.promo] : [];
  for (const id of giftCardsIn(sources)) codes.push(await giftCodeWithId(work, id));
  return codes;
}

/** A promo's dates were met at booking, so only its limits can stand in the way. */
async function hasPromoLeft(work: Work, { business }: VisitPlan, clientId: string, source = '') {
  const { limit, limitPerClient } = business.promoCodes.find(({ code }) => code === source) ?? {};
  const uses = { businessId: business.code, kind: 'promo', source } as const;
  const own = await usedOf(work, uses, await withAliases(work, business.code, [clientId]));
  return own < (limitPerClient || Infinity) && (await usedOf(work, uses)) < (limit || Infinity);
}

/** Spends once more whatever has come back of what paid for a booking. Says whether all of it was still there. */
export async function spendAgain(work: Work, plan: VisitPlan, booking: BookingRow): Promise<boolean> {
  const { business } = plan;
  const { id, clientId } = booking;
  const { order, sources } = fromJson(booking.pricing);
  const { consumed } = price(order);
  const held = await work.db.selectFrom('redemptions').select('kind').where('saleId', '=', id).execute();
  // Only a gift card ever comes back in part. It is given back whole here, to be spent whole.
  const isHeld = held.some(({ kind }) => kind !== 'giftCard');
  await giveBackAllBut(work, business, booking, { giftCard: 0 });
  const wanted = isHeld ? { ...nothing, giftCard: consumed.giftCard } : consumed;

  const extensions = await extensionsOf(work, business.code, clientId);
  const allowance = await allowanceOf(work, business, clientId, extensions);
  const rewards = await rewardStanding(work, business, clientId);
  const giftCards = await giftCardsLeft(work, business, clientId, giftCardsIn(sources));

  async function leftOf({ kind, serviceId }: Use): Promise<number> {
    switch (kind) {
      case 'giftCard':
        return sum(giftCards.map(({ left }) => left));
      case 'promo':
        return Number(await hasPromoLeft(work, plan, clientId, sources.promo));
      case 'credit':
        return allowance?.credits?.count ?? 0;
      case 'planService':
        return allowance?.services.find((each) => each.id === serviceId)?.count ?? 0;
      case 'package': {
        const left = usesLeft(await packageBalances(work, business.code, clientId, extensions));
        return left.find(({ id }) => id === serviceId)?.count ?? 0;
      }
      case 'freeIv':
        return (rewards?.freeIvsLeft ?? 0) + leftIn(extensions, { kind });
      case 'referralCoupon':
        return couponsLeft(work, business, clientId);
      case 'referralCode':
        return 1;
    }
  }

  for (const use of usesOf(wanted)) if (use.amount > 0 && (await leftOf(use)) < use.amount) return false;
  const current = { membershipCycle: allowance?.member?.source, rewardPeriod: rewards?.source };
  await redeem(work, booking, wanted, { ...sources, ...current }, giftCards);
  return true;
}
