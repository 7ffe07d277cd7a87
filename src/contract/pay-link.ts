import * as v from 'valibot';
import { defineCall } from './call';
import { amount, requiredText } from './inputs';
import { cents, nothing } from './shapes';

// The desk can send a link to pay one completed visit, which needs no sign-in. It names no person and no service.
// A token that has expired or been replaced gets `link.invalid`.

const token = requiredText(300);

const linkedBill = v.object({
  /** `paying` waits for the gateway. */
  state: v.picklist(['owing', 'paying', 'paid']),
  reference: v.string(),
  /** Still to pay, with the tip. */
  left: cents,
  /** Null where none can be given. `of` is what a percentage is taken of. */
  tip: v.nullable(v.object({ amount: cents, of: cents })),
  /** The card that the visit was booked with. */
  card: v.nullable(v.object({ brand: v.string(), lastFour: v.string() })),
  isDeclined: v.boolean(),
});

export type LinkedBill = v.InferOutput<typeof linkedBill>;

export const openPayLink = defineCall({
  name: 'GetBillByLink',
  method: 'POST',
  access: 'guest',
  input: v.object({ token }),
  output: linkedBill,
});

/** A bill that is paid, or being paid, is returned as it is. If the sum is not `expectedAmount`, `bill.changed`. */
export const payByLink = defineCall({
  name: 'PayBillByLink',
  method: 'POST',
  access: 'guest',
  takesPayment: true,
  input: v.object({
    token,
    /** In place of the bill's. */
    tip: v.optional(amount),
    expectedAmount: amount,
    /** From the card frame. Left out, the visit's own card pays. */
    cardToken: v.optional(requiredText(4000)),
  }),
  output: linkedBill,
});

/** Asks again for the bank's approval that the payment is waiting for, if there is one, as after a reload. */
export const resumeByLink = defineCall({
  name: 'ResumeBillPaymentByLink',
  method: 'POST',
  access: 'guest',
  takesPayment: true,
  input: v.object({ token }),
  output: nothing,
});
