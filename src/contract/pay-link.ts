import * as v from 'valibot';
import { defineCall } from './call';
import { amount, requiredText } from './inputs';
import { cents } from './shapes';

// The desk can send a link to pay one completed visit, which needs no sign-in. It names no person and no service.
// A token that has expired or been replaced gets `link.invalid`.

const token = requiredText(300);

const linkedBill = v.object({
  /** `paying` waits for the gateway, and `challenged` for the client to answer their bank. */
  state: v.picklist(['owing', 'paying', 'challenged', 'paid']),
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

/** Returns what is left to pay. */
export const openPayLink = defineCall({
  name: 'GetBillByLink',
  access: 'guest',
  input: v.object({ token }),
  output: linkedBill,
});

/**
 * Sets the tip and pays. If the sum is not `expectedAmount`, `bill.changed`. A bill that is paid, or being paid, is
 * returned as it is, but for a bank's challenge, which is put again.
 */
export const payByLink = defineCall({
  name: 'PayBillByLink',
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
