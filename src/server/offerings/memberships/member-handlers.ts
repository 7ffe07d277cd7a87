import * as contract from '../../../contract/memberships';
import { comingPlan, currentMembership } from '../../clinic/benefits/standing';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { attemptsFor } from '../../clinic/payments/attempts';
import { cardToCharge, cardToKeep, declineCodeOf } from '../../clinic/payments/saved-cards';
import { receiptFile } from '../../clinic/sales/receipt';
import { findSale } from '../../clinic/sales/sale';
import { type ClientScope, requireFeature, serving } from '../../platform/api/endpoint';
import { fromJson, toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { type Change, changeMembership, requireRenewing } from './changes';
import { findMembershipSale, isAwaitingAnswer, readMembership } from './sale';
import { membershipView } from './views';

async function changeOwn(scope: ClientScope, change: Change) {
  const { id } =
    (await currentMembership(scope, scope.business, scope.client.id)) ?? refuse('membership.ended');
  await changeMembership(scope, await findSale(scope, id), async (membership, work) => {
    // It may have run out, or been replaced, before the lock was had.
    if ((await currentMembership(work, scope.business, scope.client.id))?.id !== id)
      refuse('membership.ended');
    return change(membership, work);
  });
  return membershipView(scope, await readMembership(scope, id));
}

export const memberHandlers = serving(contract, {
  getMembershipReceipt: async ({ id }, scope) => receiptFile(scope, await findMembershipSale(scope, id)),

  async changeMembershipCard({ cardId }, scope) {
    let triesBefore = Number.POSITIVE_INFINITY;
    const view = await changeOwn(scope, async (membership, work) => {
      await cardToCharge(work, scope.gatewayOf(scope.business), scope.client.id, cardId);
      const news = cardId === membership.cardId ? null : 'cardChanged';
      if (await isAwaitingAnswer(work, membership)) return news && refuse('membership.charging');
      if (membership.status !== 'pastDue') return news && { cardId, news };
      triesBefore = (await attemptsFor(work, membership.id)).length;
      return { cardId, news, retryAt: work.now() };
    });
    // After an outage the charge is sent again by itself, so only a real decline asks for another card.
    const tried = (await attemptsFor(scope, view.id))
      .slice(triesBefore)
      .find(({ kind }) => kind === 'charge');
    if (tried?.state === 'declined' && tried.reason !== 'unavailable') refuse(declineCodeOf(tried.reason));
    return view;
  },

  changeMembershipPlan: ({ planId, expectedPrice }, scope) =>
    changeOwn(scope, async (membership, work) => {
      requireRenewing(membership);
      // The sum that was sent is the price of the plan that it will buy.
      if (await isAwaitingAnswer(work, membership)) refuse('membership.charging');
      if (!planId || planId === fromJson(membership.plan).key)
        return membership.nextPlan && { nextPlan: null, news: 'planKept' };
      const coming = comingPlan(membership);
      if (planId === coming.key && expectedPrice === coming.price) return null;

      requireGoodStanding(scope);
      requireFeature(scope.business, 'memberships');
      const plan = scope.business.plans.find(({ key }) => key === planId) ?? refuse('request.notFound');
      if (plan.price !== expectedPrice) refuse('checkout.totalChanged');
      return { nextPlan: toJson(plan), news: 'planChanged' };
    }),

  keepMembership: ({ cardId }, scope) =>
    changeOwn(scope, async (membership, work) => {
      if (membership.status !== 'ending') return null;
      const gateway = scope.gatewayOf(scope.business);
      const card = await cardToKeep(
        work,
        gateway,
        scope.client.id,
        cardId ?? membership.cardId,
        membership.cardId,
      );
      return { status: 'active', cardId: card.id, news: 'kept' };
    }),
});
