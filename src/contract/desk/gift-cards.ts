import * as v from 'valibot';
import { defineCall } from '../call';
import { calendarDate, email, language, optionalText, requiredText, wholeNumber } from '../inputs';
import { cents } from '../shapes';
import { instant } from '../wire';

const giftCard = v.object({
  /** What is typed at checkout. */
  code: v.string(),
  value: cents,
  /** What can be spent, so nothing once it is void. */
  balance: cents,
  isVoid: v.boolean(),
  /** The last day on which it can be used. */
  until: v.nullable(v.string()),
  note: v.string(),
  issuedBy: v.string(),
  issuedAt: instant,
});

export type GiftCard = v.InferOutput<typeof giftCard>;

/** Those issued at this business's desk, newest first. */
export const listGiftCards = defineCall({
  name: 'DeskGetGiftCards',
  access: 'giftCards.issue',
  input: v.object({
    /** Any part of a code. */
    search: optionalText(100),
    page: v.optional(wholeNumber(1, 100_000), 1),
  }),
  output: v.object({ giftCards: v.array(giftCard), total: v.number(), pageSize: v.number() }),
});

/** Makes a code worth $1 to $10,000. It charges nobody: take the payment at the desk. */
export const issueGiftCard = defineCall({
  name: 'DeskIssueGiftCard',
  access: 'giftCards.issue',
  idempotent: true,
  input: v.object({
    value: wholeNumber(100, 1_000_000),
    until: v.optional(calendarDate('field.invalid')),
    /** For staff only. */
    note: optionalText(200),
    /** Where to mail the code, in `language`. */
    email: v.optional(email),
    language,
  }),
  output: giftCard,
});

/** Stops a code for good, and says what was left on it. Bookings that it has paid for stand. A repeat loses nothing. */
export const voidGiftCard = defineCall({
  name: 'DeskVoidGiftCard',
  access: 'giftCards.issue',
  input: v.object({ code: requiredText(100) }),
  output: v.object({ lost: cents }),
});
