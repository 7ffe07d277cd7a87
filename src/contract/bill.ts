import * as v from 'valibot';
import { type Bill, discountStages } from '../domain/pricing/bill';
import { cents, localizedText } from './shapes';
import { instant, record } from './wire';

export const bill: v.GenericSchema<Bill> = record(
  {
    lines: v.array(
      record(
        { id: v.string(), name: localizedText, quantity: v.number(), unitPrice: cents, net: cents },
        { id: 'serviceId', name: 'serviceName', quantity: 'qty', unitPrice: 'servicePrice' },
      ),
    ),
    subtotal: cents,
    discounts: v.array(v.object({ stage: v.picklist(discountStages), amount: cents })),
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
  },
  { feePercent: 'cancelledBookingCharge' },
);

export type CancellationTerms = v.InferOutput<typeof cancellationTerms>;
