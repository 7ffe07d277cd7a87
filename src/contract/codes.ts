import * as v from 'valibot';
import { requiredText } from './inputs';

/** A promo code, a referral code and a gift card, in any order and case. */
export const typedCodes = v.optional(v.pipe(v.array(requiredText(40)), v.maxLength(4)), []);

/** One for each code sent, in the same order. `problem` is an error code. */
export const judgedCodes = v.array(
  v.object({
    code: v.string(),
    kind: v.nullable(v.picklist(['promo', 'referral', 'giftCard'])),
    problem: v.nullable(v.string()),
  }),
);

export type JudgedCodes = v.InferOutput<typeof judgedCodes>;
