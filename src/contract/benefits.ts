import * as v from 'valibot';
import { benefit } from './bill';
import { defineCall, type OutputOf } from './call';
import { amount, id, language } from './inputs';
import { cents, localizedText } from './shapes';
import { instant, record } from './wire';

const plan = record(
  {
    id: v.string(),
    name: localizedText,
    description: localizedText,
    price: cents,
    cycle: v.picklist(['month', 'year']),
    /** A plan gives either credits or services each cycle. */
    credits: v.nullable(v.object({ count: v.number(), value: cents })),
    services: v.array(record({ id: v.string(), count: v.number() }, { id: 'serviceId' })),
  },
  { name: 'planName', services: 'serviceDetailList' },
);

export type Plan = v.InferOutput<typeof plan>;

export const membershipShape = record(
  {
    id: v.string(),
    /** As it was when the client chose it. */
    plan,
    /** The plan that takes over when the next cycle is paid for. */
    nextPlan: v.optional(v.nullable(plan)),
    /** `confirming`: the first charge has no answer yet. `ending`: cancelled, and good until the cycle ends. */
    status: v.picklist(['confirming', 'active', 'ending', 'pastDue']),
    cycleEnd: instant,
    /** The cycle that was last paid for is still running. */
    isPaidFor: v.optional(v.boolean()),
    /** The business's, by which cycles are counted. */
    timeZone: v.optional(v.string()),
    /** Nothing is billed, because staff have paused it or the member cannot book at present. */
    isPaused: v.optional(v.boolean()),
    isPausedByStaff: v.optional(v.boolean()),
    cannotBook: v.optional(v.boolean()),
    /** A renewal is on its way to the bank, or has no answer yet. */
    isCharging: v.optional(v.boolean()),
    /** When a declined renewal is next tried, if it will be. */
    retryAt: v.optional(v.nullable(instant)),
    /** Null once the member has removed it. */
    card: v.optional(v.nullable(v.object({ id: v.string(), brand: v.string(), lastFour: v.string() }))),
    /** What has been refunded, and has yet to be sent. */
    refundDue: v.optional(cents),
    creditsLeft: v.number(),
    servicesLeft: v.array(record({ id: v.string(), count: v.number() }, { id: 'serviceId' })),
  },
  { id: 'userMembershipId', cycleEnd: 'cycleEndDate', creditsLeft: 'balanceCredits' },
);

export type Membership = v.InferOutput<typeof membershipShape>;

/** One that has ended, which still has a receipt and may have a refund to come. */
export const formerMembership = v.object({
  id: v.string(),
  name: localizedText,
  cycleEnd: instant,
  timeZone: v.string(),
  refundDue: cents,
});

export type FormerMembership = v.InferOutput<typeof formerMembership>;

/** Lists plans, the reward club and referrals, with the client's balances. */
export const getBenefits = defineCall({
  name: 'UserMembershipPlanDetailsByBusiness',
  method: 'GET',
  access: 'public',
  output: v.object({
    plans: v.array(plan),
    membership: v.nullable(membershipShape),
    formerMemberships: v.optional(v.array(formerMembership)),
    /** What came back from cancelled visits after its own time had run out. */
    returned: v.optional(v.array(benefit)),
    rewardClub: v.nullable(
      v.object({
        name: localizedText,
        description: localizedText,
        percent: v.number(),
        /** Complimentary IVs in each period, and the services that count as one. */
        freeIvs: v.number(),
        periodDays: v.number(),
        serviceIds: v.array(v.string()),
        /** Null until the client joins. */
        freeIvsLeft: v.nullable(v.number()),
      }),
    ),
    referral: v.nullable(
      v.object({
        /** Off a friend's first visit; and the coupon that the client earns when that visit is completed. */
        discount: cents,
        reward: cents,
        code: v.nullable(v.string()),
        couponsLeft: v.number(),
      }),
    ),
  }),
});

export type Benefits = OutputOf<typeof getBenefits>;

/** Joins and charges the first cycle. For a membership that is past due, it pays with this card instead. */
export const joinMembership = defineCall({
  name: 'AddUserMembership',
  access: 'client',
  idempotent: true,
  input: record(
    { planId: id, cardId: id, expectedPrice: amount, language },
    { cardId: 'userPaymentProfileId' },
  ),
  output: membershipShape,
});

/** Stops the billing. What is left can be used until the cycle ends. */
export const cancelMembership = defineCall({
  name: 'CancelUserMembership',
  access: 'client',
});

/** Joins the reward club. */
export const joinRewardClub = defineCall({
  name: 'JoinRewardClub',
  access: 'client',
});
