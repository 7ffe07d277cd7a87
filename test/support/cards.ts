import { type TypedCard, writeSandboxToken } from '../../src/contract/sandbox-card';

const visa: TypedCard = {
  number: '4111111111111111',
  brand: 'Visa',
  expiry: '2049-12',
  securityCode: '123',
  zip: '78701',
  street: '1 Example Street',
};

/** The sandbox gateway and the doubles treat these alike. */
export const cards = {
  visa,
  masterCard: { ...visa, number: '5424000000000015', brand: 'MasterCard' },
  americanExpress: { ...visa, number: '370000000000002', brand: 'AmericanExpress', securityCode: '1234' },
  discover: { ...visa, number: '6011000000000012', brand: 'Discover' },
  declinedOnSaving: { ...visa, zip: '46282' },
  /** Saves, but every authorization and charge is declined. */
  declinedOnPaying: { ...visa, number: '4000000000000341' },
  expired: { ...visa, expiry: '2020-01' },
} satisfies Record<string, TypedCard>;

/** What the card frame hands back under the sandbox gateway. A token works once. */
export const sandboxToken = (card: TypedCard = cards.visa) => writeSandboxToken(card);
