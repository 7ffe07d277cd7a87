import { randomUUID } from 'node:crypto';
import { MINUTE } from '../../src/domain/time';
import { failure, success } from './authorize-net-double-schema';

const cardTypes = { 1: 'JCB', 3: 'AmericanExpress', 4: 'Visa', 5: 'Mastercard', 6: 'Discover' };

export const hasExpired = (card, now) => card.expiry < new Date(now).toISOString().slice(0, 7);

/** Tokens, customers and their cards. */
export function doubleProfiles({ now, nextId }) {
  const tokens = new Map();
  const customers = new Map();

  function issueToken({ number, expiry }) {
    const dataValue = Buffer.from(`{"token":"${randomUUID()}???>>>"}`).toString('base64');
    tokens.set(dataValue, { number, expiry, issuedAt: now() });
    return dataValue;
  }

  function store({ customerProfileId, paymentProfile, validationMode }) {
    const { billTo, payment, customerPaymentProfileId: replaced } = paymentProfile;
    const cards = customers.get(customerProfileId)?.cards;
    if (!cards || (replaced && !cards.has(replaced))) return failure('E00040');

    const token = tokens.get(payment.opaqueData.dataValue);
    tokens.delete(payment.opaqueData.dataValue);
    if (!token) return failure('E00114');
    if (now() - token.issuedAt > 15 * MINUTE) return failure('E00115');

    const card = { number: token.number, expiry: token.expiry, zip: billTo?.zip, street: billTo?.address };
    const others = [...cards].filter(([id]) => id !== replaced).map(([, other]) => other);
    if (others.some(({ number, zip }) => number === card.number && zip === card.zip)) {
      return failure('E00039', 'A duplicate customer payment profile already exists.');
    }
    if (others.length >= 10) return failure('E00042');

    const refusal = (line) => failure('E00027', undefined, { validationDirectResponse: line });
    if (hasExpired(card, now())) return refusal('3,1,8,The credit card has expired.,,P,0');
    if (validationMode === 'liveMode' && cardTypes[card.number[0]] === 'Visa' && !(card.street && card.zip)) {
      return refusal('3,1,290,There is one or more missing or invalid required fields.,,P,0');
    }
    if (validationMode === 'liveMode' && card.zip === '46282') {
      return refusal('2,1,2,This transaction has been declined.,,Y,0');
    }
    const id = replaced ?? nextId();
    cards.set(id, card);
    return success(replaced ? {} : { customerProfileId, customerPaymentProfileId: id });
  }

  const methods = {
    createCustomerProfileRequest({ profile }) {
      if (Object.keys(profile).length === 0) return failure('E00041');
      const identity = JSON.stringify(profile);
      const [existing] = [...customers].find(([, customer]) => customer.identity === identity) ?? [];
      if (existing) return failure('E00039', `A duplicate record with ID ${existing} already exists.`);
      const customerProfileId = nextId();
      customers.set(customerProfileId, { identity, cards: new Map() });
      return success({ customerProfileId, customerPaymentProfileIdList: [] });
    },

    getCustomerProfileRequest({ customerProfileId, unmaskExpirationDate }) {
      const customer = customers.get(customerProfileId);
      if (!customer) return failure('E00040');
      const paymentProfiles = [...customer.cards].map(([customerPaymentProfileId, { number, expiry }]) => ({
        customerPaymentProfileId,
        payment: {
          creditCard: {
            cardNumber: `XXXX${number.slice(-4)}`,
            expirationDate: String(unmaskExpirationDate) === 'true' ? expiry : 'XXXX',
            cardType: cardTypes[number[0]],
          },
        },
      }));
      return success({
        profile: { customerProfileId, ...(paymentProfiles.length > 0 && { paymentProfiles }) },
      });
    },

    createCustomerPaymentProfileRequest: store,
    updateCustomerPaymentProfileRequest: store,

    deleteCustomerPaymentProfileRequest: ({ customerProfileId, customerPaymentProfileId }) =>
      customers.get(customerProfileId)?.cards.delete(customerPaymentProfileId)
        ? success()
        : failure('E00040'),
  };

  return { methods, issueToken, customers };
}
