import { sql } from 'kysely';
import * as contract from '../../../contract/desk/clients';
import { audit, auditRead } from '../../clinic/audit/audit';
import {
  addToList,
  clientAtDesk,
  clientOrErased,
  clientsOf,
  statusAt,
} from '../../clinic/clients/client-lists';
import {
  addClient,
  clientWithId,
  contactOf,
  findClient,
  fullName,
  placeholderEmail,
  requireRealEmail,
  tidyPhone,
  updateClient,
} from '../../clinic/clients/clients';
import { patientOf, remember } from '../../clinic/clients/patients';
import { peopleOf, requireBirthDate } from '../../clinic/clients/people';
import { savedCards } from '../../clinic/payments/saved-cards';
import { updateRows } from '../../clinic/rows/rows';
import { accountIdOf } from '../../clinic/sign-in/account';
import { type DeskScope, type ListedClient, serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import { inTransaction } from '../../platform/context/context';
import { countLimit, countOf, totalUpTo } from '../../platform/db/count';
import { fewThatMayHave } from '../../platform/db/search-index';
import type { ClientRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { contains, foldForSearch, searchWords } from '../../platform/search-text';
import { correct } from './records/correct';

const MOST_FOUND = 20;
const PAGE_SIZE = 50;

async function viewOf(
  scope: DeskScope,
  client: ListedClient & { erasedAt?: number | null },
): Promise<contract.DeskClient> {
  const people: contract.DeskClient['people'] = [];
  for (const person of await peopleOf(scope, client)) {
    const birthDate =
      person.relation === 'invited' ? null : (await patientOf(scope, client, person.id)).birthDate;
    people.push({ id: person.id, name: fullName(person), relation: person.relation, birthDate });
  }
  const gateway = scope.gatewayOf(scope.business);
  const cards = gateway ? await savedCards(scope, gateway, client.id).orderBy('id', 'desc').execute() : [];
  const { firstName, lastName, status, sharedEmail, erasedAt = null } = client;
  return {
    ...contactOf(client),
    firstName,
    lastName,
    status,
    sharesEmail: !!sharedEmail,
    erasedAt,
    people,
    cards,
  };
}

async function matching(scope: DeskScope, search: string) {
  const words = searchWords(search);
  const few = await fewThatMayHave(scope, 'clients', words);
  // Someone who asked for a sign-in code and went no further is no client yet.
  let query = clientsOf(scope, scope.business.code).where('firstName', '!=', '');
  if (few) query = query.where('clients.id', 'in', ['', ...few]);
  for (const word of words) query = query.where(contains(sql`search_text`, word));
  return query.orderBy(sql`lower(last_name)`);
}

/** With no address to tell two records apart, the name and phone must. */
async function addWithoutEmail(scope: DeskScope, details: Omit<ClientRow, 'id' | 'email' | 'referralCode'>) {
  const alike = await clientsOf(scope, scope.business.code).where('phone', '=', details.phone).execute();
  if (alike.some((each) => foldForSearch(fullName(each)) === foldForSearch(fullName(details))))
    refuse('desk.clientTwin');
  const email = placeholderEmail(newId());
  const id = await accountIdOf(scope, email, fullName(details));
  await inTransaction(scope, { client: id }, async (work) => {
    await addClient(work, { ...details, id, email });
    await addToList(work, scope.business.code, [id]);
    await audit({ ...scope, ...work }, 'addedClient', { clientId: id });
  });
  return viewOf(scope, await clientAtDesk(scope, id));
}

/** An address alone must not open another business's client to staff, so they give what only the client would. */
const isSamePerson = (client: ClientRow, given: Pick<ClientRow, 'lastName' | 'phone'>) =>
  foldForSearch(client.lastName) === foldForSearch(given.lastName) &&
  ['', given.phone].includes(client.phone);

export const deskClientHandlers = serving(contract, {
  async listClients({ search, page }, scope) {
    const query = await matching(scope, search);
    const rows = await query
      .orderBy('searchText')
      .orderBy('clients.id')
      .limit(PAGE_SIZE)
      .offset((page - 1) * PAGE_SIZE)
      .execute();
    await auditRead(scope, 'searched');
    const clients = rows.map((row) => ({ ...contactOf(row), status: row.status }));
    const most = countLimit(page, PAGE_SIZE);
    const counted = query
      .clearSelect()
      .clearOrderBy()
      .select('clients.id')
      .limit(most + 1);
    return {
      clients,
      ...totalUpTo(most, await countOf(scope.db.selectFrom(counted.as('found')))),
      pageSize: PAGE_SIZE,
    };
  },

  /** Looking at each client takes ten times as long as counting the list, and taking off the few who do not show. */
  async countClients(_, { db, business }) {
    const listed = db.selectFrom('businessClients').where('businessId', '=', business.code);
    const unshown = db
      .selectFrom('clients')
      .select('id')
      .where(sql<boolean>`first_name = '' or erased_at is not null`);
    return { total: (await countOf(listed)) - (await countOf(listed.where('clientId', 'in', unshown))) };
  },

  async findClients({ search }, scope) {
    const rows = await (await matching(scope, search))
      .orderBy('searchText')
      .limit(MOST_FOUND + 1)
      .execute();
    await auditRead(scope, 'searched');
    return { clients: rows.slice(0, MOST_FOUND).map(contactOf), hasMore: rows.length > MOST_FOUND };
  },

  async getDeskClient({ id }, scope) {
    // A bookmark, or other software, may still hold an id from before a merge.
    const keptId = (await findClient(scope, id))?.mergedInto;
    const client = await clientOrErased(scope, keptId ?? id);
    await auditRead(scope, 'viewedClient', { clientId: client.id });
    return viewOf(scope, client);
  },

  async addDeskClient({ email, sharesEmail, ...request }, scope) {
    const person = { ...request, phone: tidyPhone(request.phone) };
    if (email) requireRealEmail(email);
    if (!email || sharesEmail) return addWithoutEmail(scope, { ...person, sharedEmail: email ?? null });
    const details = { ...person, email };
    const id = await accountIdOf(scope, details.email, fullName(details));
    const { code } = scope.business;
    if (!(await statusAt(scope, code, id))) await countTry(scope, 'identityChecks', `${code} ${id}`);
    await inTransaction(scope, { client: id }, async (work) => {
      await addClient(work, { id, email: details.email });
      const client = await clientWithId(work, id);
      if (!client.firstName) await updateClient(work, client, details);
      else if (await statusAt(work, code, id)) refuse('desk.clientExists');
      else if (!isSamePerson(client, details)) refuse('desk.clientDiffers');
      await addToList(work, code, [id]);
      await audit({ ...scope, ...work }, 'addedClient', { clientId: id });
    });
    return viewOf(scope, await clientAtDesk(scope, id));
  },

  async correctClient(request, scope) {
    await inTransaction(scope, { client: request.clientId }, (work) =>
      correct({ ...scope, ...work }, request),
    );
    return viewOf(scope, await clientAtDesk(scope, request.clientId));
  },

  async correctBirthDate({ clientId, personId, birthDate }, scope) {
    const client = await clientAtDesk(scope, clientId);
    requireBirthDate(scope, birthDate, 'birthDate');
    await inTransaction(scope, { client: clientId }, async (work) => {
      const { id } = await patientOf(work, client, personId);
      await remember(work, id, { birthDate });
      await updateRows(work.db, 'people', { id }, { birthDate: work.sealer.seal(birthDate) });
      await audit({ ...scope, ...work }, 'correctedBirthDate', { clientId, subject: id });
    });
    return viewOf(scope, client);
  },
});
