import * as v from 'valibot';
import { defineCall } from './call';
import { email, id, knownPassword, language, mailedCode, personName, phone } from './inputs';
import { record } from './wire';

export const client = record(
  {
    id: v.string(),
    email: v.string(),
    /** Names and phone are empty until the client has finished signing up. */
    firstName: v.string(),
    lastName: v.string(),
    phone: v.string(),
    status: v.picklist(['active', 'test', 'inactive']),
    isAffiliate: v.boolean(),
  },
  { id: 'userDetailId' },
);

export type Client = v.InferOutput<typeof client>;

export const signedIn = record({ token: v.string(), client }, { token: 'authToken', client: 'user' });

/** Signs in with a password. */
export const signInWithPassword = defineCall({
  name: 'SignIn',
  access: 'guest',
  input: v.object({
    email,
    password: knownPassword,
  }),
  output: signedIn,
});

/** Mails a six-digit code, good for 10 minutes. The reply is the same whether or not the address has an account. */
export const sendSignInCode = defineCall({
  name: 'SendSignInCode',
  access: 'guest',
  input: v.object({ email, language }),
});

/** Signs in, and opens an account if the address has none. */
export const signInWithCode = defineCall({
  name: 'VerifySignInCode',
  access: 'guest',
  input: v.object({ email, code: mailedCode }),
  output: signedIn,
});

/** Gives a new account its name and phone and, if wanted, a password. `completeAccount` takes the rest. */
export const finishSignUp = defineCall({
  name: 'AddUser',
  access: 'client',
  input: v.object({
    firstName: personName,
    lastName: personName,
    phone,
    password: v.optional(v.pipe(v.string(), v.regex(/^(.{8,128})?$/, 'field.password')), ''),
    language,
  }),
  output: client,
});

/** Returns the signed-in client. */
export const getClient = defineCall({
  name: 'GetUserById',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: client,
});

/** Makes this sign-in last 30 days. Only the server's own pages may ask, since no host's script can read theirs. */
export const staySignedIn = defineCall({
  name: 'StaySignedIn',
  access: 'client',
});
