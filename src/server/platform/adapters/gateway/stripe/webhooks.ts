import type Stripe from 'stripe';
import { stripeEvents } from '../../../../../domain/stripe-events';
import type { Dispute, Gateway, Topic } from '../gateway';
import { type Ask, createdSince, everyOf, idOf, loadSdk, nullIfMissing } from './api';
import { describe } from './reports';
import { cardOf } from './stored-cards';

const TOLERANCE_SECONDS = 300;

const types: readonly Stripe.Event['type'][] = stripeEvents;

function topicOf({ type, data: { object } }: Stripe.Event): Topic | null {
  if (!types.includes(type) || !('id' in object) || !object.id) return null;
  const { id } = object;
  if (type.startsWith('charge.dispute')) return { kind: 'dispute', id };
  return { kind: type.startsWith('payment_method') ? 'card' : 'transaction', id };
}

function disputeOf({ id, status, amount, created, ...dispute }: Stripe.Dispute): Dispute {
  const due = status.endsWith('needs_response') && dispute.evidence_details.due_by;
  const isOver = ['won', 'warning_closed', 'prevented'].includes(status);
  return {
    id,
    amount,
    transactionId: idOf(dispute.payment_intent) ?? '',
    state: status === 'lost' ? 'lost' : isOver ? 'over' : 'open',
    openedAt: created * 1000,
    answerBy: due ? due * 1000 : null,
  };
}

export const webhooks = (ask: Ask, secret: string, now: () => number): Gateway['webhooks'] => ({
  async open(body, signature) {
    const sdk = await loadSdk();
    try {
      const event = sdk.webhooks.constructEvent(body, signature, secret, TOLERANCE_SECONDS, undefined, now());
      return { topic: topicOf(event) };
    } catch (error) {
      if (error instanceof sdk.errors.StripeSignatureVerificationError) return null;
      throw error;
    }
  },

  async lookUp({ kind, id }) {
    if (kind === 'transaction') {
      const transaction = await describe(ask, id);
      return transaction && { transaction };
    }
    if (kind === 'dispute') {
      const dispute = await ask((stripe) => stripe.disputes.retrieve(id)).catch(nullIfMissing);
      return dispute && { dispute: disputeOf(dispute) };
    }
    const method = await ask((stripe) => stripe.paymentMethods.retrieve(id)).catch(nullIfMissing);
    const card = method && cardOf(method);
    return card && { card };
  },

  async topicsSince(since) {
    const query = {
      ...createdSince(since),
      types: types.filter((type) => !/^payment_intent|^refund.created/.test(type)),
    };
    const events = await ask((stripe) => everyOf(stripe.events.list(query)));
    return events.flatMap((event) => topicOf(event) ?? []);
  },
});
