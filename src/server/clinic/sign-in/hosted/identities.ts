import type { Identity } from '../../../platform/adapters/identity/settings';
import type { Scope } from '../../../platform/api/endpoint';
import type { Context } from '../../../platform/context/context';
import { isPlaceholder } from '../../../platform/mailbox';
import { addClient } from '../../clients/clients';
import { findRow, insertIfNew } from '../../rows/rows';
import { accountIdOf, startSignIn } from '../account';
import { authInternals } from '../auth';

const linkedClient = ({ db }: Context, { issuer, subject }: Identity) =>
  db
    .selectFrom('hostedIdentities')
    .innerJoin('clients', 'clients.id', 'hostedIdentities.clientId')
    .select(['clients.id', 'clients.email'])
    .where('issuer', '=', issuer)
    .where('subject', '=', subject)
    .executeTakeFirst();

/** Ties an identity to the account of its address, which is opened if there is none. */
async function link(context: Context, identity: Identity) {
  const { issuer, subject, verifiedEmail: email } = identity;
  if (!email || isPlaceholder(email)) return undefined;
  const id = await accountIdOf(context, email, '');
  // Otherwise the first mailed code would count as the first proof, and undo a password set before it.
  await (await authInternals(context)).internalAdapter.updateUser(id, { emailVerified: true });
  await addClient(context, { id, email });
  await insertIfNew(context.db, 'hostedIdentities', {
    issuer,
    subject,
    clientId: id,
    linkedAt: context.now(),
  });
  return linkedClient(context, identity);
}

/** Null for a stranger with no verified address. Once linked, the address no longer matters. */
export async function signInAsIdentity(scope: Scope, identity: Identity) {
  const client = (await linkedClient(scope, identity)) ?? (await link(scope, identity));
  return client ? startSignIn(scope, client) : null;
}

export const hasIdentity = async ({ db }: Context, clientId: string): Promise<boolean> =>
  !!(await findRow(db, 'hostedIdentities', { clientId }));
