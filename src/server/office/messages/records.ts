import type { Message } from '../../../contract/texts';
import type { Work } from '../../platform/context/context';
import type { MessageContent, MessageRow } from '../../platform/db/message-tables';
import { newId } from '../../platform/ids';

/** The topic of a reply that a person has to read. */
export const FOR_STAFF = 'for staff';

type NewMessage = Pick<MessageRow, 'key' | 'businessId' | 'clientId' | 'kind'> &
  Partial<Omit<MessageRow, 'content'>> & { content: MessageContent };

/** Undefined if its key was written before. */
export const addMessage = ({ db, now, sealer }: Work, { content, ...message }: NewMessage) =>
  db
    .insertInto('messages')
    .values({ id: newId(), state: 'waiting', at: now(), ...message, content: sealer.seal(content) })
    .onConflict((clash) => clash.column('key').doNothing())
    .returningAll()
    .executeTakeFirst();

export const changeMessage = ({ db }: Work, id: string, changes: Partial<MessageRow>) =>
  db.updateTable('messages').set(changes).where('id', '=', id);

/** Newest first. */
export async function messagesOf({ db, sealer }: Work, businessId: string, clientId: string, most?: number) {
  const rows = await db
    .selectFrom('messages')
    .leftJoin('jobs', 'jobs.id', 'messages.key')
    .selectAll('messages')
    .select(['jobs.id as jobId', 'jobs.lastError'])
    .where('messages.businessId', '=', businessId)
    .where('clientId', '=', clientId)
    .orderBy('at', 'desc')
    .orderBy('messages.id', 'desc')
    .$if(most !== undefined, (query) => query.limit(most ?? 0))
    .execute();

  return rows.map(({ id, kind, content, state, reason, errorCode, at, jobId, lastError }): Message => {
    const { to, summary } = sealer.open(content);
    const shown = { id, kind, to, summary, state, reason, errorCode, at };
    if (state !== 'waiting') return shown;
    // An admin has given the mail up.
    if (kind === 'mail' && !jobId) return { ...shown, state: 'dropped' };
    return lastError ? { ...shown, state: 'retrying' } : shown;
  });
}
