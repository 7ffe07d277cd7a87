import * as v from 'valibot';
import type { Rate } from '../commission';
import { says } from '../findings';
import { checkoutCode, dollars, email, key, percent, text } from './values';

const rate = v.optional(
  v.pipe(
    v.strictObject({ percent: v.optional(percent), amount: v.optional(dollars) }),
    v.check(
      (given) => (given.percent === undefined) !== (given.amount === undefined),
      says('percentOrAmount'),
    ),
    v.transform(({ percent, amount = 0 }): Rate => (percent === undefined ? { amount } : { percent })),
  ),
);

export const providerCommission = v.optional(
  v.strictObject({ visits: rate, consultations: rate, programs: rate }),
  {},
);

export const affiliate = v.strictObject({
  key,
  name: text,
  /** Whoever signs in with it has the affiliate's dashboard. */
  email: v.optional(v.pipe(email, v.toLowerCase())),
  promoCode: v.optional(checkoutCode),
  commission: rate,
});

export type Affiliate = v.InferOutput<typeof affiliate>;

export const affiliateWithEmail = ({ affiliates }: { affiliates: Affiliate[] }, address: string) =>
  affiliates.find((each) => each.email === address);
