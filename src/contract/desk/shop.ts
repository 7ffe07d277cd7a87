import * as v from 'valibot';
import { defineCall } from '../call';
import { amount, id } from '../inputs';
import { giftDelivery, giftOrder, ownPurchases, packageOffer, purchase } from '../shop-shapes';

export const counterTenders = ['cash', 'terminal'] as const;

/** `card` is one of the client's saved cards. The others record money that staff have taken. */
const payment = { clientId: id, tender: v.picklist(['card', ...counterTenders]), cardId: v.optional(id) };

/** A client's packages and purchases, and the packages on sale, hidden ones too. */
export const getDeskPurchases = defineCall({
  name: 'DeskGetPurchases',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: v.object({ ...ownPurchases.entries, offers: v.array(packageOffer) }),
});

/** Sells a package, for a saved card, cash or a terminal. */
export const sellPackage = defineCall({
  name: 'DeskSellPackage',
  access: 'visits.run',
  idempotent: true,
  input: v.object({ ...payment, packageId: id, expectedTotal: amount }),
  output: purchase,
});

/**
 * Sells a gift card, for a saved card, cash or a terminal. It is worth $1 to $10,000, whatever the shop's own
 * limits.
 */
export const sellGiftCard = defineCall({
  name: 'DeskSellGiftCard',
  access: 'giftCards.issue',
  idempotent: true,
  input: v.object({ ...payment, ...giftOrder.entries }),
  output: purchase,
});

/** As `resendGift`. */
export const resendDeskGift = defineCall({
  name: 'DeskResendGiftCard',
  access: 'giftCards.issue',
  input: v.object({ id, ...giftDelivery.entries }),
  output: purchase,
});

/** Makes a package run out now, and refunds nobody. Visits that it has paid for stand. */
export const endDeskPackage = defineCall({
  name: 'DeskEndPackage',
  access: 'payments.refund',
  input: v.object({ id }),
});
