import * as v from 'valibot';
import { type Bill, discountStages } from '../domain/pricing/bill';
import { cents, localizedText } from './shapes';
import { instant, record } from './wire';

export const bill: v.GenericSchema<Bill> = record(
  {
    lines: v.array(
      record(
        {
          id: v.string(),
          name: localizedText,
          quantity: v.number(),
          unitPrice: cents,
          /** With this, or with a `unit` and no `units`, the line is an estimate. */
          priceFrom: v.optional(v.boolean()),
          unit: v.optional(localizedText),
          /** Once it is set, the price is charged this many times, in place of the quantity. */
          units: v.optional(v.number()),
          isRetail: v.optional(v.boolean()),
          net: cents,
          tax: v.optional(cents),
        },
        { id: 'serviceId', name: 'serviceName', quantity: 'qty', unitPrice: 'servicePrice' },
      ),
    ),
    subtotal: cents,
    discounts: v.array(v.object({ stage: v.picklist(discountStages), amount: cents })),
    tax: v.optional(cents),
    travelFee: cents,
    tip: cents,
    total: cents,
    giftCard: cents,
    due: cents,
    creditsUsed: v.number(),
  },
  {
    lines: 'serviceDetails',
    subtotal: 'totalServiceFee',
    discounts: 'discountSequence',
    travelFee: 'serviceTravelingFee',
    total: 'totalPaymentAmount',
    creditsUsed: 'creditUsed',
  },
);

export const cancellationTerms = record(
  {
    /** Cancelling or moving the visit is free up to and at this time, which may have passed. */
    freeUntil: instant,
    feePercent: v.number(),
    /** What cancelling costs after that. */
    lateFee: cents,
    /** Paid to book. It is part of `lateFee`, and comes back before the cutoff. */
    deposit: v.optional(cents),
    /** Credits or other benefits pay for it, and stay spent after that. */
    usesBenefits: v.optional(v.boolean()),
  },
  { feePercent: 'cancelledBookingCharge' },
);

export type CancellationTerms = v.InferOutput<typeof cancellationTerms>;

/** So much of one balance: cents of a gift card, or a count of anything else. */
export const benefit = v.object({
  kind: v.picklist(['giftCard', 'package', 'credit', 'planService', 'freeIv', 'promo', 'referralCoupon']),
  amount: v.number(),
  /** Set where the balance that it came from has run out, and it is good only until then. */
  goodUntil: v.nullable(instant),
});

export type Benefit = v.InferOutput<typeof benefit>;

/** A package that a client holds. */
export const heldPackage = v.object({
  id: v.string(),
  name: localizedText,
  /** The last date on which a visit can be booked with it, at the business. Null if it never ends. */
  lastDay: v.nullable(v.string()),
  services: v.array(v.object({ id: v.string(), name: localizedText, count: v.number(), left: v.number() })),
});

export type HeldPackage = v.InferOutput<typeof heldPackage>;
