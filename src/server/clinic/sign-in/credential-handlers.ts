import * as contract from '../../../contract/credentials';
import { serving } from '../../platform/api/endpoint';
import { clientWithId } from '../clients/clients';
import { accountIdOf, startSignIn } from './account';
import { mailCode, tellAccount } from './account-notices';
import { attempt, countMailedCode, forgetGuesses } from './attempts';
import { authInternals, isAuthRefusal } from './auth';
import { changeEmail, sendEmailChangeCode } from './email-change';
import { requirePassword } from './passwords';
import { revokeSignIns } from './revocation';

export const credentialHandlers = serving(contract, {
  sendEmailChangeCode,
  changeEmail,

  async sendPasswordCode(reader, scope) {
    const { email } = reader;
    await countMailedCode(scope, email);
    const code = await (await scope.auth()).api.createVerificationOTP({
      body: { email, type: 'forget-password' },
    });
    await mailCode(scope, reader, 'password', code);
    return {};
  },

  async resetPassword({ email, code, password, language }, scope) {
    await attempt(scope, email, 'signIn.wrongCode', async () => {
      const body = { email, otp: code, password };
      return (await scope.auth()).api.resetPasswordEmailOTP({ body }).catch(async (error) => {
        // The code is right and the address has no account, so it gets one, as with a sign-in code.
        if (!isAuthRefusal(error) || error.body?.code !== 'USER_NOT_FOUND') throw error;
        await accountIdOf(scope, email, '');
        return (await scope.auth()).api.resetPasswordEmailOTP({ body });
      });
    });
    // Whoever has just reset a password has often used up their guesses at the old one.
    await forgetGuesses(scope, email, 'signIn.wrongPassword');
    const signedIn = await startSignIn(scope, { id: await accountIdOf(scope, email, ''), email });
    const client = await clientWithId(scope, signedIn.client.id);
    await revokeSignIns(scope, client.id, new Headers({ Authorization: `Bearer ${signedIn.token}` }));
    await tellAccount(scope, { ...client, language: language ?? client.language }, 'passwordChanged');
    return signedIn;
  },

  async changePassword({ currentPassword, password, language }, scope) {
    const { client, headers } = scope;
    await requirePassword(scope, currentPassword, 'currentPassword');
    const auth = await authInternals(scope);
    await auth.internalAdapter.updatePassword(client.id, await auth.password.hash(password));
    await revokeSignIns(scope, client.id, headers);
    await tellAccount(scope, { ...client, language: language ?? client.language }, 'passwordChanged');
    return {};
  },

  async signOutElsewhere(_, scope) {
    await revokeSignIns(scope, scope.client.id, scope.headers);
    return {};
  },
});
