import { mailboxDigest } from '../../clinic/clients/client-lists';
import { emailOf } from '../../clinic/clients/clients';
import type { Work } from '../../platform/context/context';
import { newId } from '../../platform/ids';
import type { ListedRow } from './client-row';

export type Extras = Pick<ListedRow, 'note' | 'allergy' | 'isBanned'> & { id: string };

async function storeNotes({ db, sealer, now }: Work, businessId: string, clients: Extras[]): Promise<void> {
  const offered = clients.flatMap((client) =>
    (['note', 'allergy'] as const)
      .filter((kind) => client[kind])
      .map((kind) => ({ clientId: client.id, kind, text: client[kind] })),
  );
  if (offered.length === 0) return;
  const stored = await db
    .selectFrom('clientNotes')
    .selectAll()
    .where('businessId', '=', businessId)
    .where(
      'clientId',
      'in',
      offered.map(({ clientId }) => clientId),
    )
    .execute();
  const keyOf = ({ clientId, kind, text }: (typeof offered)[number]) => `${clientId} ${kind} ${text}`;
  const fresh = new Map(offered.map((note) => [keyOf(note), note]));
  for (const note of stored) fresh.delete(keyOf({ ...note, text: sealer.open(note.text) }));
  const rows = [...fresh.values()].map((note) => ({
    ...note,
    id: newId(),
    businessId,
    text: sealer.seal(note.text),
    staffId: null,
    createdAt: now(),
  }));
  if (rows.length > 0) await db.insertInto('clientNotes').values(rows).execute();
}

/** A status that staff have set is newer than the file's. */
async function ban(work: Work, businessId: string, clientId: string): Promise<void> {
  const isSetByStaff = await work.db
    .selectFrom('auditLog')
    .select('id')
    .where((eb) => eb.and({ businessId, clientId, action: 'changedClientStatus' }))
    .executeTakeFirst();
  if (isSetByStaff) return;
  await work.db
    .updateTable('businessClients')
    .set({ status: 'inactive', mailbox: mailboxDigest(await emailOf(work, clientId)) })
    .where((eb) => eb.and({ businessId, clientId }))
    .execute();
}

/** Adds the notes and allergies that these clients do not have yet, and bans those who were banned. */
export async function storeExtras(work: Work, businessIds: string[], clients: Extras[]): Promise<void> {
  for (const businessId of businessIds) {
    await storeNotes(work, businessId, clients);
    for (const { id, isBanned } of clients) if (isBanned) await ban(work, businessId, id);
  }
}
