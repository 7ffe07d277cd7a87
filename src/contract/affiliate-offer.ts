import * as v from 'valibot';
import { defineCall } from './call';
import { id } from './inputs';
import { cents, localizedText } from './shapes';

export const offer = v.object({
  code: v.string(),
  currency: v.string(),
  /** It has one of these two. */
  percent: v.optional(v.number()),
  amount: v.optional(cents),
  /** The names of the services that it is for. Empty, it is for all. */
  services: v.array(localizedText),
  from: v.optional(v.string()),
  until: v.optional(v.string()),
  /** Why nobody can use it today. Limits for one client are judged at checkout. */
  problem: v.nullable(v.picklist(['code.notStarted', 'code.expired', 'code.usedUp'])),
});

export type Offer = v.InferOutput<typeof offer>;

/**
 * Returns the discount and dates of an affiliate's promo code that this business takes. No other code can be
 * guessed here.
 */
export const getOffer = defineCall({
  name: 'Coupon/GetCouponByCode',
  method: 'GET',
  access: 'public',
  input: v.object({ code: id }),
  output: offer,
});
