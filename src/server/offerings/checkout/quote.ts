import type { RequestOf } from '../../../contract/call';
import type { priceOrder } from '../../../contract/checkout';
import type { ErrorCode } from '../../../contract/error-codes';
import { policyThatApplies } from '../../../domain/cancellation';
import { sum } from '../../../domain/pricing/cents';
import { depositOn } from '../../../domain/pricing/deposit';
import type { Order } from '../../../domain/pricing/order';
import type { Consumed } from '../../../domain/pricing/price';
import { price } from '../../../domain/pricing/price';
import { taxPercentAt } from '../../../domain/pricing/tax';
import { applyCodes, readCodes, reportCodes } from '../../clinic/benefits/codes';
import { asPackages } from '../../clinic/benefits/packages';
import { usesLeft } from '../../clinic/benefits/redemptions';
import { couponsLeft, holdingsOf } from '../../clinic/benefits/standing';
import type { PricedPlan } from '../../clinic/calendar/visit-plan';
import type { Work } from '../../platform/context/context';
import type { Sources } from '../../platform/db/booking-tables';
import { refuseField } from '../../platform/refusal';

type Request = RequestOf<typeof priceOrder>;

async function benefitsOf(work: Work, { business }: PricedPlan, clientId: string, request: Request) {
  const { allowance, rewards, inPackages, freeIvs, periods } = await holdingsOf(work, business, clientId);
  const terms: Partial<Order> = {
    packages: request.usePackages ? usesLeft(inPackages) : [],
    membership: allowance && {
      applies: allowance.plan.applies,
      credits: allowance.credits && {
        wanted: request.credits,
        balance: allowance.credits.count,
        value: allowance.credits.value,
      },
      services: request.useMembership ? allowance.services : [],
    },
    rewardClub: rewards && { percent: rewards.club.percent, freeIvs, serviceIds: rewards.club.services },
    referralCoupon: (await couponsLeft(work, business, clientId)) > 0 ? business.referrals?.reward : 0,
  };
  const sources: Sources = periods;
  return { terms, sources, allowance, inPackages };
}

export const packageUsesOf = ({ packageServices }: Consumed): number =>
  sum(packageServices.map(({ count }) => count));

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
  const { terms, sources, allowance, inPackages } = await benefitsOf(work, plan, clientId, request);
  const order: Order = {
    ...terms,
    lines,
    people,
    groupDiscount: business.groupDiscount,
    taxPercent: taxPercentAt(business, place.facility),
    deposit: business.payments.deposit,
    travelFee: place.travelFee,
    tip,
    tipPercent,
  };

  const codes = await readCodes(work, plan, clientId, request.codes);
  applyCodes(codes, order, sources);

  const { usableCredits } = price(order);
  const creditsProblem = problemWithCredits(request.credits, allowance?.credits?.count ?? 0, usableCredits);
  if (creditsProblem && order.membership?.credits) order.membership.credits.wanted = 0;

  const { bill, consumed } = price(order);
  const deposit = depositOn(order, bill);
  return {
    order,
    sources,
    bill,
    consumed,
    usableCredits,
    creditsProblem,
    packages: asPackages(business, inPackages),
    allowance: allowance && { ...allowance, name: allowance.plan.name },
    codes: reportCodes(codes, consumed),
    policy: {
      ...policyThatApplies({
        membership: allowance?.member?.plan.cancellation,
        facility: place.facility?.cancellation,
        business: business.cancellation,
      }),
      ...(deposit > 0 && { deposit }),
    },
  };
}
