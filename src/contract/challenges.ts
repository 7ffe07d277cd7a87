// A call that takes a payment is refused with `payment.needsApproval` when the bank wants the client to approve it
// (3-D Secure). Among its fields, `secret` is for the card frame, and `token`, if there is one, for `closeChallenge`.

import * as v from 'valibot';
import { defineCall, type OutputOf } from './call';
import { amount, id, requiredText } from './inputs';
import { cents } from './shapes';

const token = requiredText(300);

/** The screen of the mailed link. Its token follows a `#`. */
export const APPROVAL_PATH = '/widget/approve';

/** The client has finished with their bank, whichever way. What they have not approved is withdrawn. */
export const closeChallenge = defineCall({
  name: 'ClosePaymentChallenge',
  access: 'guest',
  takesPayment: true,
  input: v.object({ token }),
  /** The error code that says why the payment failed, if it did. */
  output: v.object({ failure: v.nullable(v.string()) }),
});

/** Asks again for the approval that a purchase is waiting for, if there is one, as after a reload. */
export const resumePayment = defineCall({
  name: 'ResumePayment',
  access: 'client',
  takesPayment: true,
  input: v.object({ saleId: id }),
});

const approval = v.object({
  /** It is `closed` once there is nothing to approve, as when it has been paid another way. */
  state: v.picklist(['waiting', 'approved', 'closed']),
  amount: cents,
  isHold: v.boolean(),
  card: v.nullable(v.object({ brand: v.string(), lastFour: v.string() })),
});

export type Approval = OutputOf<typeof openApprovalLink>;

/** The payment that a bank turned down while the client was away. A token that is not good gets `link.invalid`. */
export const openApprovalLink = defineCall({
  name: 'GetPaymentApprovalByLink',
  access: 'guest',
  input: v.object({ token }),
  output: approval,
});

/** Tries it again with the client present, unless it has risen above `expectedAmount`. */
export const approveByLink = defineCall({
  name: 'ApprovePaymentByLink',
  access: 'guest',
  takesPayment: true,
  input: v.object({ token, expectedAmount: amount }),
  output: approval,
});
