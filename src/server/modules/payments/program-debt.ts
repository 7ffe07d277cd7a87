import { type Goal, ledgerOf, nextPaymentStep } from '../../../domain/payment-steps';
import { nextBill, paidOrders } from '../../../domain/programs/facts';
import type { Business } from '../../catalog/business-file';
import type { AttemptRow } from '../../db/tables';
import { declineCodeOf } from '../cards/saved-cards';
import { accrueOnProgram } from '../commission/accrual';
import { declineConsultation, schedule } from '../consultations/outcomes';
import { declineOrder, placeOrder } from '../programs/orders';
import { type ProgramState, readProgram } from '../programs/records';
import type { Debt } from './settle';

/** What waits for the gateway's answer: the checkout, or an order. */
function awaiting({ consultationRow, facts }: ProgramState) {
  const checkout = consultationRow?.status === 'confirming' ? consultationRow : undefined;
  const order = facts.orders.find(({ state }) => state === 'paying');
  return { checkout, order, isClientWaiting: Boolean(checkout || (order && !order.isRenewal)) };
}

function goalOf(program: ProgramState, attempts: AttemptRow[]): Goal {
  const { rules, facts, standing, consultation, collectible, cardId } = program;
  const { checkout, order } = awaiting(program);
  const held = attempts.findLast(({ kind, state }) => kind === 'authorize' && state === 'approved');
  // The client chose another card for the order, so the hold on the first is let go and not captured.
  if (order && ledgerOf(attempts).authorized > 0 && held?.cardId !== cardId)
    return { collect: collectible - order.bill.total, hold: null, cardIsGood: false };

  const amount = nextBill(rules, facts).total;
  const awaitsOrder = consultation && standing.step !== 'none' && !order && paidOrders(facts).length === 0;
  return {
    collect: collectible,
    hold: awaitsOrder && amount > 0 ? { amount, until: 0 } : null,
    cardIsGood: Boolean(checkout ?? order),
  };
}

/** One ledger has the fee, the hold and every order, so no sum can be taken twice. */
export function programDebt(business: Business, { id, clientId }: { id: string; clientId: string }): Debt {
  return {
    id,
    clientId,
    business,
    job: { kind: 'runProgram', businessId: business.code, payload: { id, businessId: business.code } },

    async nextStep(work, attempts) {
      const program = await readProgram(work, business, id);
      const { cardId } = program;
      const { checkout, order, isClientWaiting } = awaiting(program);
      // A client who tries again should not sit out the pause after an outage.
      const now = isClientWaiting ? Number.POSITIVE_INFINITY : work.now();
      const step = cardId ? nextPaymentStep(goalOf(program, attempts), attempts, now) : null;
      if (!step && checkout) await schedule(work, business, checkout, 'created');
      if (!step && order) await placeOrder(work, business, program, order);
      return { step, cardId };
    },

    reckon: async (work, attempts) =>
      accrueOnProgram(work, business, await readProgram(work, business, id), attempts),

    async onAnswer(work, { kind, state, reason }) {
      if (state !== 'declined') return;
      const program = await readProgram(work, business, id);
      const { checkout, order, isClientWaiting } = awaiting(program);
      // A hold that can no longer be captured gives way to a charge, and a renewal waits for an outage to end.
      const isFinal = reason === 'unavailable' ? isClientWaiting : kind !== 'capture' && kind !== 'void';
      if (isFinal && checkout) await declineConsultation(work, checkout, declineCodeOf(reason));
      if (isFinal && order) await declineOrder(work, business, program, order, declineCodeOf(reason));
    },
  };
}
