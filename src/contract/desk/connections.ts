import * as v from 'valibot';
import { defineCall } from '../call';
import { id } from '../inputs';

const typed = v.pipe(v.string(), v.trim(), v.maxLength(2000, 'field.tooLong'));

/** One that was just typed, or the name of one that the business's settings in force have for the same purpose. */
const secret = v.union([typed, v.object({ secret: typed })]);

const testResult = v.object({
  outcome: v.picklist([
    'works',
    'missing',
    'unknownSecret',
    'webhookSecret',
    'link',
    'wrongKeys',
    'noReports',
    'publishableKey',
    'secretKey',
    'endpointSecret',
    'stripeKey',
    'stripeMismatch',
    'internal',
    'unreachable',
    'refused',
    'tooLarge',
    'notCalendar',
    'twilioKeys',
    'notOwnNumber',
    'noReplies',
  ]),
  /** The HTTP status, where the other end `refused`. */
  status: v.optional(v.number()),
  /** How many busy times a calendar has within the booking horizon. */
  busyTimes: v.optional(v.number()),
});

export type TestResult = v.InferOutput<typeof testResult>;

// A test tries what it is given, saved or not, and changes nothing. Too many answer `request.tooMany`.

/** Tries gateway keys, saved or not, by asking Authorize.Net about a transaction that cannot exist. */
export const testGateway = defineCall({
  name: 'DeskTestGateway',
  access: 'settings.change',
  input: v.object({
    environment: v.picklist(['sandbox', 'production']),
    apiLoginId: secret,
    transactionKey: secret,
  }),
  output: testResult,
});

/** Tries Stripe's keys, saved or not, by asking whose secret key it is. */
export const testStripe = defineCall({
  name: 'DeskTestStripe',
  access: 'settings.change',
  input: v.object({ accountId: typed, publishableKey: typed, secretKey: secret }),
  output: testResult,
});

/** Tries Twilio's keys and number, saved or not, by looking the sender up. */
export const testTexts = defineCall({
  name: 'DeskTestTexts',
  access: 'settings.change',
  input: v.object({ accountSid: secret, authToken: secret, sender: typed }),
  output: testResult,
});

/** Sends one signed `webhook.test` message. */
export const testWebhook = defineCall({
  name: 'DeskTestWebhook',
  access: 'settings.change',
  input: v.object({ url: typed, secret }),
  output: testResult,
});

/** Reads the calendar at `address` or, with none, the one that the provider has. */
export const testCalendar = defineCall({
  name: 'DeskTestCalendar',
  access: 'hours.own',
  input: v.object({ providerId: id, address: v.optional(typed) }),
  output: testResult,
});

/** Connects a provider's own calendar, or with null disconnects it, in each of the caller's businesses that has them. */
export const setOutsideCalendar = defineCall({
  name: 'DeskSetOutsideCalendar',
  access: 'hours.own',
  input: v.object({ providerId: id, address: v.nullable(v.pipe(typed, v.nonEmpty('field.required'))) }),
});

/** A hosted checkout posts to `address`, with its key added, and Stripe to `stripe`. The desk may be open under another of the server's names. */
export const getNotificationAddress = defineCall({
  name: 'DeskGetNotificationAddress',
  method: 'GET',
  access: 'settings.change',
  output: v.object({
    address: v.string(),
    stripe: v.string(),
    /** Where Twilio posts the texts that clients send. */
    replies: v.string(),
  }),
});
