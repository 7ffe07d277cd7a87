import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { CardBrand, CardRef, Gateway, SaveCardResult, StoredCard } from '../gateway';
import { NOT_FOUND, type Reply, type Send, succeeded } from './api';
import { reasonFor } from './reasons';

const DUPLICATE = 'E00039';
const BRAND_NOT_ACCEPTED = ['17', '28'];
const LONGEST_STREET = 60;
const brands: CardBrand[] = ['Visa', 'MasterCard', 'AmericanExpress', 'Discover'];

const paymentProfile = v.object({
  customerPaymentProfileId: v.string(),
  payment: v.object({
    // A profile added in the merchant's own interface may be a bank account.
    creditCard: v.optional(
      v.object({ cardNumber: v.string(), expirationDate: v.string(), cardType: v.optional(v.string()) }),
    ),
  }),
});

const customerReply = v.object({
  profile: v.object({ paymentProfiles: v.optional(v.array(paymentProfile), []) }),
});

type Refusal = Extract<SaveCardResult, { outcome: 'refused' }>;
const refused = (reason: Refusal['reason']): Refusal => ({ outcome: 'refused', reason });

/** Why a card was not stored, if the card or its token is to blame. */
function refusalIn(reply: Reply): Refusal | undefined {
  const code = reply.error?.code;
  if (code === 'E00114' || code === 'E00115') return refused('tokenExpired');
  if (code === 'E00042') return refused('limit');
  if (code !== 'E00027') return undefined;

  // The bank's answer is a delimited line: response code, subcode, reason code and so on.
  const line = reply.read(v.object({ validationDirectResponse: v.optional(v.string(), '') }));
  const [responseCode = '2', , reasonCode = '2'] = line.validationDirectResponse.match(/\d+/g) ?? [];
  if (BRAND_NOT_ACCEPTED.includes(reasonCode)) return refused('brand');
  const reason = reasonFor(responseCode, reasonCode);
  if (reason === 'unavailable' || reason === 'refused')
    throw new Error(`Authorize.Net could not check a card, for reason ${reasonCode}.`);
  return refused(reason === 'cardExpired' ? reason : 'declined');
}

export function storedCards(send: Send): Pick<Gateway, 'saveCard' | 'removeCard'> {
  /** The gateway learns nothing of the client but a digest of their id, cut to the 20 characters allowed. */
  async function openCustomer(clientId: string): Promise<string> {
    const merchantCustomerId = createHash('sha256').update(clientId).digest('hex').slice(0, 20);
    const reply = await send('createCustomerProfile', { profile: { merchantCustomerId } });
    const existing = reply.error?.code === DUPLICATE && /ID (\d+)/.exec(reply.error.text)?.[1];
    return existing || succeeded(reply).read(v.object({ customerProfileId: v.string() })).customerProfileId;
  }

  /** Those of a brand that we take. Undefined if the gateway has no such customer. */
  async function cardsOf(customerRef: string): Promise<StoredCard[] | undefined> {
    const reply = await send('getCustomerProfile', {
      customerProfileId: customerRef,
      unmaskExpirationDate: true,
    });
    if (reply.error?.code === NOT_FOUND) return undefined;

    const { paymentProfiles } = succeeded(reply).read(customerReply).profile;
    return paymentProfiles.flatMap(({ customerPaymentProfileId: cardRef, payment: { creditCard } }) => {
      const brand = brands.find((each) => each.toLowerCase() === creditCard?.cardType?.toLowerCase());
      if (!creditCard || !brand) return [];
      const expiry = /^\d{4}-\d\d$/.test(creditCard.expirationDate) ? creditCard.expirationDate : null;
      return { customerRef, cardRef, brand, lastFour: creditCard.cardNumber.slice(-4), expiry };
    });
  }

  /** The merchant may have deleted the customer that we knew. */
  async function walletOf(clientId: string, known: string | null) {
    const cards = known ? await cardsOf(known) : undefined;
    if (known && cards) return { customerRef: known, cards };
    const customerRef = await openCustomer(clientId);
    return { customerRef, cards: (await cardsOf(customerRef)) ?? [] };
  }

  async function removeCard({ customerRef, cardRef }: CardRef): Promise<void> {
    const reply = await send('deleteCustomerPaymentProfile', {
      customerProfileId: customerRef,
      customerPaymentProfileId: cardRef,
    });
    if (reply.error?.code !== NOT_FOUND) succeeded(reply);
  }

  const saveCard: Gateway['saveCard'] = async ({ token, clientId, customerRef: known }) => {
    // The browser's word on the card only picks among this client's own cards. What we keep is the gateway's.
    const { dataValue, brand, lastFour, zip = '', street } = Object.fromEntries(new URLSearchParams(token));
    if (!dataValue || !/^\d{5}$/.test(zip)) return refused('tokenExpired');
    const looksAlike = (card: StoredCard) => card.brand === brand && card.lastFour === lastFour;

    const { customerRef, cards } = await walletOf(clientId, known);
    // A renewed card would be refused as a duplicate and keep its old expiry, so it is updated instead.
    const renewed = cards.find(looksAlike)?.cardRef;
    const reply = await send(renewed ? 'updateCustomerPaymentProfile' : 'createCustomerPaymentProfile', {
      customerProfileId: customerRef,
      paymentProfile: {
        billTo: { address: street?.slice(0, LONGEST_STREET), zip },
        payment: { opaqueData: { dataDescriptor: 'COMMON.ACCEPT.INAPP.PAYMENT', dataValue } },
        customerPaymentProfileId: renewed,
      },
      validationMode: 'liveMode',
    });
    const refusal = refusalIn(reply);
    if (refusal) return refusal;

    // A duplicate here was stored by a request that raced this one. Its id is not always given.
    const isDuplicate = reply.error?.code === DUPLICATE;
    const { customerPaymentProfileId: cardRef = renewed } = (isDuplicate ? reply : succeeded(reply)).read(
      v.object({ customerPaymentProfileId: v.optional(v.string()) }),
    );
    const card = (await cardsOf(customerRef))?.find(
      cardRef ? (each) => each.cardRef === cardRef : looksAlike,
    );
    if (card) return { outcome: 'saved', card };
    if (!cardRef) throw new Error('Authorize.Net did not say which card it stored.');
    await removeCard({ customerRef, cardRef });
    return refused('brand');
  };

  return { saveCard, removeCard };
}
