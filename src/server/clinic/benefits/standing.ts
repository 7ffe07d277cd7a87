import type { Business, Plan } from '../../../domain/catalog/business-file';
import { DAY } from '../../../domain/time';
import type { Work } from '../../platform/context/context';
import type { MembershipRow } from '../../platform/db/tables';
import { fromJson } from '../../platform/json';
import { findRow, readRow } from '../rows/rows';
import {
  type Extension,
  extensionsOf,
  leftIn,
  packageBalances,
  planServiceSource,
  usedOf,
} from './redemptions';

export const currentMembership = ({ db, now }: Work, business: Business, clientId: string) =>
  db
    .selectFrom('memberships')
    .selectAll()
    .where('clientId', '=', clientId)
    .where('businessId', '=', business.code)
    .where((eb) =>
      eb.or([
        eb('status', 'in', ['confirming', 'active', 'pastDue']),
        eb('status', '=', 'ending').and('cycleEnd', '>', now()),
      ]),
    )
    .orderBy('startedAt', 'desc')
    .executeTakeFirst();

/** The plan that a cycle was paid for or, for one still to come, will be. */
export function planOfCycle(membership: MembershipRow, cycle: number): Plan {
  const { plan, nextPlan, earlierPlans } = membership;
  if (nextPlan && cycle > membership.cycle) return fromJson(nextPlan);
  return fromJson(earlierPlans).find(({ lastCycle }) => cycle <= lastCycle)?.plan ?? fromJson(plan);
}

/** The plan that a charge was for. One that was declined may have been for a plan that took over later, or has yet to. */
export function planOfCharge(
  { plan, nextPlan, earlierPlans }: Pick<MembershipRow, 'plan' | 'nextPlan' | 'earlierPlans'>,
  askedAt: number,
  amount: number,
): Plan {
  const earlier = fromJson(earlierPlans).flatMap(({ plan, until }) => (askedAt < until ? plan : []));
  const since = [...earlier, fromJson(plan), ...(nextPlan ? [fromJson(nextPlan)] : [])];
  return since.find(({ price }) => price === amount) ?? earlier[0] ?? fromJson(plan);
}

export const comingPlan = (membership: MembershipRow): Plan => planOfCycle(membership, membership.cycle + 1);

/** Listed in the business file, where the id stands for its code, or issued at the desk and not void. */
export const giftCardWith = async ({ db }: Work, business: Business, id: string) =>
  business.giftCards.find(({ code }) => code === id) ??
  findRow(db, 'giftCards', { id, businessId: business.code, voidedAt: null });

/** What is left of this cycle's credits and services. Nothing carries over to the next. */
export async function balancesOf(work: Work, membership: MembershipRow) {
  const { id, businessId, cycle, cycleEnd } = membership;
  const plan = fromJson(membership.plan);
  const source = `${id}/${cycle}`;
  const isPaidFor = work.now() < cycleEnd;
  const left = async (granted: number, kind: 'credit' | 'planService', from: string) =>
    isPaidFor && granted > 0 ? granted - (await usedOf(work, { businessId, kind, source: from })) : 0;

  const servicesLeft = [];
  for (const { service, count } of plan.services) {
    servicesLeft.push({
      id: service,
      count: await left(count, 'planService', planServiceSource(source, service)),
    });
  }
  return {
    plan,
    source,
    isPaidFor,
    servicesLeft,
    creditsLeft: await left(plan.credits?.count ?? 0, 'credit', source),
  };
}

/** All that a client can spend of a plan: this cycle's, and what came back from cancelled visits. */
async function allowanceOf(work: Work, business: Business, clientId: string, extensions: Extension[]) {
  const current = await currentMembership(work, business, clientId);
  const cycle = current && (await balancesOf(work, current));
  const member = cycle?.isPaidFor ? cycle : undefined;
  const returned = extensions.filter(
    ({ kind, left }) => left > 0 && (kind === 'credit' || kind === 'planService'),
  );
  const plans = member ? [member.plan] : [];
  for (const { source } of returned) {
    const [id = '', paidCycle] = source.split('/');
    const membership = await readRow(work.db, 'memberships', { id });
    plans.push(planOfCycle(membership, Number(paidCycle)));
  }
  const [plan] = plans;
  if (!plan) return null;

  const creditValue = plans.find(({ credits }) => credits)?.credits?.value;
  const serviceIds = new Set(plans.flatMap(({ services }) => services.map(({ service }) => service)));
  return {
    plan,
    member,
    credits: creditValue
      ? { value: creditValue, count: (member?.creditsLeft ?? 0) + leftIn(returned, { kind: 'credit' }) }
      : null,
    services: [...serviceIds].map((id) => ({
      id,
      count:
        (member?.servicesLeft.find((each) => each.id === id)?.count ?? 0) +
        leftIn(returned, { kind: 'planService', serviceId: id }),
    })),
  };
}

/** Null unless the client is in the club. Periods run from the day of joining. */
export async function rewardStanding(
  work: Work,
  { code: businessId, rewardClub: club }: Business,
  clientId: string,
) {
  if (!club) return null;
  const member = await findRow(work.db, 'rewardMembers', { businessId, clientId });
  if (!member) return null;
  const source = `${clientId}/${Math.floor((work.now() - member.joinedAt) / (club.periodDays * DAY))}`;
  const used = await usedOf(work, { businessId, kind: 'freeIv', source });
  return { club, source, freeIvsLeft: Math.max(0, club.freeIvs - used) };
}

/** What a client can spend of plans, packages and the reward club, and the `periods` that it would draw from. */
export async function holdingsOf(work: Work, business: Business, clientId: string) {
  const extensions = await extensionsOf(work, business.code, clientId);
  const allowance = await allowanceOf(work, business, clientId, extensions);
  const rewards = await rewardStanding(work, business, clientId);
  const inPackages = await packageBalances(work, business.code, clientId, extensions);
  const freeIvs = (rewards?.freeIvsLeft ?? 0) + leftIn(extensions, { kind: 'freeIv' });
  const periods = { membershipCycle: allowance?.member?.source, rewardPeriod: rewards?.source };
  return { allowance, rewards, inPackages, freeIvs, periods };
}

/** A coupon is earned when a friend's visit, booked with the client's code, is completed. */
export async function couponsLeft(
  work: Work,
  { code: businessId, referrals }: Business,
  clientId: string,
): Promise<number> {
  if (!referrals) return 0;
  const { earned } = await work.db
    .selectFrom('redemptions')
    .innerJoin('bookings', 'bookings.id', 'redemptions.saleId')
    .select((eb) => eb.fn.countAll<number>().as('earned'))
    .where('redemptions.businessId', '=', businessId)
    .where('kind', '=', 'referralCode')
    .where('source', '=', clientId)
    .where('status', '=', 'completed')
    .executeTakeFirstOrThrow();
  return earned - (await usedOf(work, { businessId, kind: 'referralCoupon', source: clientId }));
}
