import type * as contract from '../../../contract/benefits';
import type { Business, Plan } from '../../../domain/catalog/business-file';
import { balancesOf, currentMembership } from '../../clinic/benefits/standing';
import { statementOf } from '../../clinic/sales/ledger';
import type { Work } from '../../platform/context/context';
import type { MembershipRow } from '../../platform/db/tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import {
  cannotBook,
  cardOfMembership,
  isAwaitingAnswer,
  isPaused,
  isRenewing,
  saleOfMembership,
} from './sale';

export const planView = (plan: Plan): contract.Plan => ({
  ...plan,
  id: plan.key,
  credits: plan.credits ?? null,
  services: plan.services.map(({ service, count }) => ({ id: service, count })),
});

type AtBusiness = Work & { business: Business };

export async function membershipView(
  work: AtBusiness,
  membership: MembershipRow,
): Promise<contract.Membership> {
  const { id, status, cycleEnd, nextPlan, pausedAt, retryAt } = membership;
  if (status === 'declined' || status === 'replaced') refuse(membership.declineCode ?? 'membership.exists');
  const { plan, creditsLeft, servicesLeft, isPaidFor } = await balancesOf(work, membership);
  const { business } = work;
  const { terms, balance } = await statementOf(work, saleOfMembership(business, membership));
  const card = await cardOfMembership(work, membership);
  const paused = await isPaused(work, business, membership);
  return {
    id,
    status,
    cycleEnd,
    creditsLeft,
    servicesLeft,
    isPaidFor,
    card,
    plan: planView(plan),
    // A change waits through a cancellation, in case that is undone.
    nextPlan: nextPlan && isRenewing(membership) ? planView(fromJson(nextPlan)) : null,
    timeZone: business.timeZone,
    isPaused: paused,
    isPausedByStaff: paused && pausedAt !== null,
    cannotBook: paused && (await cannotBook(work, business, membership)),
    isCharging: isRenewing(membership) && (!!terms.charge || (await isAwaitingAnswer(work, membership))),
    retryAt: status === 'pastDue' && card && !paused ? retryAt : null,
    refundDue: balance.refundDue,
  };
}

/** A client's membership, if they have one, and those that they paid for before, newest first. */
export async function membershipsOf(work: AtBusiness, clientId: string) {
  const { business } = work;
  const current = await currentMembership(work, business, clientId);
  const paidFor = await work.db
    .selectFrom('memberships')
    .selectAll()
    .where((eb) => eb.and({ clientId, businessId: business.code }))
    .where('cycle', '>', 0)
    .orderBy('startedAt', 'desc')
    .execute();
  const formerMemberships: contract.FormerMembership[] = [];
  for (const each of paidFor.filter(({ id }) => id !== current?.id)) {
    formerMemberships.push({
      id: each.id,
      name: fromJson(each.plan).name,
      cycleEnd: each.cycleEnd,
      timeZone: business.timeZone,
      refundDue: (await statementOf(work, saleOfMembership(business, each))).balance.refundDue,
    });
  }
  return { membership: current ? await membershipView(work, current) : null, formerMemberships };
}
