import { makeSignature } from 'better-auth/crypto';
import type { Client } from '../../../contract/sign-in';
import { affiliateWithEmail } from '../../catalog/commission';
import type { ClientRow } from '../../db/tables';
import type { Scope } from '../../http/endpoint';
import { addToList, standingAt } from './client-lists';
import { addClient, clientWithId } from './clients';

/** An account as its holder sees it. */
export const accountView = async (
  scope: Pick<Scope, 'db' | 'catalog' | 'business'>,
  client: ClientRow,
): Promise<Client> => ({
  ...client,
  status: await standingAt(scope, scope.business.code, client.id),
  isAffiliate: !!affiliateWithEmail(scope.catalog, client.email),
});

/** The reply to any way of signing in. A first sign-in opens the account, as yet without a name. */
export async function signedInAs(scope: Scope, { id, email }: { id: string; email: string }, token: string) {
  await addClient(scope, { id, email });
  await addToList(scope, scope.business.code, [id]);
  return { token, client: await accountView(scope, await clientWithId(scope, id)) };
}

/** Signs in somebody who has proved who they are by a way that better-auth starts no session for. */
export async function startSignIn(scope: Scope, account: { id: string; email: string }) {
  const { internalAdapter, secret } = await scope.auth.$context;
  const { token } = await internalAdapter.createSession(account.id);
  return signedInAs(scope, account, `${token}.${await makeSignature(token, secret)}`);
}
