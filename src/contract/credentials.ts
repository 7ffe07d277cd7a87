import * as v from 'valibot';
import { defineCall } from './call';
import { email, knownPassword, language, mailedCode, newPassword } from './inputs';
import { client, signedIn } from './sign-in';

// Scripts on a host page can read a sign-in, so one alone is never enough to take an account over.

/** Of the notice that follows a change. Left out, it is the account's. */
const noticeLanguage = v.optional(language.wrapped);

/** Mails a code for `resetPassword`. The reply is the same whether or not the address has an account. */
export const sendPasswordCode = defineCall({
  name: 'SendPasswordCode',
  access: 'guest',
  input: v.object({ email, language }),
});

/** Sets a first or a forgotten password, ends every sign-in to the account, and starts a new one. */
export const resetPassword = defineCall({
  name: 'ResetPassword',
  access: 'guest',
  input: v.object({ email, code: mailedCode, password: newPassword, language: noticeLanguage }),
  output: signedIn,
});

/** Changes the password, given the current one, and ends the account's other sign-ins. */
export const changePassword = defineCall({
  name: 'ChangePassword',
  access: 'client',
  input: v.object({ currentPassword: knownPassword, password: newPassword, language: noticeLanguage }),
});

/**
 * Mails a code to the new address. An account with a password must give it here. One without is mailed a
 * second code, at its present address. The reply does not tell whether the new address has an account.
 */
export const sendEmailChangeCode = defineCall({
  name: 'SendEmailChangeCode',
  access: 'client',
  input: v.object({ email, currentPassword: v.optional(knownPassword), language }),
});

/** Moves the account to the new address, ends its other sign-ins, and tells the old address. */
export const changeEmail = defineCall({
  name: 'ChangeEmail',
  access: 'client',
  input: v.object({ code: mailedCode, currentCode: v.optional(mailedCode), language: noticeLanguage }),
  output: client,
});

/** Ends the account's other sign-ins. The other devices are then refused with `signIn.revoked`. */
export const signOutElsewhere = defineCall({
  name: 'SignOutOtherDevices',
  access: 'client',
});
