import * as v from 'valibot';
import { assignments } from './assignments';
import { visitRequest } from './availability';
import { bill, cancellationTerms, heldPackage } from './bill';
import { booking } from './bookings';
import { defineCall, type OutputOf } from './call';
import { judgedCodes, typedCodes } from './codes';
import { amount, id, language, optionalText, typedAddress, wholeNumber } from './inputs';
import { cents, localizedText } from './shapes';
import { source } from './sources';
import { instant, record } from './wire';

const startWireName = { start: 'bookingUTCDateTime' };

/**
 * Reserves a time for ten minutes, in place of the client's earlier reservation. If a booking was already
 * made with `idempotencyKey` (and not declined or cancelled), nothing is reserved and its id comes back.
 */
export const reserveTime = defineCall({
  name: 'SavePreBooking',
  access: 'client',
  input: record({ visit: visitRequest, start: instant, idempotencyKey: v.optional(id) }, startWireName),
  output: record(
    {
      reservation: v.nullable(
        v.object({ id: v.string(), providerName: v.string(), secondsLeft: v.number() }),
      ),
      bookingId: v.nullable(v.string()),
    },
    { bookingId: 'userBookingId' },
  ),
});

/** Frees a reservation. One that has gone already is no error. */
export const releaseTime = defineCall({
  name: 'DeletePreBooking',
  access: 'client',
  input: v.object({ reservationId: id }),
});

const order = {
  visit: visitRequest,
  start: instant,
  codes: typedCodes,
  /** Whether to use the services that the client's membership includes. */
  useMembership: v.optional(v.boolean(), true),
  /** Whether to use the client's packages. */
  usePackages: v.optional(v.boolean(), true),
  /** Membership credits to spend. */
  credits: v.optional(wholeNumber(0, 100_000), 0),
  tip: v.optional(amount, 0),
  /** In place of `tip`: a share of the price before discounts, which follows the price if the visit changes. */
  tipPercent: v.optional(wholeNumber(0, 100)),
};

/** The bill for an order. What cannot be applied is left out and reported; `createBooking` would refuse it. */
export const priceOrder = defineCall({
  name: 'ServiceBookingDiscountCalculations',
  access: 'client',
  input: record({ ...order, attendees: v.optional(assignments.wrapped) }, startWireName),
  output: v.object({
    bill,
    /** With `attendees`: why these people could not have this visit, as an error code. */
    problem: v.nullish(v.string()),
    codes: judgedCodes,
    creditsProblem: v.nullable(v.string()),
    /** The most credits that this order could take. */
    usableCredits: v.number(),
    /** What the client could spend of a plan, counting what came back from cancelled visits. */
    allowance: v.nullish(
      v.object({
        name: localizedText,
        credits: v.nullable(v.object({ count: v.number(), value: cents })),
        services: v.array(v.object({ id: v.string(), count: v.number() })),
      }),
    ),
    /** Those of the client's packages that could pay for this order, as they stand before it. */
    packages: v.optional(v.array(heldPackage)),
    /** How many uses of them it takes. */
    packageUses: v.optional(v.number()),
    cancellation: cancellationTerms,
    /** When a card would be authorized. Null means at booking. */
    authorizeAt: v.nullable(instant),
    /** A card is needed to book, but nothing is held on it, and the visit is paid at the desk. */
    cardOnFile: v.optional(v.boolean()),
  }),
});

export type Quote = OutputOf<typeof priceOrder>;

/** What booking an order takes besides, online and at the desk. */
export const bookingEntries = {
  /** The total and the sum due that the client saw. If the server's differ, nothing is booked. */
  expectedTotal: amount,
  expectedDue: amount,
  /** The `packageUses` that they saw. If fewer are left, `checkout.packageUsed`. */
  expectedPackageUses: v.optional(wholeNumber(0, 100_000)),
  /** The same for `cancellation.deposit`, with 0 for none. */
  expectedDeposit: v.optional(amount),
  /** Needed for a call-out. Its ZIP code must be the visit's. */
  address: v.optional(typedAddress),
  attendees: assignments,
  note: optionalText(1000),
};

/**
 * Books, if `expectedTotal` and `expectedDue` are the server's. If the card is declined, the client's reservation
 * stands.
 */
export const createBooking = defineCall({
  name: 'CreateBooking',
  access: 'client',
  idempotent: true,
  input: record(
    {
      ...order,
      ...bookingEntries,
      /** Ignored when nothing is due. With a deposit or a card on file, `atVisit` needs a `cardId` too. */
      payment: record(
        {
          method: v.picklist(['card', 'atVisit', 'hosted']),
          cardId: v.optional(id),
          hostedCheckoutId: v.optional(id),
          /** The page to come back to from a hosted checkout. */
          returnUrl: optionalText(2000),
        },
        { cardId: 'userPaymentProfileId' },
      ),
      acceptsRequirements: v.optional(v.boolean(), false),
      /** An id that the business does not know is ignored. */
      affiliateId: v.optional(id),
      source: v.optional(source),
      language,
    },
    { ...startWireName, note: 'notes' },
  ),
  output: booking,
});

/** The note that the client has typed for their next booking. */
export const getNoteDraft = defineCall({
  name: 'GetBookingNoteDraft',
  method: 'GET',
  access: 'client',
  output: v.object({ note: v.string() }),
});

/** Keeps the note for the next booking, encrypted, for a day or until a booking is made. */
export const saveNoteDraft = defineCall({
  name: 'SaveBookingNoteDraft',
  access: 'client',
  input: v.object({ note: optionalText(1000) }),
});
