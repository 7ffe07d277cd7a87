import type Stripe from 'stripe';
import type { DeclineReason, Gateway, Outcome, Transaction, TransactionState } from '../gateway';
import { type Ask, declineFor } from './api';
import { describe, ofIntent, ofRefund, WITH_CHARGE } from './reports';
import { paymentMethodsOf } from './stored-cards';

const declined = (reason: DeclineReason): Outcome => ({ outcome: 'declined', reason });

function outcomeOf({ transactionId, state, lapsesAt, secret, reason }: Transaction): Outcome {
  if (secret) return { outcome: 'challenged', transactionId, secret };
  if (state === 'held') return { outcome: 'held', transactionId };
  return ['authorized', 'captured', 'settled'].includes(state)
    ? { outcome: 'approved', transactionId, lapsesAt }
    : declined(reason ?? 'declined');
}

type Payments = Pick<Gateway, 'authorize' | 'charge' | 'capture' | 'void' | 'refund'>;

export function payments(ask: Ask, currency: string): Payments {
  const pay =
    (captureMethod: 'manual' | 'automatic'): Gateway['charge'] =>
    async ({ invoice, amount, card, canBeChallenged }) => {
      if (amount <= 0) return declined('amount');
      try {
        const [method] = await paymentMethodsOf(ask, card);
        if (!method) return declined('declined');
        const payment: Stripe.PaymentIntentCreateParams = {
          amount,
          currency,
          customer: card.customerRef,
          payment_method: method.id,
          allowed_payment_method_types: ['card'],
          capture_method: captureMethod,
          confirm: true,
          ...(canBeChallenged ? { use_stripe_sdk: true } : { off_session: true }),
          metadata: { invoice },
          ...WITH_CHARGE,
        };
        const intent = await ask((stripe) =>
          stripe.paymentIntents.create(payment, { idempotencyKey: invoice }),
        );
        return outcomeOf(ofIntent(intent));
      } catch (error) {
        return declineFor(error);
      }
    };

  /** Acts on a payment. Doing so twice is an error to Stripe, so after a refusal the payment's state decides. */
  async function actOn(
    transactionId: string,
    request: (stripe: Stripe) => Promise<Transaction>,
    done: TransactionState[],
  ): Promise<Outcome> {
    const answer = await ask(request).catch(declineFor);
    const approved = { outcome: 'approved', transactionId } as const;
    if ('state' in answer) return done.includes(answer.state) ? approved : outcomeOf(answer);
    if (answer.reason === 'unavailable') return answer;

    const state = (await describe(ask, transactionId))?.state ?? 'declined';
    if (done.includes(state)) return approved;
    return ['voided', 'lapsed', 'declined'].includes(state) ? declined('lapsed') : answer;
  }

  const cancel = (id: string) =>
    actOn(id, (stripe) => stripe.paymentIntents.cancel(id).then(ofIntent), ['voided', 'lapsed']);

  return {
    authorize: pay('manual'),
    charge: pay('automatic'),

    async capture({ transactionId: id, amount }) {
      const request = (stripe: Stripe) =>
        stripe.paymentIntents.capture(id, { amount_to_capture: amount }).then(ofIntent);
      const answer = await actOn(id, request, ['settled']);
      // The books take any firm answer for the end of the hold, so it must not stay on the card.
      if (answer.outcome === 'declined' && answer.reason === 'tooSmall') await cancel(id);
      return answer;
    },

    async void({ transactionId }) {
      const answer = await cancel(transactionId);
      const isRefused = answer.outcome === 'declined' && answer.reason === 'refused';
      return isRefused && (await describe(ask, transactionId))?.state === 'settled'
        ? declined('settled')
        : answer;
    },

    refund({ invoice, transactionId, amount }) {
      const refund = { payment_intent: transactionId, amount, metadata: { invoice } };
      const request = (stripe: Stripe) =>
        stripe.refunds.create(refund, { idempotencyKey: invoice }).then(ofRefund);
      return actOn(transactionId, request, []);
    },
  };
}
