import { joinRewardClub } from '../../../contract/benefits';
import type { Call } from '../../../contract/call';
import { saveCard } from '../../../contract/cards';
import { reserveTime } from '../../../contract/checkout';
import type { ClientStatus } from '../../../contract/desk/client-records';
import { addDocument } from '../../../contract/documents';
import { saveFormDraft, submitForm } from '../../../contract/forms';
import { startProgram } from '../../../contract/programs';
import { finishSignUp } from '../../../contract/sign-in';
import type { DeskScope, ListedClient, Scope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { isPlaceholder, mailboxOf } from '../../platform/mailbox';
import { refuse } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';
import { findRow, insertIfNew } from '../rows/rows';
import { emailOf } from './clients';

// One account signs in at every business of the organization, but each business has its own list of clients.
// Its staff reach only those, and the status that they give one holds there alone.

type InDatabase = Pick<Work, 'db'>;

/** With those who were erased, whose bookings still lead to them. */
const everyoneListed = ({ db }: InDatabase, businessId: string) =>
  db
    .selectFrom('clients')
    // Written so, SQLite starts from the clients, and can read a page of them in the order of their names.
    .crossJoin('businessClients')
    .whereRef('businessClients.clientId', '=', 'clients.id')
    .where('businessClients.businessId', '=', businessId)
    .selectAll('clients')
    .select('businessClients.status');

export const clientsOf = (work: InDatabase, businessId: string) =>
  everyoneListed(work, businessId).where('erasedAt', 'is', null);

/** Undefined for somebody who is not on the business's list. */
export async function statusAt({ db }: InDatabase, businessId: string, clientId: string) {
  return (await findRow(db, 'businessClients', { businessId, clientId }))?.status;
}

/** Those who are on the list already keep their status. */
export async function addToList({ db }: InDatabase, businessId: string, clientIds: string[]): Promise<void> {
  await insertIfNew(
    db,
    'businessClients',
    clientIds.map((clientId) => ({ businessId, clientId, status: 'active' })),
  );
}

export const mailboxDigest = (email: string): string => digestOf(mailboxOf(email));

/** The accounts that have or once had a mailbox that one of these has or once had. */
function sharingMailbox({ db }: InDatabase, clientIds: string[], emails: string[]) {
  const present = ['', ...emails.map(mailboxDigest)];
  const former = db.selectFrom('knownMailboxes').select('mailbox').where('clientId', 'in', clientIds);
  const listed = db.selectFrom('businessClients').select('clientId');
  const moved = db.selectFrom('knownMailboxes').select('clientId');
  return listed
    .where('mailbox', 'in', present)
    .union(listed.where('mailbox', 'in', former))
    .union(moved.where('mailbox', 'in', present))
    .union(moved.where('mailbox', 'in', former));
}

/** So that a bar or a Not eligible result cannot be left behind with an address. */
export async function rememberMailboxes({ db }: InDatabase, clientId: string, emails: string[]) {
  const rows = emails
    .filter((email) => !isPlaceholder(email))
    .map((email) => ({ clientId, mailbox: mailboxDigest(email) }));
  if (rows.length === 0) return;
  await insertIfNew(db, 'knownMailboxes', rows);
}

/** The status that decides whether a client may book or be charged. A bar holds for every account of a mailbox. */
export async function standingAt(
  work: InDatabase,
  businessId: string,
  clientId: string,
  email?: string,
): Promise<ClientStatus> {
  const itself = work.db.selectNoFrom((eb) => eb.val(clientId).as('clientId'));
  const accounts = sharingMailbox(work, [clientId], [email ?? (await emailOf(work, clientId))]).union(itself);
  const entries = await work.db
    .selectFrom('businessClients')
    .select(['clientId', 'status'])
    .where('businessId', '=', businessId)
    .where('clientId', 'in', accounts)
    .execute();
  if (entries.some(({ status }) => status === 'inactive')) return 'inactive';
  return entries.find((entry) => entry.clientId === clientId)?.status ?? 'active';
}

/** These accounts, and the others with their mailboxes that this business has dealt with. */
export async function withAliases({ db }: InDatabase, businessId: string, clientIds: string[]) {
  const clients = await db.selectFrom('clients').select('email').where('id', 'in', clientIds).execute();
  const aliases = await db
    .selectFrom('businessClients')
    .select('clientId')
    .where('businessId', '=', businessId)
    .where(
      'clientId',
      'in',
      sharingMailbox(
        { db },
        clientIds,
        clients.map(({ email }) => email),
      ),
    )
    .execute();
  return [...new Set([...clientIds, ...aliases.map(({ clientId }) => clientId)])];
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
  if (!db || !business || !client || !(call.idempotent || dealings.includes(call))) return;
  const mailbox = mailboxDigest(client.email);
  await db
    .insertInto('businessClients')
    .values({ businessId: business.code, clientId: client.id, status: 'active', mailbox })
    .onConflict((clash) =>
      clash
        .columns(['businessId', 'clientId'])
        .doUpdateSet({ mailbox })
        .where('businessClients.mailbox', 'is', null),
    )
    .execute();
}

/** The client whom a desk call names. Another business's answers as not found. */
export const clientAtDesk = async (
  scope: Pick<DeskScope, 'db' | 'business'>,
  id: string,
): Promise<ListedClient> =>
  (await clientsOf(scope, scope.business.code).where('clients.id', '=', id).executeTakeFirst()) ??
  refuse('request.notFound');

/** The same, for a call that only reads. */
export const clientOrErased = async (scope: Pick<DeskScope, 'db' | 'business'>, id: string) =>
  (await everyoneListed(scope, scope.business.code).where('clients.id', '=', id).executeTakeFirst()) ??
  refuse('request.notFound');
