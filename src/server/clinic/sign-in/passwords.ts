import type { ClientScope } from '../../platform/api/endpoint';
import { Refusal, refuseField } from '../../platform/refusal';
import { tokenOnly } from './account';
import { attempt } from './attempts';

export async function hasPassword({ auth, client }: ClientScope): Promise<boolean> {
  const { internalAdapter } = await auth.$context;
  return Boolean((await internalAdapter.findCredentialAccount(client.id))?.password);
}

/** A wrong one counts as a guess, and is blamed on `field`. */
export async function requirePassword(scope: ClientScope, password: string, field: string): Promise<void> {
  await attempt(scope, scope.client.email, 'signIn.wrongPassword', () =>
    scope.auth.api.verifyPassword({ headers: tokenOnly(scope.headers), body: { password } }),
  ).catch((error) => {
    if (error instanceof Refusal && error.code === 'signIn.wrongPassword')
      refuseField(field, 'field.wrongPassword');
    throw error;
  });
}

export { hashPassword, verifyPassword } from 'better-auth/crypto';
