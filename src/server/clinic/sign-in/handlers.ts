import * as signIn from '../../../contract/sign-in';
import * as signOut from '../../../contract/sign-out';
import { affiliateWithEmail } from '../../../domain/catalog/commission';
import { DAY } from '../../../domain/time';
import { type ClientScope, type Scope, serving } from '../../platform/api/endpoint';
import { isFromOwnPage } from '../../platform/api/own-page';
import { refuse } from '../../platform/refusal';
import { tidyPhone, updateClient } from '../clients/clients';
import { accountView, signedInAs, tokenOnly } from './account';
import { mailCode, tellAccount } from './account-notices';
import { attempt, countMailedCode } from './attempts';
import { authInternals, isAuthRefusal } from './auth';
import { requirePassword } from './passwords';
import { tokenIn } from './revocation';

interface Proof {
  headers: Headers;
  response: { user: { id: string; email: string } };
}

const begin = (scope: Scope, { headers, response }: Proof) =>
  signedInAs(scope, response.user, headers.get('set-auth-token') ?? '');

/** Only a new account sets a password with no code. Giving the same one again is a repeat of the call. */
async function setFirstPassword(scope: ClientScope, newPassword: string): Promise<void> {
  const isSet =
    !scope.client.firstName &&
    (await (
      await scope.auth()
    ).api
      .setPassword({ headers: tokenOnly(scope.headers), body: { newPassword } })
      .catch((error) => {
        if (!isAuthRefusal(error)) throw error;
      }));
  if (!isSet) await requirePassword(scope, newPassword, 'password');
  // An affiliate's account may have been in use for years without a name.
  else if (affiliateWithEmail(scope.catalog, scope.client.email))
    await tellAccount(scope, scope.client, 'passwordChanged');
}

export const signInHandlers = serving(signIn, {
  signInWithPassword: async (body, scope) =>
    begin(
      scope,
      await attempt(scope, body.email, 'signIn.wrongPassword', async () =>
        (await scope.auth()).api.signInEmail({ body, returnHeaders: true }),
      ),
    ),

  signInWithCode: async ({ email, code }, scope) =>
    begin(
      scope,
      await attempt(scope, email, 'signIn.wrongCode', async () =>
        (await scope.auth()).api.signInEmailOTP({ body: { email, otp: code }, returnHeaders: true }),
      ),
    ),

  async sendSignInCode(reader, scope) {
    const { email } = reader;
    await countMailedCode(scope, email);
    const code = await (await scope.auth()).api.createVerificationOTP({ body: { email, type: 'sign-in' } });
    await mailCode(scope, reader, 'signIn', code);
    return {};
  },

  async finishSignUp({ password, phone: typed, ...details }, scope) {
    const phone = tidyPhone(typed);
    if (password) await setFirstPassword(scope, password);
    return accountView(scope, await updateClient(scope, scope.client, { ...details, phone }));
  },

  async staySignedIn(_, scope) {
    if (!isFromOwnPage(scope)) refuse('request.originNotAllowed');
    const { internalAdapter } = await authInternals(scope);
    await internalAdapter.updateSession(tokenIn(scope.headers), {
      expiresAt: new Date(Date.now() + 30 * DAY),
    });
    return {};
  },

  getClient: ({ id }, scope) =>
    id === scope.client.id ? accountView(scope, scope.client) : refuse('request.notFound'),
});

export const signOutHandlers = serving(signOut, {
  async signOut(_, { auth, headers }) {
    await (await auth()).api.signOut({ headers: tokenOnly(headers) });
    return {};
  },
});
