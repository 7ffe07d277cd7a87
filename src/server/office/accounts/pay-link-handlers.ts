import * as contract from '../../../contract/pay-link';
import { codesOf } from '../../clinic/benefits/spend-again';
import { isChallenged } from '../../clinic/payments/challenges';
import { cardToCharge, isOnlyForAbsence, savedCards } from '../../clinic/payments/saved-cards';
import { resumeSale } from '../../clinic/sales/settle';
import { amendBill } from '../../offerings/visits/bill/change';
import { recordSaySo } from '../../offerings/visits/bill/pay';
import { bookingToPay } from '../../offerings/visits/bill/pay-link';
import type { BillStanding } from '../../offerings/visits/bill/standing';
import { standingOfBill } from '../../offerings/visits/bill/standing';
import { readBooking, updateBooking } from '../../offerings/visits/records';
import { changeBooking, saleOfVisit } from '../../offerings/visits/sale';
import { type Scope, serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { cardHandlers } from './card-handlers';

/** A link is forwarded, and shown across a desk, so it can charge no saved card but the visit's own. */
async function ownCardOf(scope: Scope, { clientId, cardId }: BookingRow) {
  const gateway = scope.gatewayOf(scope.business);
  if (!gateway || !cardId) return undefined;
  const card = await savedCards(scope, gateway, clientId, cardId).where('id', '=', cardId).executeTakeFirst();
  return card && !isOnlyForAbsence(card, scope.now()) ? card : undefined;
}

function stateOf({ state, isDelayed, attempts }: BillStanding): contract.LinkedBill['state'] {
  if (state === 'paying') return attempts.some(isChallenged) ? 'challenged' : 'paying';
  if (state === 'owing') return isDelayed ? 'paying' : 'owing';
  return 'paid';
}

async function linkedBillOf(scope: Scope, booking: BookingRow): Promise<contract.LinkedBill> {
  const standing = await standingOfBill(scope, booking);
  const { state, left, canAdjust, isDeclined } = standing;
  const { tip, subtotal } = fromJson(booking.bill);
  const isOwing = state === 'owing';
  return {
    state: stateOf(standing),
    reference: booking.reference,
    left: Math.max(0, left),
    tip: scope.business.payments.tips && canAdjust ? { amount: tip, of: subtotal } : null,
    card: (isOwing && (await ownCardOf(scope, booking))) || null,
    isDeclined,
  };
}

export const payLinkHandlers = serving(contract, {
  openPayLink: async ({ token }, scope) => linkedBillOf(scope, (await bookingToPay(scope, token)).booking),

  async payByLink({ token, tip, expectedAmount, cardToken }, scope) {
    const { business } = scope;
    const { booking: target, client } = await bookingToPay(scope, token);
    const asClient = { ...scope, client };
    if ((await standingOfBill(scope, target)).state !== 'owing') {
      await resumeSale(asClient, saleOfVisit(business, target));
      return linkedBillOf(scope, await readBooking(scope, target.id));
    }
    await countTry(scope, 'paymentsByLink', target.id);
    const card = cardToken
      ? await cardHandlers.saveCard({ token: cardToken }, asClient)
      : await ownCardOf(scope, target);

    async function pay(work: Work, before: BookingRow) {
      const standing = await standingOfBill(work, before);
      if (standing.state !== 'owing') return;
      if (before.pricing !== target.pricing) refuse('bill.changed');
      const { id: cardId } = await cardToCharge(
        work,
        scope.gatewayOf(business),
        client.id,
        card?.id,
        before.cardId,
      );
      const isNewTip = tip !== undefined && tip !== fromJson(before.bill).tip;
      const booking = isNewTip
        ? await amendBill(work, business, before, standing, { kind: 'tip', amount: tip })
        : before;
      const { left, attempts } = await standingOfBill(work, booking);
      if (left !== expectedAmount) refuse('bill.changed');
      if (left === 0) return;
      await recordSaySo(work, booking, attempts, { amount: left, staffId: null });
      await updateBooking(work, booking.id, { method: 'card', cardId, needsCard: 0 });
    }
    const locks = { codes: await codesOf(scope, target) };
    return linkedBillOf(scope, await changeBooking(asClient, business, target, pay, locks));
  },
});
