import type { RequestOf } from '../../../contract/call';
import type { priceOrder } from '../../../contract/checkout';
import type { ErrorCode } from '../../../contract/error-codes';
import { policyThatApplies } from '../../../domain/cancellation';
import type { Order } from '../../../domain/pricing/order';
import { price } from '../../../domain/pricing/price';
import type { Work } from '../../context';
import type { Sources } from '../../db/tables';
import { refuseField } from '../../refusal';
import type { PricedPlan } from '../availability/visit-plan';
import { balancesOf, couponsLeft, currentMembership, rewardStanding } from '../benefits/standing';
import { readCodes } from './codes';

type Request = RequestOf<typeof priceOrder>;

async function benefitsOf(work: Work, { business }: PricedPlan, clientId: string, request: Request) {
  const membership = await currentMembership(work, business, clientId);
  const balances = membership && (await balancesOf(work, membership));
  const member = balances?.isPaidFor ? balances : undefined;
  const rewards = await rewardStanding(work, business, clientId);

  const terms: Partial<Order> = {
    membership: member && {
      applies: member.plan.applies,
      credits: member.plan.credits && {
        wanted: request.credits,
        balance: member.creditsLeft,
        value: member.plan.credits.value,
      },
      services: request.useMembership ? member.servicesLeft : [],
    },
    rewardClub: rewards && {
      percent: rewards.club.percent,
      freeIvs: rewards.freeIvsLeft,
      serviceIds: rewards.club.services,
    },
    referralCoupon: (await couponsLeft(work, business, clientId)) > 0 ? business.referrals?.reward : 0,
  };
  const sources: Sources = { membershipCycle: member?.source, rewardPeriod: rewards?.source };
  return { terms, sources, member };
}

function problemWithCredits(wanted: number, balance: number, usable: number): ErrorCode | null {
  if (wanted > balance) return 'credits.overBalance';
  return wanted > usable ? 'credits.overAmount' : null;
}

/** Prices an order for one client, leaving out and reporting what cannot be applied. It spends nothing. */
export async function quote(work: Work, plan: PricedPlan, clientId: string, request: Request) {
  const { business, place, lines, people } = plan;
  const { tip, tipPercent } = request;
  if (tip > 0 && (tipPercent || !business.payments.tips)) refuseField('tip', 'field.invalid');
  if (tipPercent && !business.payments.tips) refuseField('tipPercent', 'field.invalid');
  const { terms, sources, member } = await benefitsOf(work, plan, clientId, request);
  const order: Order = {
    ...terms,
    lines,
    people,
    groupDiscount: business.groupDiscount,
    travelFee: place.travelFee,
    tip,
    tipPercent,
  };

  const codes = await readCodes(work, plan, clientId, request.codes);
  for (const code of codes) {
    if (code.problem) continue;
    Object.assign(order, code.terms);
    Object.assign(sources, code.sources);
  }

  const { usableCredits } = price(order);
  const creditsProblem = problemWithCredits(request.credits, member?.creditsLeft ?? 0, usableCredits);
  if (creditsProblem && order.membership?.credits) order.membership.credits.wanted = 0;

  const { bill, consumed } = price(order);
  const counted = { promo: consumed.promo, referral: consumed.referralCode, giftCard: consumed.giftCard > 0 };
  return {
    order,
    sources,
    bill,
    consumed,
    usableCredits,
    creditsProblem,
    codes: codes.map(({ code, kind, problem }) => ({
      code,
      kind,
      problem: problem ?? (kind && counted[kind] ? null : ('code.nothingLeft' as const)),
    })),
    policy: policyThatApplies({
      membership: member?.plan.cancellation,
      facility: place.facility?.cancellation,
      business: business.cancellation,
    }),
  };
}
