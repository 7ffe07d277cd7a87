import * as v from 'valibot';
import { tenders } from '../../domain/balance';
import { defineCall } from '../call';
import { card } from '../cards';
import { amount, id, requiredText, wholeNumber } from '../inputs';
import { cents, localizedText } from '../shapes';
import { instant } from '../wire';
import { deskBooking, doseReason } from './booking-shapes';

// Each change names the `version` that its sender saw, and is refused with `bill.changed` if that is no longer the
// bill's. It answers with the bill as it then stands. A declined card is no refusal: the reply has `isDeclined`.

const allowanceKind = v.picklist(['package', 'planService']);

const deskBill = v.object({
  version: v.string(),
  /** `open` can be changed and checked out. `owing` is completed, and `paying` waits for the gateway. */
  state: v.picklist(['open', 'owing', 'paying', 'paid', 'locked']),
  /** Its `billing.bill` has the lines and the sums. */
  booking: deskBooking,
  /** For each line that has no fixed price, the least that it can cost. */
  leastPrices: v.array(v.object({ id: v.string(), price: cents })),
  /** What can be added: the services that its provider gives at this place, and the retail items. */
  menu: v.array(
    v.object({
      id: v.string(),
      kind: v.picklist(['service', 'addOn', 'retail']),
      name: localizedText,
      price: cents,
      priceFrom: v.optional(v.boolean()),
      unit: v.optional(localizedText),
    }),
  ),
  promoCode: v.nullable(v.string()),
  /** `ending` is empty for a short code. */
  giftCards: v.array(v.object({ id: v.string(), ending: v.string(), amount: cents })),
  discount: v.nullable(v.object({ reason: v.string(), by: v.string() })),
  /** Packages and included services that cover a line. `left` is after this bill. */
  allowances: v.array(
    v.object({ kind: allowanceKind, serviceId: v.string(), used: v.number(), left: v.number() }),
  ),
  credits: v.nullable(v.object({ used: v.number(), left: v.number(), value: cents })),
  /** Null where no tip can be given. */
  tip: v.nullable(v.object({ percent: v.nullable(v.number()) })),
  /** What has been paid and kept, apart from gift cards. */
  paid: v.array(v.object({ tender: v.picklist(tenders), card: v.nullable(card), amount: cents })),
  /** Below zero where more has been paid than the bill comes to. */
  left: cents,
  /** The booking's own is first. `agreed` is how much more a card can be charged without asking. */
  cards: v.array(v.object({ ...card.entries, agreed: cents })),
  isDeclined: v.boolean(),
  /** The gateway is down, and the card will be tried again unless the bill is paid in another way. */
  isDelayed: v.boolean(),
  /** The bank declined for want of the client's approval, and they have been mailed a link to give it. */
  awaitsApproval: v.boolean(),
  /** `by` is who took it, and null for one that the client gave through a link. */
  saySos: v.array(v.object({ amount: cents, at: instant, by: v.nullable(v.string()) })),
  /** While it works. `picture` is its QR code. */
  link: v.nullable(v.object({ url: v.string(), picture: v.string(), until: instant })),
  takesCards: v.boolean(),
  /** Its services now take longer than the calendar has room for. */
  overruns: v.boolean(),
  canBookAgain: v.boolean(),
});

export type DeskBill = v.InferOutput<typeof deskBill>;

/** Returns a visit's bill, with the `version` that changing it and checking out need. */
export const getDeskBill = defineCall({
  name: 'DeskGetBill',
  method: 'GET',
  access: 'visits.run',
  input: v.object({ id }),
  output: deskBill,
});

const count = wholeNumber(1, 9999);
const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
/** Left out, it is the first who comes or, to remove, the last who has it. */
const personId = v.optional(id);

const billChange = v.variant('kind', [
  v.object({ kind: v.literal('add'), id, personId, doseReason }),
  /** One person's service, or all of a retail item. */
  v.object({ kind: v.literal('remove'), id, personId }),
  /** `count` is a service's units, or how many of a retail item. */
  v.object({ kind: v.literal('line'), id, count: v.optional(count), price: v.optional(amount) }),
  v.object({
    kind: v.literal('discount'),
    off: v.union([v.object({ percent }), v.object({ amount })]),
    reason: requiredText(200),
  }),
  v.object({ kind: v.literal('noDiscount') }),
  /** A promo code or a gift card. */
  v.object({ kind: v.literal('code'), code: requiredText(40) }),
  v.object({ kind: v.literal('noPromo') }),
  v.object({ kind: v.literal('noGiftCard'), id }),
  v.object({ kind: v.literal('allowance'), of: allowanceKind, id, isUsed: v.boolean() }),
  v.object({ kind: v.literal('credits'), count: wholeNumber(0, 100_000) }),
  v.object({
    kind: v.literal('tip'),
    amount: v.optional(amount, 0),
    percent: v.optional(wholeNumber(0, 100)),
  }),
]);

export type BillChange = v.InferOutput<typeof billChange>;

/**
 * Makes one change to the bill, from the visit's day on. Once it is completed, only the tip and gift cards can
 * change, and only until it is paid. A discount, and a price that the menu does not allow, need `bills.discount`.
 */
export const changeBill = defineCall({
  name: 'DeskChangeBill',
  access: 'visits.run',
  idempotent: true,
  input: v.object({ bookingId: id, version: id, change: billChange }),
  output: deskBill,
});

/** Completes the visit, if it is not yet, and takes what is `left` in any mix of tenders. */
export const checkOut = defineCall({
  name: 'DeskCheckOut',
  access: 'visits.run',
  idempotent: true,
  input: v.object({
    bookingId: id,
    version: id,
    /** Less any change. */
    cash: v.optional(amount, 0),
    terminal: v.optional(amount, 0),
    /** How whatever those leave is paid. `link` mails the client one, in place of any earlier. */
    rest: v.optional(v.picklist(['card', 'link', 'later']), 'later'),
    cardId: v.optional(id),
    /** The client has said that the card may be charged the rest. Above its `agreed`, that is needed. */
    hasAgreed: v.optional(v.boolean(), false),
    /** Once all is paid. */
    mailsReceipt: v.optional(v.boolean(), true),
  }),
  output: deskBill,
});
