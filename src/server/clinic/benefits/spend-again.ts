import type { Business } from '../../../domain/catalog/business-file';
import { sum } from '../../../domain/pricing/cents';
import { price } from '../../../domain/pricing/price';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { giftCodeWithId } from '../../platform/db/gift-codes';
import { fromJson } from '../../platform/json';
import { promoProblem } from './codes';
import { redeem, type Use, usesLeft, usesOf } from './redemptions';
import { giftCardsIn, giftCardsLeft, redemptionsOf } from './respend';
import { giveBackAllBut } from './returns';
import { couponsLeft, holdingsOf } from './standing';

/** The codes to lock before `spendAgain`. */
export async function codesOf(work: Work, { pricing }: BookingRow): Promise<string[]> {
  const { sources } = fromJson(pricing);
  const codes = sources.promo ? [sources.promo] : [];
  for (const id of giftCardsIn(sources)) codes.push(await giftCodeWithId(work, id));
  return codes;
}

/** A promo's dates were met at booking, so only its limits can stand in the way. */
async function hasPromoLeft(work: Work, business: Business, clientId: string, code = '') {
  const { limit, limitPerClient } = business.promoCodes.find((each) => each.code === code) ?? {};
  return !(await promoProblem(work, business, { code, limit, limitPerClient }, clientId));
}

/** Spends once more whatever has come back of what paid for a booking. Says whether all of it was still there. */
export async function spendAgain(work: Work, business: Business, booking: BookingRow): Promise<boolean> {
  const { id, clientId } = booking;
  const { order, sources } = fromJson(booking.pricing);
  const { consumed } = price(order);
  const held = await redemptionsOf(work, id);
  // Only a gift card ever comes back in part. It is given back whole here, to be spent whole.
  const isHeld = held.some(({ kind }) => kind !== 'giftCard');
  await giveBackAllBut(work, business, booking, { giftCard: 0 });
  const wanted = usesOf(consumed).filter(({ kind }) => !isHeld || kind === 'giftCard');

  const { allowance, inPackages, freeIvs, periods } = await holdingsOf(work, business, clientId);
  const giftCards = await giftCardsLeft(work, business, clientId, giftCardsIn(sources));

  async function leftOf({ kind, serviceId }: Use): Promise<number> {
    switch (kind) {
      case 'giftCard':
        return sum(giftCards.map(({ left }) => left));
      case 'promo':
        return Number(await hasPromoLeft(work, business, clientId, sources.promo));
      case 'credit':
        return allowance?.credits?.count ?? 0;
      case 'planService':
        return allowance?.services.find((each) => each.id === serviceId)?.count ?? 0;
      case 'package':
        return usesLeft(inPackages).find(({ id }) => id === serviceId)?.count ?? 0;
      case 'freeIv':
        return freeIvs;
      case 'referralCoupon':
        return couponsLeft(work, business, clientId);
      case 'referralCode':
        return 1;
    }
  }

  for (const use of wanted) if (use.amount > 0 && (await leftOf(use)) < use.amount) return false;
  await redeem(work, booking, wanted, { ...sources, ...periods }, giftCards);
  return true;
}
