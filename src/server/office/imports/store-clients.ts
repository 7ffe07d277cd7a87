import { addToList } from '../../clinic/clients/client-lists';
import { fullName } from '../../clinic/clients/clients';
import type { Work } from '../../platform/context/context';
import { newId, spokenCode } from '../../platform/ids';
import { clientSearchText } from '../../platform/search-text';
import type { ImportedClient } from './client-row';

/** better-auth's own table. It adds accounts one by one, which would take minutes. */
export type AuthTables = {
  authUsers: {
    id: string;
    name: string;
    email: string;
    emailVerified: 0 | 1;
    createdAt: string;
    updatedAt: string;
  };
};

/** Those of these addresses that have an account already, as a client or otherwise. */
export async function emailsTaken({ db }: Work, clients: ImportedClient[]): Promise<Set<string>> {
  const emails = clients.map(({ email }) => email);
  const users = await db
    .withTables<AuthTables>()
    .selectFrom('authUsers')
    .select('email')
    .where('email', 'in', emails)
    .execute();
  return new Set(users.map(({ email }) => email));
}

/** Opens an account for each address that has none, mails nobody, and returns how many it opened. */
export async function storeClients(work: Work, clients: ImportedClient[]): Promise<number> {
  const { db, sealer } = work;
  const stamp = new Date(work.now()).toISOString();
  const offered = clients.map((client) => ({ ...client, id: newId() }));
  const opened = await db
    .withTables<AuthTables>()
    .insertInto('authUsers')
    .values(
      offered.map((client) => ({
        id: client.id,
        name: fullName(client),
        email: client.email,
        emailVerified: 0,
        createdAt: stamp,
        updatedAt: stamp,
      })),
    )
    .onConflict((clash) => clash.column('email').doNothing())
    .returning('id')
    .execute();
  const ids = new Set(opened.map(({ id }) => id));
  const added = offered.filter(({ id }) => ids.has(id));
  if (added.length === 0) return 0;

  // Longer than a sign-up's code: among 100,000 of those, two would be alike one time in fifty.
  const rows = added.map(({ details: _, ...client }) => ({
    ...client,
    searchText: clientSearchText(client),
    referralCode: `REF-${spokenCode(10)}`,
  }));
  await db.insertInto('clients').values(rows).execute();

  const known = added
    .filter(({ details }) => Object.values(details).some(Boolean))
    .map(({ id, details }) => ({ personId: id, details: sealer.seal(details) }));
  if (known.length > 0) await db.insertInto('patientDetails').values(known).execute();
  return added.length;
}

/** Makes them clients of these businesses, those who had an account before too. */
export async function listClients(
  work: Work,
  businessIds: string[],
  clients: ImportedClient[],
): Promise<void> {
  const emails = clients.map(({ email }) => email);
  const accounts = await work.db.selectFrom('clients').select('id').where('email', 'in', emails).execute();
  const ids = accounts.map(({ id }) => id);
  if (ids.length > 0) for (const businessId of businessIds) await addToList(work, businessId, ids);
}
