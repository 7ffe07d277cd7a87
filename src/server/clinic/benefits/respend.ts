// A visit whose bill changes spends, or gives back, only the difference. Hold the locks of its client and its codes.

import type { Business } from '../../../domain/catalog/business-file';
import { sum } from '../../../domain/pricing/cents';
import type { Consumed } from '../../../domain/pricing/price';
import type { Work } from '../../platform/context/context';
import type { BookingRow, Sources } from '../../platform/db/booking-tables';
import type { RedemptionRow } from '../../platform/db/sale-tables';
import { listRows } from '../rows/rows';
import { judgeGiftCard } from './codes';
import type { Use } from './redemptions';
import { isFor, redeem, usesOf } from './redemptions';
import { giveBackAllBut } from './returns';

export const giftCardsIn = ({ giftCard, giftCards }: Sources): string[] =>
  giftCards ?? (giftCard ? [giftCard] : []);

/** What can still be spent of each of these gift cards. */
export async function giftCardsLeft(work: Work, business: Business, clientId: string, ids: string[]) {
  const balances = [];
  for (const source of ids) {
    const card = await judgeGiftCard(work, business, clientId, source);
    balances.push({ source, left: card?.problem === null ? (card.terms.giftCardBalance ?? 0) : 0 });
  }
  return balances;
}

export const redemptionsOf = ({ db }: Work, saleId: string) => listRows(db, 'redemptions', { saleId });

export const heldIn = (rows: RedemptionRow[], use: Omit<Use, 'amount'>): number =>
  sum(rows.filter((row) => isFor(use, row)).map(({ amount }) => amount));

/** Brings what a booking has spent into line with what its order now consumes. */
export async function respend(
  work: Work,
  business: Business,
  booking: BookingRow,
  consumed: Consumed,
  sources: Sources,
): Promise<void> {
  await giveBackAllBut(work, business, booking, usesOf(consumed));
  const held = await redemptionsOf(work, booking.id);
  const lacking = usesOf(consumed)
    .filter(({ kind }) => kind !== 'referralCode' && kind !== 'referralCoupon')
    .map((use) => ({ ...use, amount: use.amount - heldIn(held, use) }));
  const giftCards = await giftCardsLeft(work, business, booking.clientId, giftCardsIn(sources));
  await redeem(work, booking, lacking, sources, giftCards);
}
