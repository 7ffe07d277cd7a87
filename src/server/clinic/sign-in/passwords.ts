import type { ClientScope } from '../../platform/api/endpoint';
import { Refusal, refuseField } from '../../platform/refusal';
import { tokenOnly } from './account';
import { attempt } from './attempts';
import { authInternals } from './auth';

export async function hasPassword(scope: ClientScope): Promise<boolean> {
  const { internalAdapter } = await authInternals(scope);
  return Boolean((await internalAdapter.findCredentialAccount(scope.client.id))?.password);
}

/** A wrong one counts as a guess, and is blamed on `field`. */
export async function requirePassword(scope: ClientScope, password: string, field: string): Promise<void> {
  await attempt(scope, scope.client.email, 'signIn.wrongPassword', async () =>
    (await scope.auth()).api.verifyPassword({ headers: tokenOnly(scope.headers), body: { password } }),
  ).catch((error) => {
    if (error instanceof Refusal && error.code === 'signIn.wrongPassword')
      refuseField(field, 'field.wrongPassword');
    throw error;
  });
}

export const hashPassword = async (password: string) =>
  (await import('better-auth/crypto')).hashPassword(password);

export const verifyPassword = async (guess: { hash: string; password: string }) =>
  (await import('better-auth/crypto')).verifyPassword(guess);
