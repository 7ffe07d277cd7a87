import * as v from 'valibot';
import type { Rate } from '../commission';
import { says } from '../findings';
import { checkoutCode, dollars, email, key, percent, text } from './values';

const rate = v.optional(
  v.pipe(
    v.strictObject({
      /** A share. */
      percent: v.optional(percent),
      /** A fixed sum, in the currency of the business where it is earned. */
      amount: v.optional(dollars),
    }),
    v.check(
      (given) => (given.percent === undefined) !== (given.amount === undefined),
      says('percentOrAmount'),
    ),
    v.transform(({ percent, amount = 0 }): Rate => (percent === undefined ? { amount } : { percent })),
  ),
);

export const providerCommission = v.optional(
  v.strictObject({
    /** On visits. */
    visits: rate,
    /** On consultations. */
    consultations: rate,
    /** On programs. */
    programs: rate,
  }),
  {},
);

export const affiliate = v.strictObject({
  /** Appears in their links. */
  key,
  /** Name. */
  name: text,
  /** Whoever signs in with it has the affiliate's dashboard. */
  email: v.optional(v.pipe(email, v.toLowerCase())),
  /** One of a business's `promoCodes`, which their links apply. */
  promoCode: v.optional(checkoutCode),
  /** For each visit that they refer. */
  commission: rate,
});

export type Affiliate = v.InferOutput<typeof affiliate>;

export const affiliateWithEmail = ({ affiliates }: { affiliates: Affiliate[] }, address: string) =>
  affiliates.find((each) => each.email === address);
