import * as v from 'valibot';
import { says } from '../findings';
import type { Share } from '../pricing/order';
import { LEAST_GIFT } from '../shop';
import {
  checkoutCode,
  count,
  date,
  dollars,
  flag,
  key,
  link,
  list,
  optionalWording,
  percent,
  secretName,
  text,
  wording,
} from './values';

export const policy = v.strictObject({ freeHours: count(0, 720), feePercent: percent });

const gateway = v.variant(
  'kind',
  [
    v.strictObject({ kind: v.literal('sandbox') }),
    v.strictObject({
      kind: v.literal('authorize-net'),
      environment: v.picklist(['sandbox', 'production']),
      apiLoginIdEnv: secretName,
      transactionKeyEnv: secretName,
      clientKeyEnv: secretName,
    }),
    v.strictObject({
      kind: v.literal('stripe'),
      accountId: v.pipe(text, v.regex(/^acct_\w+$/, says('stripeAccount'))),
      // Browsers are sent this one, so a secret key must never pass for it.
      publishableKey: v.pipe(text, v.regex(/^pk_(live|test)_\w+$/, says('publishableKey'))),
      secretKeyEnv: secretName,
      webhookSecretEnv: secretName,
    }),
  ],
  says('choice', { choices: 'authorize-net, stripe' }),
);

/** Charged at booking. `amount: 0` on a service exempts it from the business's. */
export const deposit = v.pipe(
  v.strictObject({ percent: v.optional(percent), amount: v.optional(dollars) }),
  v.check((rule) => (rule.percent === undefined) !== (rule.amount === undefined), says('percentOrAmount')),
  v.transform(({ percent, amount = 0 }): Share => (percent === undefined ? { amount } : { percent })),
);

const hostedCheckout = v.strictObject({
  key,
  name: wording,
  description: optionalWording,
  url: link,
  secretEnv: secretName,
  holdMinutes: v.optional(count(5, 1440), 30),
});

export const payments = v.strictObject({
  gateway: v.optional(gateway),
  atVisit: flag(true),
  deposit: v.optional(deposit),
  cardOnFile: flag(false),
  tips: flag(false),
  leastRefund: v.optional(dollars, 0),
  hostedCheckouts: list(hostedCheckout),
});

export const promoCode = v.pipe(
  v.strictObject({
    code: checkoutCode,
    percent: v.optional(percent),
    amount: v.optional(dollars),
    services: v.optional(v.array(key)),
    from: v.optional(date),
    until: v.optional(date),
    limit: v.optional(count(1, 1_000_000)),
    limitPerClient: v.optional(count(1, 1_000_000)),
  }),
  v.check((promo) => (promo.percent === undefined) !== (promo.amount === undefined), says('percentOrAmount')),
);

export const giftCard = v.strictObject({ code: checkoutCode, value: dollars, until: v.optional(date) });

const giftAmount = v.pipe(
  v.number(says('amount')),
  v.minValue(LEAST_GIFT / 100, says('range', { least: LEAST_GIFT / 100, most: 10_000 })),
  v.maxValue(10_000, says('range', { least: LEAST_GIFT / 100, most: 10_000 })),
  dollars,
);

/** With this, the shop sells gift cards. */
export const giftCardSales = v.strictObject({
  amounts: v.optional(v.array(giftAmount, says('list')), [50, 100, 150, 250]),
  largest: v.optional(giftAmount, 500),
  dailyLimit: v.optional(dollars, 5000),
});

export const plan = v.pipe(
  v.strictObject({
    key,
    name: wording,
    description: optionalWording,
    price: v.pipe(dollars, v.minValue(1, says('aboveZero'))),
    cycle: v.optional(v.picklist(['month', 'year']), 'month'),
    applies: v.optional(v.picklist(['first', 'remainder']), 'first'),
    credits: v.optional(
      v.strictObject({
        count: count(1, 10_000),
        value: v.pipe(dollars, v.minValue(1, says('aboveZero'))),
      }),
    ),
    services: list(v.strictObject({ service: key, count: count(1, 1000) })),
    cancellation: v.optional(policy),
  }),
  v.check(
    ({ credits, services }) => (credits === undefined) === services.length > 0,
    says('creditsOrServices'),
  ),
);

/** Visits that are paid for at once. For a service with a `unit`, `count` is of those. */
export const servicePackage = v.strictObject({
  key,
  name: wording,
  description: optionalWording,
  hidden: flag(false),
  price: v.pipe(dollars, v.minValue(1, says('aboveZero'))),
  services: v.pipe(
    v.array(v.strictObject({ service: key, count: count(1, 1000) }), says('list')),
    v.nonEmpty(says('emptyList')),
  ),
  validDays: v.optional(count(1, 3660)),
});

/** Goods that the desk can add to a bill. */
export const retailItem = v.strictObject({ key, name: wording, price: dollars, taxable: flag(false) });

export const rewardClub = v.strictObject({
  name: wording,
  description: optionalWording,
  percent,
  freeIvs: v.optional(count(0, 100), 0),
  periodDays: v.optional(count(1, 3660), 365),
  services: list(key),
});

export const referrals = v.strictObject({ discount: dollars, reward: dollars });
