import { type Kysely, sql } from 'kysely';
import type { Work } from '../../../platform/context/context';
import type { Tables } from '../../../platform/db/tables';

/**
 * `move`: the rows become the kept client's. `drop`: they go. `fill`: they move where the kept client has none with
 * the same values in `by`. `own`: a rule of its own, in `merge.ts`. `stay`: they still name the duplicate.
 */
type OnMerge = 'move' | 'drop' | 'fill' | 'own' | 'stay';

/** `own` is a rule in `erase.ts`. */
type OnErase = 'drop' | 'keep' | 'own';

interface Rule {
  column: 'clientId' | 'personId' | 'userId' | 'id';
  merge: OnMerge;
  erase: OnErase;
  by: string[];
}

const rule = (
  merge: OnMerge,
  erase: OnErase,
  column: Rule['column'] = 'clientId',
  ...by: string[]
): Rule => ({
  column,
  merge,
  erase,
  by,
});

/** Every table that names a client or a person, and what becomes of its rows. A test holds it to the database. */
export const clientTables = {
  clients: rule('own', 'own', 'id'),
  authUsers: rule('own', 'own', 'id'),
  authSessions: rule('drop', 'drop', 'userId'),
  authAccounts: rule('drop', 'drop', 'userId'),
  hostedIdentities: rule('drop', 'drop'),
  emailChanges: rule('drop', 'drop'),
  businessClients: rule('fill', 'own', 'clientId', 'businessId'),
  knownMailboxes: rule('fill', 'own', 'clientId', 'mailbox'),
  clientFingerprints: rule('move', 'keep'),
  auditLog: rule('stay', 'keep'),

  profiles: rule('drop', 'drop'),
  profilePhotos: rule('fill', 'drop'),
  patientDetails: rule('drop', 'own', 'personId'),
  people: rule('move', 'own'),
  clientNotes: rule('move', 'own'),
  supportRequests: rule('move', 'drop'),
  messages: rule('move', 'drop'),
  webhookDeliveries: rule('move', 'drop'),
  textConsents: rule('move', 'drop'),

  bookings: rule('move', 'own'),
  attendees: rule('move', 'own', 'personId'),
  calendarEntries: rule('drop', 'drop'),
  waitlistEntries: rule('move', 'drop'),
  noteDrafts: rule('fill', 'drop', 'clientId', 'businessId'),
  consultations: rule('move', 'keep'),
  programs: rule('move', 'keep'),
  memberships: rule('move', 'keep'),
  purchases: rule('move', 'own'),
  packageServices: rule('move', 'keep'),

  formDrafts: rule('fill', 'drop', 'personId', 'businessId', 'formId'),
  formRecords: rule('own', 'keep'),
  watchedRecords: rule('move', 'keep'),
  documents: rule('move', 'keep'),
  treatmentNotes: rule('move', 'keep', 'personId'),
  treatmentDrafts: rule('move', 'own', 'personId'),

  sales: rule('move', 'keep'),
  cards: rule('move', 'own'),
  redemptions: rule('move', 'keep'),
  extendedBalances: rule('drop', 'drop'),
  rewardMembers: rule('fill', 'drop', 'clientId', 'businessId'),
  gatewayDifferences: rule('move', 'keep'),
} satisfies Partial<Record<keyof Tables, Rule>>;

const anyTable = ({ db }: Work) => db as unknown as Kysely<Record<string, Record<string, string>>>;

/** Carries out every rule but `own`, once those have taken what they need. */
export async function mergeRows(work: Work, fromId: string, intoId: string): Promise<void> {
  const db = anyTable(work);
  for (const [table, { column, merge, by }] of Object.entries(clientTables)) {
    let move = db
      .updateTable(table)
      .set({ [column]: intoId })
      .where(column, '=', fromId);
    if (merge === 'fill') {
      const same = by.map((each) => sql`and ${sql.ref(`kept.${each}`)} = ${sql.ref(`${table}.${each}`)}`);
      move = move.where(
        sql<boolean>`not exists (select 1 from ${sql.table(table)} kept
          where ${sql.ref(`kept.${column}`)} = ${intoId} ${sql.join(same, sql` `)})`,
      );
    }
    if (merge === 'move' || merge === 'fill') await move.execute();
    if (merge === 'drop' || merge === 'fill') await db.deleteFrom(table).where(column, '=', fromId).execute();
  }
}

/** `personIds` are the client's own and their dependents'. */
export async function dropRows(work: Work, personIds: string[]): Promise<void> {
  for (const [table, { column, erase }] of Object.entries(clientTables)) {
    if (erase === 'drop') await anyTable(work).deleteFrom(table).where(column, 'in', personIds).execute();
  }
}
