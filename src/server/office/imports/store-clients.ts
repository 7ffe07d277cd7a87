import { fullName } from '../../clinic/clients/clients';
import type { Work } from '../../platform/context/context';
import { spokenCode } from '../../platform/ids';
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

export type NewClient = ImportedClient & { id: string; sharedEmail: string | null };

/** Opens an account for each, and mails nobody. */
export async function storeClients({ db, sealer, now }: Work, clients: NewClient[]): Promise<void> {
  if (clients.length === 0) return;
  const stamp = new Date(now()).toISOString();
  await db
    .withTables<AuthTables>()
    .insertInto('authUsers')
    .values(
      clients.map((client) => ({
        id: client.id,
        name: fullName(client),
        email: client.email,
        emailVerified: 0,
        createdAt: stamp,
        updatedAt: stamp,
      })),
    )
    .execute();

  // Longer than a sign-up's code: among 100,000 of those, two would be alike one time in fifty.
  const rows = clients.map(({ details: _, ...client }) => ({
    ...client,
    searchText: clientSearchText(client),
    referralCode: `REF-${spokenCode(10)}`,
  }));
  await db.insertInto('clients').values(rows).execute();

  const known = clients
    .filter(({ details }) => Object.values(details).some(Boolean))
    .map(({ id, details }) => ({ personId: id, details: sealer.seal(details) }));
  if (known.length > 0) await db.insertInto('patientDetails').values(known).execute();
}
