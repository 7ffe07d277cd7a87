import type Stripe from 'stripe';
import { DAY } from '../../../../../domain/time';
import type { Gateway, PastTransaction, Transaction, TransactionState } from '../gateway';
import { type Ask, createdSince, everyOf, idOf, nullIfMissing, reasonFor } from './api';

/** No card network lets a hold last longer. */
const LONGEST_HOLD = 31 * DAY;

/** The charge is what knows a hold's deadline. */
export const WITH_CHARGE = { expand: ['latest_charge'] };

// A payment can be refunded at once, and can never be voided, which is what `settled` means to us.
const intentStates: Record<string, TransactionState> = {
  requires_capture: 'authorized',
  succeeded: 'settled',
  requires_action: 'challenged',
  requires_payment_method: 'declined',
  canceled: 'voided',
};

const refundStates: Record<string, TransactionState> = {
  pending: 'captured',
  succeeded: 'settled',
  failed: 'declined',
  canceled: 'declined',
};

export function ofIntent(intent: Stripe.PaymentIntent): PastTransaction {
  const { status, latest_charge: charge, cancellation_reason: why } = intent;
  // A guess at a new status could charge twice or give a visit away, so it counts as undecided.
  const state = why === 'automatic' || why === 'expired' ? 'lapsed' : (intentStates[status] ?? 'held');
  const deadline = typeof charge === 'object' && charge?.payment_method_details?.card?.capture_before;
  return {
    transactionId: intent.id,
    state,
    lapsesAt: state === 'authorized' && deadline ? deadline * 1000 : undefined,
    secret: (state === 'challenged' && intent.client_secret) || undefined,
    reason: state === 'declined' ? reasonFor(intent.last_payment_error?.code) : undefined,
    invoice: intent.metadata.invoice ?? '',
    amount: state === 'settled' ? intent.amount_received : intent.amount,
    madeAt: intent.created * 1000,
    customerRef: idOf(intent.customer),
    refundOf: null,
  };
}

export const ofRefund = (refund: Stripe.Refund): PastTransaction => ({
  transactionId: refund.id,
  state: refundStates[refund.status ?? ''] ?? 'held',
  invoice: refund.metadata?.invoice ?? '',
  amount: refund.amount,
  madeAt: refund.created * 1000,
  customerRef: idOf(refund.customer),
  refundOf: idOf(refund.payment_intent),
});

export const describe = (ask: Ask, id: string): Promise<PastTransaction | null> =>
  (id.startsWith('re_')
    ? ask((stripe) => stripe.refunds.retrieve(id)).then(ofRefund)
    : ask((stripe) => stripe.paymentIntents.retrieve(id, WITH_CHARGE)).then(ofIntent)
  ).catch(nullIfMissing);

const briefly = (found: Transaction | null | undefined): Transaction | null => {
  if (!found) return null;
  const { transactionId, state, lapsesAt, secret, reason } = found;
  return { transactionId, state, lapsesAt, secret, reason };
};

export function reports(ask: Ask): Pick<Gateway, 'read' | 'find' | 'history'> {
  const intentsSince = async (since: number, whose: { customer?: string } = {}) => {
    const query = { ...whose, ...createdSince(since), expand: ['data.latest_charge'] };
    const intents = await ask((stripe) => everyOf(stripe.paymentIntents.list(query))).catch(nullIfMissing);
    return (intents ?? []).map(ofIntent);
  };

  const refundsSince = async (since: number) =>
    (await ask((stripe) => everyOf(stripe.refunds.list(createdSince(since))))).map(ofRefund);

  return {
    read: async (id) => briefly(await describe(ask, id)),

    // Stripe's search can lag by an hour, and its lists do not.
    async find({ invoice, customerRef: customer, since }) {
      const among = (all: PastTransaction[]) => all.find((each) => each.invoice === invoice);
      return briefly(among(await intentsSince(since, { customer })) ?? among(await refundsSince(since)));
    },

    history: async (since) =>
      [...(await refundsSince(since)), ...(await intentsSince(since - LONGEST_HOLD))].reverse(),
  };
}
