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

export const policy = v.strictObject({
  /** Cancelling is free until this long before. */
  freeHours: count(0, 720),
  /** The fee after that. */
  feePercent: percent,
});

const gateway = v.variant(
  'kind',
  [
    v.strictObject({
      /** Takes no other key, and works only in the demo. */
      kind: v.literal('sandbox'),
    }),
    v.strictObject({
      /** Takes the next four [keys](payments.md#authorizenet). */
      kind: v.literal('authorize-net'),
      /** The kind of account. */
      environment: v.picklist(['sandbox', 'production']),
      /** The API login id. */
      apiLoginIdEnv: secretName,
      /** The transaction key. */
      transactionKeyEnv: secretName,
      /** The client key. */
      clientKeyEnv: secretName,
    }),
    v.strictObject({
      /** Takes the next four [keys](stripe.md#setting-it-up). */
      kind: v.literal('stripe'),
      /** `acct_…`, which is no secret. */
      accountId: v.pipe(text, v.regex(/^acct_\w+$/, says('stripeAccount'))),
      // Browsers are sent this one, so a secret key must never pass for it.
      /** `pk_…`, which is no secret. */
      publishableKey: v.pipe(text, v.regex(/^pk_(live|test)_\w+$/, says('publishableKey'))),
      /** The secret key. */
      secretKeyEnv: secretName,
      /** The webhook's signing secret. */
      webhookSecretEnv: secretName,
    }),
  ],
  says('choice', { choices: 'authorize-net, stripe' }),
);

/** Charged at booking. `amount: 0` on a service exempts it from the business's. */
export const deposit = v.pipe(
  v.strictObject({
    /** A share. */
    percent: v.optional(percent),
    /** A fixed sum. */
    amount: v.optional(dollars),
  }),
  v.check((rule) => (rule.percent === undefined) !== (rule.amount === undefined), says('percentOrAmount')),
  v.transform(({ percent, amount = 0 }): Share => (percent === undefined ? { amount } : { percent })),
);

const hostedCheckout = v.strictObject({
  /** Id. */
  key,
  /** Name. */
  name: wording,
  /** Description. */
  description: optionalWording,
  /** Where the client pays. */
  url: link,
  /** [Signs its notifications](payments.md#hosted-checkouts). */
  secretEnv: secretName,
  /** How long an unpaid booking keeps its time. */
  holdMinutes: v.optional(count(5, 1440), 30),
});

export const payments = v.strictObject({
  /** The card gateway, of one of three kinds. */
  gateway: v.optional(gateway),
  /** Clients may pay at the visit. */
  atVisit: flag(true),
  /** [Charged at booking](payments.md#deposits). It needs a `gateway`. */
  deposit: v.optional(deposit),
  /** Booking needs [a card, with nothing held](payments.md#a-card-on-file). It needs a `gateway`. */
  cardOnFile: flag(false),
  /** Checkout asks for a tip. */
  tips: flag(false),
  /** The smallest refund that staff can send. */
  leastRefund: v.optional(dollars, 0),
  /** Pages elsewhere that take payment, such as a lender's. */
  hostedCheckouts: list(hostedCheckout),
});

export const promoCode = v.pipe(
  v.strictObject({
    /** Typed at checkout. */
    code: checkoutCode,
    /** The discount. Give this or `amount`. */
    percent: v.optional(percent),
    /** A fixed discount. */
    amount: v.optional(dollars),
    /**
     * What it is for: all visits by default. A [consultation](consultations.md#money) or
     * [program](programs.md#promo-codes-and-gift-cards) must be named.
     */
    services: v.optional(v.array(key)),
    /** Its first day. */
    from: v.optional(date),
    /** Its last day. */
    until: v.optional(date),
    /** The most bookings, consultations or orders. */
    limit: v.optional(count(1, 1_000_000)),
    /** The same, for one client. */
    limitPerClient: v.optional(count(1, 1_000_000)),
  }),
  v.check((promo) => (promo.percent === undefined) !== (promo.amount === undefined), says('percentOrAmount')),
);

export const giftCard = v.strictObject({
  /** Typed at checkout. */
  code: checkoutCode,
  /** Its worth. */
  value: dollars,
  /** Its last day. */
  until: v.optional(date),
});

const giftAmount = v.pipe(
  v.number(says('amount')),
  v.minValue(LEAST_GIFT / 100, says('range', { least: LEAST_GIFT / 100, most: 10_000 })),
  v.maxValue(10_000, says('range', { least: LEAST_GIFT / 100, most: 10_000 })),
  dollars,
);

/** With this, the shop sells gift cards. */
export const giftCardSales = v.strictObject({
  /** Suggestions. */
  amounts: v.optional(v.array(giftAmount, says('list')), [50, 100, 150, 250]),
  /** The most that a buyer can type. A higher suggestion raises it. */
  largest: v.optional(giftAmount, 500),
  /** The most sold in 24 hours. */
  dailyLimit: v.optional(dollars, 5000),
});

export const plan = v.pipe(
  v.strictObject({
    /** Id. */
    key,
    /** Name. */
    name: wording,
    /** Description. */
    description: optionalWording,
    /** For one cycle. */
    price: v.pipe(dollars, v.minValue(1, says('aboveZero'))),
    /** The billing period. */
    cycle: v.optional(v.picklist(['month', 'year']), 'month'),
    /** Before other discounts, or after. */
    applies: v.optional(v.picklist(['first', 'remainder']), 'first'),
    /** Give this or `services`. */
    credits: v.optional(
      v.strictObject({
        /** How many. */
        count: count(1, 10_000),
        /** The worth of each. */
        value: v.pipe(dollars, v.minValue(1, says('aboveZero'))),
      }),
    ),
    /** Included visits. */
    services: list(
      v.strictObject({
        /** Which. */
        service: key,
        /** How many. */
        count: count(1, 1000),
      }),
    ),
    /** Overrides the place's, for members' visits. */
    cancellation: v.optional(policy),
  }),
  v.check(
    ({ credits, services }) => (credits === undefined) === services.length > 0,
    says('creditsOrServices'),
  ),
);

/** Visits that are paid for at once. For a service with a `unit`, `count` is of those. */
export const servicePackage = v.strictObject({
  /** Id. */
  key,
  /** Name. */
  name: wording,
  /** Description. */
  description: optionalWording,
  /** Sold only at the desk. */
  hidden: flag(false),
  /** Before tax. */
  price: v.pipe(dollars, v.minValue(1, says('aboveZero'))),
  /** What it holds. */
  services: v.pipe(
    v.array(
      v.strictObject({
        /** Which. */
        service: key,
        /** How many uses. */
        count: count(1, 1000),
      }),
      says('list'),
    ),
    v.nonEmpty(says('emptyList')),
  ),
  /** How long after the day of purchase it can be booked with: forever by default. */
  validDays: v.optional(count(1, 3660)),
});

/** Goods that the desk can add to a bill. */
export const retailItem = v.strictObject({
  /** No service may share it. */
  key,
  /** Name. */
  name: wording,
  /** For one. */
  price: dollars,
  /** Adds tax. */
  taxable: flag(false),
});

export const rewardClub = v.strictObject({
  /** Name. */
  name: wording,
  /** Description. */
  description: optionalWording,
  /** Off every visit. */
  percent,
  /** Complimentary IVs in each period. */
  freeIvs: v.optional(count(0, 100), 0),
  /** Counted from joining. */
  periodDays: v.optional(count(1, 3660), 365),
  /** Those that count as complimentary. */
  services: list(key),
});

export const referrals = v.strictObject({
  /** Off the friend's first visit. */
  discount: dollars,
  /** The client's, once that visit is completed. */
  reward: dollars,
});
