import * as v from 'valibot';
import { defineCall, type OutputOf } from './call';
import { file } from './file';
import { amount, id, language } from './inputs';
import { cents } from './shapes';
import { giftDelivery, giftOrder, ownPurchases, packageOffer, purchase } from './shop-shapes';

/** What the shop sells, besides the plans of `getBenefits`. */
export const getShop = defineCall({
  name: 'GetShop',
  method: 'GET',
  access: 'public',
  output: v.object({
    /** Without that, a package is bought at the desk. */
    takesCards: v.boolean(),
    packages: v.array(packageOffer),
    /** Null where they are not sold online. */
    giftCards: v.nullable(v.object({ amounts: v.array(cents), least: cents, most: cents })),
    /** At the business. */
    today: v.string(),
  }),
});

export type Shop = OutputOf<typeof getShop>;

/** Charges a card for a package, if `expectedTotal` is the server's. */
export const buyPackage = defineCall({
  name: 'BuyPackage',
  access: 'client',
  idempotent: true,
  input: v.object({ packageId: id, cardId: id, expectedTotal: amount, language }),
  output: purchase,
});

/** Charges a card for a gift card, and mails it on its day. */
export const buyGiftCard = defineCall({
  name: 'BuyGiftCard',
  access: 'client',
  idempotent: true,
  input: v.object({ ...giftOrder.entries, cardId: id, language }),
  output: purchase,
});

/** Lists what is left of the client's packages, and what they have bought. */
export const listPurchases = defineCall({
  name: 'GetPurchases',
  method: 'GET',
  access: 'client',
  output: ownPurchases,
});

/** Returns a purchase, to follow a payment that is `confirming`. */
export const getPurchase = defineCall({
  name: 'GetPurchase',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: purchase,
});

/** Downloads a purchase's receipt as a PDF. */
export const getPurchaseReceipt = defineCall({
  name: 'GetPurchaseReceipt',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: file,
});

/** Mails a gift card again, elsewhere or on another day. One that went to another address gets a new code. */
export const resendGift = defineCall({
  name: 'ResendGiftCard',
  access: 'client',
  input: v.object({ id, ...giftDelivery.entries }),
  output: purchase,
});
