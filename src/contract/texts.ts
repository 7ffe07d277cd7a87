import * as v from 'valibot';
import { defineCall } from './call';
import { language, optionalText, phone } from './inputs';
import { instant } from './wire';

/** `sent`: the mail server or Twilio took it. `unknown`: Twilio's answer was lost. `dropped`: it was never sent. */
const messageState = v.picklist([
  'waiting',
  'retrying',
  'unknown',
  'sent',
  'delivered',
  'failed',
  'dropped',
  'received',
]);
export type MessageState = v.InferOutput<typeof messageState>;

const messageReason = v.picklist(['late', 'replaced', 'off', 'limit']);
export type MessageReason = v.InferOutput<typeof messageReason>;

export const message = v.object({
  id: v.string(),
  kind: v.picklist(['mail', 'text', 'code', 'reply']),
  to: v.string(),
  /** A mail's subject, or a text without its link. Empty for a code. */
  summary: v.string(),
  state: messageState,
  /** Why it was dropped. */
  reason: v.nullable(messageReason),
  /** Twilio's, for a text that failed. */
  errorCode: v.nullable(v.number()),
  at: instant,
});
export type Message = v.InferOutput<typeof message>;

export const textConsent = v.object({
  phone: v.string(),
  wording: v.string(),
  agreedAt: instant,
  endedAt: v.nullable(instant),
});

/** `stopped`: the number has replied STOP. `numberChanged`: texts were on for an earlier number. */
export const textStanding = v.picklist(['unavailable', 'off', 'on', 'stopped', 'numberChanged']);
export type TextStanding = v.InferOutput<typeof textStanding>;

/** Says whether texts are on, and gives the consent's words. */
export const getTextChoice = defineCall({
  name: 'GetTextChoice',
  access: 'client',
  input: v.object({ language }),
  output: v.object({
    standing: textStanding,
    phone: v.string(),
    /** What the client is asked to agree to, exactly as it is then recorded. */
    wording: v.string(),
    /** The number that has a code which still works. */
    awaited: v.nullable(v.string()),
  }),
});

/** Records the consent, and texts a code. Nothing else is sent until `proveTextNumber` has that code. */
export const sendTextCode = defineCall({
  name: 'SendTextCode',
  access: 'client',
  input: v.object({
    phone,
    agrees: v.pipe(v.optional(v.boolean(), false), v.value(true, 'field.textConsent')),
    /** The device's, for quiet hours. One that is missing or not American gives way to the business's. */
    timeZone: optionalText(100),
    language,
  }),
});

/** Turns texts on. The number becomes the one in the client's profile. */
export const proveTextNumber = defineCall({
  name: 'ProveTextNumber',
  access: 'client',
  input: v.object({
    code: v.pipe(
      v.string(),
      v.transform((typed) => typed.replace(/[\s-]/g, '')),
      v.regex(/^\d{6}$/, 'field.textCode'),
    ),
  }),
});

/** Turns texts off. */
export const stopTexts = defineCall({
  name: 'StopTexts',
  access: 'client',
});
