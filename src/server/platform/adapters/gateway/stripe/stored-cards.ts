// Stripe makes a new payment method each time that a card is saved, and only the newest has the bank's latest
// approval. So `cardRef` is a label in their metadata, which each one takes over from the one before.

import { createHash } from 'node:crypto';
import type Stripe from 'stripe';
import type { CardBrand, CardRef, Gateway, SaveCardResult, StoredCard } from '../gateway';
import { type Ask, everyOf, idOf, nullIfMissing, Refused } from './api';

const MOST_CARDS = 10;

const brands: Record<string, CardBrand> = {
  visa: 'Visa',
  mastercard: 'MasterCard',
  amex: 'AmericanExpress',
  discover: 'Discover',
};

type Refusal = Extract<SaveCardResult, { outcome: 'refused' }>;
const refused = (reason: Refusal['reason']): Refusal => ({ outcome: 'refused', reason });

const digest = (...words: unknown[]) =>
  createHash('sha256').update(words.join(' ')).digest('hex').slice(0, 24);
const labelOf = ({ metadata }: Stripe.PaymentMethod) => metadata?.card;
const likenessOf = ({ id, card }: Stripe.PaymentMethod) =>
  digest(card?.fingerprint ?? id, card?.wallet?.type);

/** Null for one that we did not store, or of a brand that we do not take. */
export function cardOf(method: Stripe.PaymentMethod, cardRef = labelOf(method)): StoredCard | null {
  const { card } = method;
  const [brand, customerRef] = [brands[card?.brand ?? ''], idOf(method.customer)];
  if (!card || !brand || !customerRef || !cardRef) return null;
  const expiry = `${card.exp_year}-${String(card.exp_month).padStart(2, '0')}`;
  return { customerRef, cardRef, brand, lastFour: card.last4, expiry };
}

/** Newest first. */
const walletOf = async (ask: Ask, customer: string) =>
  (await ask((stripe) =>
    everyOf(stripe.customers.listPaymentMethods(customer, { type: 'card', limit: 100 })),
  ).catch(nullIfMissing)) ?? [];

export const paymentMethodsOf = async (ask: Ask, { customerRef, cardRef }: CardRef) =>
  (await walletOf(ask, customerRef)).filter((each) => labelOf(each) === cardRef);

export function storedCards(ask: Ask, check: Gateway['check']): Pick<Gateway, 'saveCard' | 'removeCard'> {
  async function detach({ id }: Stripe.PaymentMethod): Promise<void> {
    await ask((stripe) => stripe.paymentMethods.detach(id)).catch((error) => {
      // Another request has got there first.
      if (!(error instanceof Refused)) throw error;
    });
  }

  /** Stripe learns nothing of the client but a digest of their id. The merchant may have deleted the one we knew. */
  async function customerFor(clientId: string, known: string | null): Promise<string> {
    const found = known && (await ask((stripe) => stripe.customers.retrieve(known)).catch(nullIfMissing));
    if (found && !found.deleted) return found.id;
    const client = digest(clientId);
    const idempotencyKey = `customer-${digest(client, known)}`;
    return (await ask((stripe) => stripe.customers.create({ metadata: { client } }, { idempotencyKey }))).id;
  }

  /** Has the bank check the card. A token that comes again gets the same check, as it now stands. */
  async function setUp(customer: string, token: string): Promise<Stripe.SetupIntent | Refusal> {
    const setup: Stripe.SetupIntentCreateParams = {
      customer,
      confirmation_token: token,
      allowed_payment_method_types: ['card'],
      usage: 'off_session',
      confirm: true,
      use_stripe_sdk: true,
    };
    const idempotencyKey = `setup-${digest(customer, token)}`;
    try {
      const { id } = await ask((stripe) => stripe.setupIntents.create(setup, { idempotencyKey }));
      return await ask((stripe) => stripe.setupIntents.retrieve(id, { expand: ['payment_method'] }));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.status !== 402) return refused('tokenExpired');
      return refused(error.code === 'expired_card' ? 'cardExpired' : 'declined');
    }
  }

  async function keep(customer: string, method: Stripe.PaymentMethod): Promise<SaveCardResult> {
    const wallet = await walletOf(ask, customer);
    const place = wallet.findIndex(({ id }) => id === method.id);
    // The token has been used.
    if (labelOf(method) || place < 0) return refused('tokenExpired');

    const isAlike = (each: Stripe.PaymentMethod) => likenessOf(each) === likenessOf(method);
    const card = cardOf(method, wallet.filter(isAlike).map(labelOf).find(Boolean) ?? likenessOf(method));
    if (!card || wallet.filter((each) => labelOf(each) && !isAlike(each)).length >= MOST_CARDS) {
      await detach(method);
      return refused(card ? 'limit' : 'brand');
    }
    await ask((stripe) => stripe.paymentMethods.update(method.id, { metadata: { card: card.cardRef } }));
    for (const older of wallet.slice(place + 1).filter((each) => isAlike(each) && labelOf(each)))
      await detach(older);
    return { outcome: 'saved', card, isApplePay: method.card?.wallet?.type === 'apple_pay' };
  }

  return {
    async saveCard({ token, clientId, customerRef }) {
      if (!/^ctoken_\w+$/.test(token)) return refused('tokenExpired');
      // A card that was filed under a mistyped account could not be found again once that was mended.
      await check();
      const customer = await customerFor(clientId, customerRef);
      const intent = await setUp(customer, token);
      if ('outcome' in intent) return intent;

      const { status, client_secret: secret, payment_method: method } = intent;
      if (status === 'requires_action' && secret) return { outcome: 'challenged', secret };
      return status === 'succeeded' && method && typeof method === 'object'
        ? keep(customer, method)
        : refused('declined');
    },

    async removeCard(card) {
      for (const method of await paymentMethodsOf(ask, card)) await detach(method);
    },
  };
}
