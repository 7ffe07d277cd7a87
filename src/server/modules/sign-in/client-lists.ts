import { joinRewardClub } from '../../../contract/benefits';
import type { Call } from '../../../contract/call';
import { saveCard } from '../../../contract/cards';
import { reserveTime } from '../../../contract/checkout';
import type { ClientStatus } from '../../../contract/desk/client-records';
import { addDocument } from '../../../contract/documents';
import { saveFormDraft, submitForm } from '../../../contract/forms';
import { startProgram } from '../../../contract/programs';
import { finishSignUp } from '../../../contract/sign-in';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import type { ClientRow } from '../../db/tables';
import type { DeskScope, Scope } from '../../http/endpoint';
import { mailboxOf } from '../../mailbox';
import { refuse } from '../../refusal';
import { digestOf } from '../../tokens';
import { emailOf } from './clients';

// One account signs in at every business of the organization, but each business has its own list of clients.
// Its staff reach only those, and the status that they give one holds there alone.

/** A client as one business knows them. */
export interface ListedClient extends ClientRow {
  status: ClientStatus;
}

type InDatabase = Pick<Work, 'db'>;

export const clientsOf = ({ db }: InDatabase, businessId: string) =>
  db
    .selectFrom('clients')
    .innerJoin('businessClients', 'businessClients.clientId', 'clients.id')
    .where('businessClients.businessId', '=', businessId)
    .selectAll('clients')
    .select('businessClients.status');

/** Undefined for somebody who is not on the business's list. */
export async function statusAt({ db }: InDatabase, businessId: string, clientId: string) {
  const entry = await db
    .selectFrom('businessClients')
    .select('status')
    .where((eb) => eb.and({ businessId, clientId }))
    .executeTakeFirst();
  return entry?.status;
}

/** Those who are on the list already keep their status. */
export async function addToList({ db }: InDatabase, businessId: string, clientIds: string[]): Promise<void> {
  await db
    .insertInto('businessClients')
    .values(clientIds.map((clientId) => ({ businessId, clientId, status: 'active' })))
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export const mailboxDigest = (email: string): string => digestOf(mailboxOf(email));

/** A client's account, and the others with their mailbox that have booked at this business or are barred from it. */
export async function sameMailbox(work: InDatabase, { code }: Business, clientId: string): Promise<string[]> {
  const others = await work.db
    .selectFrom('businessClients')
    .select('clientId')
    .where('businessId', '=', code)
    .where('mailbox', '=', mailboxDigest(await emailOf(work, clientId)))
    .execute();
  return [clientId, ...others.map((each) => each.clientId)];
}

/** Besides the calls that cost money, these leave something with a business. */
const dealings: Call[] = [
  finishSignUp,
  reserveTime,
  saveCard,
  saveFormDraft,
  submitForm,
  addDocument,
  startProgram,
  joinRewardClub,
];

/** A sign-in is good at every business, so only looking at one must not make somebody its client. */
export async function noteDealing(call: Call, { db, business, client }: Partial<Scope>): Promise<void> {
  if (db && business && client && (call.idempotent || dealings.includes(call)))
    await addToList({ db }, business.code, [client.id]);
}

/** The client whom a desk call names. Another business's answers as not found. */
export const clientAtDesk = async (
  scope: Pick<DeskScope, 'db' | 'business'>,
  id: string,
): Promise<ListedClient> =>
  (await clientsOf(scope, scope.business.code).where('clients.id', '=', id).executeTakeFirst()) ??
  refuse('request.notFound');
