import * as v from 'valibot';
import { defineCall } from '../call';
import { requiredText } from '../inputs';
import { cents } from '../shapes';
import { instant } from '../wire';
import { flaggedEvent, flaggedEventKinds } from './flagged-event';
import { differenceKinds } from './gateway-differences';

const kinds = [
  /** A card was declined after booking. The client has been mailed, or can pay at the desk. */
  'cardDeclined',
  /** The bank wants the client's approval of a payment, and they have been mailed a link. */
  'approvalAwaited',
  /** The gateway has not answered for some minutes. It is being asked again. */
  'paymentUnanswered',
  /** A visit or a fee that is paid at the desk has not been. */
  'paymentDue',
  /** More was paid than is owed: hand it back, refund it in the hosted checkout, or look into the card. */
  'refundDue',
  /** These show to those with `payments.refund`. After a restore, the gateway knows of more than the books do. */
  'restored',
  ...differenceKinds,
  /** A hosted checkout reported money for no booking, a test payment, or one in another currency. */
  'checkoutUnmatched',
  'checkoutTest',
  'checkoutCurrency',
  /** The client's bank is taking a payment back, or has for good. */
  'disputed',
  'disputeLost',
  /** The gateway took or refunded money for a sale, and the books do not have it. */
  'paidOutside',
  'refundedOutside',
  /** Its time is over, and nobody has completed it or marked a no-show, so nothing has been charged. */
  'visitNotClosed',
  /** These two are to come, in their provider's time off or outside the hours set for that day. */
  'visitInTimeOff',
  'callInTimeOff',
  /** These four show only to the booking's clinicians, and the last only to doctors. */
  'notEligible',
  'consultationAdvised',
  'witnessToSign',
  'physicianToSign',
  /** These show to those who may set the provider's hours. */
  ...flaggedEventKinds,
  /** Shows to those with `payouts.settle`. */
  'payoutRequested',
  /** Shows to those with `support.answer`. */
  'supportRequest',
  /** Also for `support.answer`: a client's text that a person has to read. */
  'textReply',
  /** Shows to those with `jobs.retry`. */
  'jobFailing',
] as const;

const actionItem = v.object({
  id: v.string(),
  kind: v.picklist(kinds),
  since: instant,
  /** Null for a job, a payout or a support request, and for the payment of a membership, a consultation or a program. */
  booking: v.nullable(v.object({ id: v.string(), reference: v.string(), start: instant })),
  /** Set for `callInTimeOff`, and for a consultation's refund. */
  call: v.optional(v.object({ id: v.string(), reference: v.string(), start: instant })),
  /** Set for a program's refund. */
  programId: v.optional(v.string()),
  /** Set for a membership or a reply, which are on their client's page. */
  clientId: v.optional(v.string()),
  /** For `textReply`: what the client wrote, and from which number. */
  reply: v.optional(v.object({ words: v.string(), phone: v.string() })),
  /** The client, a form's patient, a payout's payee or a support request's reference. Empty for a job. */
  name: v.string(),
  /** Set for the kinds about an outside calendar, whose provider is in `name`. */
  outsideEvent: v.optional(v.object({ providerId: v.string(), span: flaggedEvent.entries.span })),
  /** Set for the kinds about money. */
  amount: v.nullable(cents),
  /** Set where a gateway or a hosted checkout has it and the books do not. */
  transaction: v.optional(v.object({ id: v.string(), currency: v.string() })),
  /** For a dispute: the last moment to send evidence. */
  answerBy: v.nullish(instant),
  /** Set for the kinds about forms. `getChartRecord` opens it. */
  form: v.nullable(v.object({ recordId: v.string(), title: v.string() })),
  /** `target` is the address that a mail or webhook is for, or the provider whose calendar is read. */
  job: v.nullable(
    v.object({
      kind: v.picklist(['mail', 'text', 'webhook', 'calendar', 'payment', 'comparison']),
      target: v.string(),
      tries: v.number(),
      error: v.string(),
      /** Null once it waits for `retryJob`. */
      nextTryAt: v.nullable(instant),
    }),
  ),
});

export type ActionItem = v.InferOutput<typeof actionItem>;

const itemId = requiredText(300);

/** What needs this member of staff, oldest first. An item goes by itself once its cause has. */
export const listActionItems = defineCall({
  name: 'DeskGetActionItems',
  method: 'GET',
  access: 'schedule.read',
  output: v.array(actionItem),
});

/** Hides an item from everyone, and gives up on a failing mail or webhook. One that has gone is no error. */
export const dismissActionItem = defineCall({
  name: 'DeskDismissActionItem',
  access: 'schedule.read',
  input: v.object({ itemId }),
});

/** Runs a `jobFailing` item's job now, and says how that went. */
export const retryJob = defineCall({
  name: 'DeskRetryJob',
  access: 'jobs.retry',
  input: v.object({ itemId }),
  output: v.object({ succeeded: v.boolean() }),
});
