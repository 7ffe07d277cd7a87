import type { Work } from '../../platform/context/context';
import type { ClientRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { rememberMailboxes } from '../clients/client-lists';
import { placeholderEmail, updateClient } from '../clients/clients';
import { revokeSignIns } from './revocation';

/** A guest is known to other people's bookings by address. */
export async function moveGuest({ db }: Work, from: string, to: string): Promise<void> {
  await db.updateTable('attendees').set({ guestEmail: to }).where('guestEmail', '=', from).execute();
  await db.updateTable('people').set({ email: to }).where('email', '=', from).execute();
}

/** Gives an account another address. The links in its mail, which are tied to the old one, stop working. */
export async function moveAccount(
  work: Work,
  client: ClientRow,
  email: string,
  sharedEmail: string | null = null,
) {
  await work.db.updateTable('authUsers').set({ email }).where('id', '=', client.id).execute();
  await moveGuest(work, client.email, email);
  await rememberMailboxes(work, client.id, [client.email, email]);
  return updateClient(work, client, { email, sharedEmail });
}

/** Ends every way in to an account: its sign-ins, its password, its hosted identities and its mailed codes. */
export async function lockOut(work: Work, { id, email }: Pick<ClientRow, 'id' | 'email'>): Promise<void> {
  const { db } = work;
  await revokeSignIns(work, id, new Headers());
  await db.deleteFrom('authAccounts').where('userId', '=', id).execute();
  await db.deleteFrom('hostedIdentities').where('clientId', '=', id).execute();
  await db.deleteFrom('emailChanges').where('clientId', '=', id).execute();
  const codes = ['sign-in', 'forget-password'].map((purpose) => `${purpose}-otp-${email}`);
  await db.deleteFrom('authVerifications').where('identifier', 'in', codes).execute();
  await db.updateTable('authUsers').set({ emailVerified: false }).where('id', '=', id).execute();
}

/** Locks an account out and frees its address for another. It returns the placeholder that it has instead. */
export async function closeAccount(work: Work, account: Pick<ClientRow, 'id' | 'email'>): Promise<string> {
  const email = placeholderEmail(newId());
  await lockOut(work, account);
  await work.db.updateTable('authUsers').set({ email, name: '' }).where('id', '=', account.id).execute();
  await work.db
    .updateTable('clients')
    .set({ email, sharedEmail: null, phone: '', searchText: '' })
    .where('id', '=', account.id)
    .execute();
  return email;
}
