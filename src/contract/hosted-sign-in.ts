import * as v from 'valibot';
import { defineCall } from './call';
import { language, requiredText } from './inputs';
import { signedIn } from './sign-in';

/** The query parameter in which a ticket comes back to the page. */
export const TICKET_PARAMETER = 'wellness-sign-in';

/** A ticket is its attempt's id, a dot and a one-time code. */
export const attemptIdIn = (ticket: string): string => ticket.split('.')[0] ?? '';

const purposes = ['signIn', 'signUp', 'changePassword'] as const;
export type Purpose = (typeof purposes)[number];

const failures = ['hostedSignIn.failed', 'hostedSignIn.unverifiedEmail', 'hostedSignIn.unavailable'] as const;
export type Failure = (typeof failures)[number];

/** Made by the widget, and never put in an address or a message. A ticket is worth nothing without it. */
const secret = v.pipe(v.string(), v.regex(/^[\w-]{32,128}$/, 'field.invalid'));

/** What a page of this origin can offer beside our own sign-in. */
export const getHostedSignIn = defineCall({
  name: 'GetHostedSignIn',
  access: 'public',
  input: v.object({ pageOrigin: requiredText(300) }),
  output: v.object({
    /** `provider` signs the client in. `ownPage` only visits the business's login page. */
    way: v.picklist(['provider', 'ownPage', 'none']),
    /** What clients know the provider as. */
    name: v.string(),
    /** The client who is signed in has a password with the provider, and can be sent to change it. */
    canChangePassword: v.boolean(),
  }),
});

/** Starts a hosted sign-in, and gives the address to open. */
export const startHostedSignIn = defineCall({
  name: 'StartHostedSignIn',
  access: 'guest',
  input: v.object({
    purpose: v.picklist(purposes),
    secret,
    /** The page that holds the widget. The business must list its origin by name. */
    returnUrl: requiredText(4000),
    inPopup: v.boolean(),
    /** What leaving the page would lose. It is kept encrypted, and handed back at the finish. */
    parked: v.optional(v.pipe(v.string(), v.maxLength(30_000, 'field.tooLong')), ''),
    language,
  }),
  output: v.object({
    attemptId: v.string(),
    url: v.string(),
    /** Where a pop-up's message will come from. */
    origin: v.string(),
  }),
});

/** Works once. Any ending is a reply and not a refusal, so that what was parked always comes back. */
export const finishHostedSignIn = defineCall({
  name: 'FinishHostedSignIn',
  access: 'guest',
  input: v.object({ ticket: requiredText(200), secret }),
  output: v.object({
    outcome: v.picklist(['signedIn', 'passwordChanged', 'cancelled', ...failures]),
    signedIn: v.nullable(signedIn),
    /** As the provider has them, to start a new account's form with. */
    names: v.nullable(v.object({ firstName: v.string(), lastName: v.string() })),
    parked: v.string(),
  }),
});
