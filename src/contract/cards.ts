import * as v from 'valibot';
import { defineCall, type OutputOf } from './call';
import { id, requiredText } from './inputs';
import { localizedText } from './shapes';
import { record } from './wire';

export const card = record(
  {
    id: v.string(),
    brand: v.picklist(['Visa', 'MasterCard', 'AmericanExpress', 'Discover']),
    lastFour: v.string(),
    /** `YYYY-MM`, where the gateway tells. */
    expiry: v.nullable(v.string()),
  },
  { id: 'userPaymentProfileId', brand: 'cardType', lastFour: 'cardLastFourDigits', expiry: 'expiryDate' },
);

export type Card = v.InferOutput<typeof card>;

/** Lists saved cards, ways to pay and booking requirements. */
export const getPaymentOptions = defineCall({
  name: 'UserPaymentProfileList',
  method: 'GET',
  access: 'client',
  output: v.object({
    /** Whether the business has a card gateway. */
    takesCards: v.boolean(),
    /** Newest first. */
    cards: v.array(card),
    /** Those of them that came from Apple Pay some time ago, and so pay only while the client is away. */
    awayOnly: v.array(v.string()),
    atVisit: v.boolean(),
    hostedCheckouts: v.array(v.object({ id: v.string(), name: localizedText, description: localizedText })),
    takesTips: v.boolean(),
    /** What a client must agree to before booking. */
    requirements: v.array(localizedText),
  }),
});

export type PaymentOptions = OutputOf<typeof getPaymentOptions>;

/** Verifies the card behind a card frame's token and stores it. A card already saved is returned as it is. */
export const saveCard = defineCall({
  name: 'CreateCustomerPaymentProfile',
  access: 'client',
  takesPayment: true,
  input: v.object({ token: requiredText(4000) }),
  output: card,
});

/** Removes a card that nothing needs. */
export const removeCard = defineCall({
  name: 'DeleteCustomerPaymentProfile',
  access: 'client',
  input: record({ cardId: id }, { cardId: 'userPaymentProfileId' }),
});
