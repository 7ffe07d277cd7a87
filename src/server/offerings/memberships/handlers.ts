import * as contract from '../../../contract/benefits';
import { extensionsOf } from '../../clinic/benefits/redemptions';
import { couponsLeft, currentMembership, rewardStanding } from '../../clinic/benefits/standing';
import { requireGoodStanding } from '../../clinic/clients/clients';
import {
  networkDigest,
  recentPurchases,
  requireFewTries,
  requireProvenEmail,
  shopLock,
} from '../../clinic/payments/purchase-limits';
import { cardToCharge } from '../../clinic/payments/saved-cards';
import { findRow, insertRows } from '../../clinic/rows/rows';
import { addSale, findSale } from '../../clinic/sales/sale';
import { openSale } from '../../clinic/sales/settle';
import { requireFeature, serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { MembershipRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { fromJson, toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { cancel, changeMembership } from './changes';
import { isAwaitingAnswer, readMembership, saleOfMembership } from './sale';
import { membershipsOf, membershipView, planView } from './views';

export const benefitHandlers = serving(contract, {
  async getBenefits(_, scope) {
    const { business, client } = scope;
    const { plans, rewardClub, referrals } = business;
    const rewards = client && (await rewardStanding(scope, business, client.id));
    const coupons = client ? await couponsLeft(scope, business, client.id) : 0;
    const extensions = client ? await extensionsOf(scope, business.code, client.id) : [];
    const isOpen = business.features.memberships;
    return {
      returned: extensions.flatMap(({ kind, left, goodUntil }) =>
        left > 0 && kind !== 'referralCode' ? { kind, amount: left, goodUntil } : [],
      ),
      plans: isOpen ? plans.map(planView) : [],
      ...(client ? await membershipsOf(scope, client.id) : { membership: null }),
      rewardClub:
        rewardClub && (isOpen || rewards)
          ? { ...rewardClub, serviceIds: rewardClub.services, freeIvsLeft: rewards?.freeIvsLeft ?? null }
          : null,
      referral: referrals ? { ...referrals, code: client?.referralCode ?? null, couponsLeft: coupons } : null,
    };
  },

  async joinMembership({ planId, cardId, expectedPrice, language }, scope) {
    const { business, client, idempotencyKey } = scope;
    requireGoodStanding(scope);
    requireFeature(scope.business, 'memberships');

    await requireProvenEmail(scope);
    const request = { clientId: client.id, idempotencyKey };

    async function place(work: Work) {
      const current = await currentMembership(work, business, client.id);
      if (current && (current.status !== 'pastDue' || current.pausedAt !== null)) refuse('membership.exists');
      if (current && (await isAwaitingAnswer(work, current))) refuse('membership.charging');
      // A member who is past due may go on at the price that they joined at.
      const offers = [...(current ? [fromJson(current.plan)] : []), ...business.plans].filter(
        ({ key }) => key === planId,
      );
      if (offers.length === 0) refuse('request.notFound');
      const plan = offers.find(({ price }) => price === expectedPrice) ?? refuse('checkout.totalChanged');
      await cardToCharge(work, scope.gatewayOf(business), client.id, cardId);
      requireFewTries(await recentPurchases(work, scope), cardId);

      const membership: MembershipRow = {
        ...request,
        id: newId(),
        businessId: business.code,
        plan: toJson(plan),
        status: 'confirming',
        declineCode: null,
        cardId,
        language,
        network: networkDigest(scope),
        startedAt: work.now(),
        countedFrom: work.now(),
        cycle: 0,
        cycleEnd: work.now(),
        nextPlan: null,
        earlierPlans: toJson([]),
        pausedAt: null,
        declinedAt: null,
        retryAt: null,
      };
      await insertRows(work.db, 'memberships', membership);
      await addSale(work, saleOfMembership(business, membership));
      return membership;
    }

    const { id } = await openSale(
      scope,
      { client: client.id, codes: [shopLock(business)] },
      {
        earlier: ({ db }) => findRow(db, 'memberships', request),
        place,
        saleOf: (membership) => saleOfMembership(business, membership),
      },
    );
    return membershipView(scope, await readMembership(scope, id));
  },

  async cancelMembership(_, scope) {
    const { business, client } = scope;
    const { id } =
      (await currentMembership(scope, business, client.id)) ?? refuse('membership.alreadyCancelled');
    await changeMembership(scope, await findSale(scope, id), cancel);
    return {};
  },

  async joinRewardClub(_, scope) {
    const { business, client } = scope;
    requireGoodStanding(scope);
    requireFeature(scope.business, 'memberships');
    if (!business.rewardClub) refuse('request.notFound');
    const joined = await scope.db
      .insertInto('rewardMembers')
      .values({ businessId: business.code, clientId: client.id, joinedAt: scope.now() })
      .onConflict((clash) => clash.doNothing())
      .returning('clientId')
      .executeTakeFirst();
    return joined ? {} : refuse('rewardClub.enrolled');
  },
});
