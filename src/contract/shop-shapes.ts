import * as v from 'valibot';
import { heldPackage } from './bill';
import { calendarDate, email, optionalLine, optionalText, wholeNumber } from './inputs';
import { cents, localizedText } from './shapes';
import { instant } from './wire';

export const packageOffer = v.object({
  id: v.string(),
  name: localizedText,
  description: localizedText,
  price: cents,
  /** Added to the price. */
  tax: cents,
  /** What its services would cost singly. */
  worth: cents,
  /** Null for one that never ends. */
  validDays: v.nullable(v.number()),
  photo: v.nullable(v.string()),
  services: v.array(v.object({ id: v.string(), name: localizedText, count: v.number() })),
});

export type PackageOffer = v.InferOutput<typeof packageOffer>;

export const purchase = v.object({
  id: v.string(),
  kind: v.picklist(['package', 'giftCard']),
  reference: v.string(),
  /** `confirming`: the charge has no answer yet. */
  status: v.picklist(['confirming', 'paid', 'declined']),
  /** Why it was declined, as an error code. */
  problem: v.nullable(v.string()),
  /** A package's. */
  name: v.nullable(localizedText),
  total: cents,
  /** With what is on its way back. */
  refunded: cents,
  boughtAt: instant,
  gift: v.nullable(
    v.object({
      /** Null until it is paid for, once it is void, and for staff who may not see it. */
      code: v.nullable(v.string()),
      to: v.string(),
      from: v.string(),
      /** Empty where the buyer hands it over. */
      email: v.string(),
      message: v.string(),
      /** The date on which it was or will be mailed, at the business. */
      sendOn: v.nullable(v.string()),
      isSent: v.boolean(),
      isVoid: v.boolean(),
      /** Nothing has been spent from it, so it can be sent elsewhere. */
      canChange: v.boolean(),
    }),
  ),
});

export type Purchase = v.InferOutput<typeof purchase>;

/** `purchases` are newest first, without those that were declined. */
export const ownPurchases = v.object({ packages: v.array(heldPackage), purchases: v.array(purchase) });

/** The day to mail it on, up to a year ahead. Left out, or today, it goes at once. */
const sendOn = v.optional(calendarDate('field.sendOn'));

export const giftOrder = v.object({
  value: v.pipe(
    wholeNumber(0, 100_000_000),
    v.minValue(100, 'field.giftAmount'),
    v.maxValue(1_000_000, 'field.giftAmount'),
  ),
  to: optionalLine(60),
  from: optionalLine(60),
  /** The recipient's. Left out, only the buyer gets the code. */
  email: v.optional(email),
  message: optionalText(300),
  sendOn,
});

export type GiftOrder = v.InferOutput<typeof giftOrder>;

export const giftDelivery = v.object({ email, sendOn });

export type GiftDelivery = v.InferOutput<typeof giftDelivery>;
