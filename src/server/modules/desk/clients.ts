import { sql } from 'kysely';
import type * as contract from '../../../contract/desk/clients';
import type { ClientRow } from '../../db/tables';
import type { DeskScope, Handlers } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { contains, searchWords } from '../../search-text';
import { inTransaction } from '../../transaction';
import { savedCards } from '../cards/saved-cards';
import { patientOf, remember } from '../forms/patients';
import { peopleOf, requireBirthDate } from '../people/people';
import {
  accountIdOf,
  addClient,
  clientWithId,
  findClient,
  fullName,
  tidyPhone,
  updateClient,
} from '../sign-in/clients';
import { audit, auditRead } from './audit';
import { contactOf } from './booking-views';

const MOST_FOUND = 20;

async function viewOf(scope: DeskScope, client: ClientRow): Promise<contract.DeskClient> {
  const people: contract.DeskClient['people'] = [];
  for (const person of await peopleOf(scope, client)) {
    const birthDate =
      person.relation === 'invited' ? null : (await patientOf(scope, client, person.id)).birthDate;
    people.push({ id: person.id, name: fullName(person), relation: person.relation, birthDate });
  }
  const gateway = scope.gatewayOf(scope.business);
  const cards = gateway ? await savedCards(scope, gateway, client.id).orderBy('id', 'desc').execute() : [];
  return { ...contactOf(client), status: client.status, people, cards };
}

export const deskClientHandlers: Handlers<typeof contract> = {
  async findClients({ search }, scope) {
    // Someone who asked for a sign-in code and went no further is no client yet.
    let query = scope.db.selectFrom('clients').selectAll().where('firstName', '!=', '');
    for (const word of searchWords(search)) query = query.where(contains(sql`search_text`, word));
    const rows = await query
      .orderBy('searchText')
      .limit(MOST_FOUND + 1)
      .execute();
    await auditRead(scope, 'searched');
    return { clients: rows.slice(0, MOST_FOUND).map(contactOf), hasMore: rows.length > MOST_FOUND };
  },

  async getDeskClient({ id }, scope) {
    const client = (await findClient(scope, id)) ?? refuse('request.notFound');
    await auditRead(scope, 'viewedClient', { clientId: id });
    return viewOf(scope, client);
  },

  async addDeskClient(request, scope) {
    const details = { ...request, phone: tidyPhone(request.phone) };
    const id = await accountIdOf(scope, details.email, fullName(details));
    await inTransaction(scope, { client: id }, async (work) => {
      await addClient(work, { id, email: details.email });
      const client = await clientWithId(work, id);
      if (client.firstName) refuse('desk.clientExists');
      await updateClient(work, client, details);
      await audit({ ...scope, ...work }, 'addedClient', { clientId: id });
    });
    return viewOf(scope, await clientWithId(scope, id));
  },

  async correctBirthDate({ clientId, personId, birthDate }, scope) {
    const client = (await findClient(scope, clientId)) ?? refuse('request.notFound');
    requireBirthDate(scope, birthDate, 'birthDate');
    await inTransaction(scope, { client: clientId }, async (work) => {
      const { id } = await patientOf(work, client, personId);
      await remember(work, id, { birthDate });
      await work.db
        .updateTable('people')
        .set({ birthDate: work.sealer.seal(birthDate) })
        .where('id', '=', id)
        .execute();
      await audit({ ...scope, ...work }, 'correctedBirthDate', { clientId, subject: id });
    });
    return viewOf(scope, client);
  },
};
