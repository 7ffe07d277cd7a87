import type { Client } from '../../../contract/sign-in';
import { affiliateWithEmail } from '../../../domain/catalog/commission';
import type { Scope } from '../../platform/api/endpoint';
import type { Context } from '../../platform/context/context';
import type { ClientRow } from '../../platform/db/tables';
import { addToList, standingAt } from '../clients/client-lists';
import { addClient, clientWithId, findClient } from '../clients/clients';
import { authInternals } from './auth';

/** An account as its holder sees it. */
export const accountView = async (
  scope: Pick<Scope, 'db' | 'catalog' | 'business'>,
  client: ClientRow,
): Promise<Client> => ({
  ...client,
  status: await standingAt(scope, scope.business.code, client.id, client.email),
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
  const { internalAdapter, secret } = await authInternals(scope);
  const { makeSignature } = await import('better-auth/crypto');
  const { token } = await internalAdapter.createSession(account.id);
  return signedInAs(scope, account, `${token}.${await makeSignature(token, secret)}`);
}

/** Only the token is passed on, so that a cookie on our origin never signs in a call from an embed. */
export const tokenOnly = (headers: Headers) =>
  new Headers({ Authorization: headers.get('Authorization') ?? '' });

export async function signedInClient(context: Context, headers: Headers): Promise<ClientRow | null> {
  const claimedId = headers.get('X-User-Detail-Id');
  if (!claimedId || !headers.has('Authorization')) return null;
  const signedIn = await (await context.auth()).api.getSession({ headers: tokenOnly(headers) });
  return signedIn?.user.id === claimedId ? ((await findClient(context, claimedId)) ?? null) : null;
}

/** The account of an address, which is opened if there is none. */
export async function accountIdOf(context: Context, email: string, name: string): Promise<string> {
  const { internalAdapter } = await authInternals(context);
  const find = async () => (await internalAdapter.findUserByEmail(email))?.user.id;
  try {
    return (
      (await find()) ??
      (await internalAdapter.createUser({ email, name, emailVerified: false }, { method: 'admin' })).id
    );
  } catch (error) {
    // Another request got there first.
    const id = await find();
    if (!id) throw error;
    return id;
  }
}

/** Opens an account whose address needs no proof. It gives nothing if the address has one already. */
export async function addProvenAccount(context: Context, email: string, name: string, passwordHash: string) {
  const { internalAdapter } = await authInternals(context);
  if (await internalAdapter.findUserByEmail(email)) return undefined;
  const user = await internalAdapter
    .createUser({ email, name, emailVerified: true }, { method: 'admin' })
    .catch(async (error) => {
      // Another process, starting at the same time, got there first.
      if (!(await internalAdapter.findUserByEmail(email))) throw error;
    });
  if (!user) return undefined;
  const { id } = user;
  await internalAdapter.linkAccount({
    userId: id,
    accountId: id,
    providerId: 'credential',
    password: passwordHash,
  });
  return id;
}
