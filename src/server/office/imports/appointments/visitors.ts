import type { Business } from '../../../../domain/catalog/business-file';
import { wordsOf } from '../../../../domain/slug';
import { clientsOf } from '../../../clinic/clients/client-lists';
import { findClient, fullName } from '../../../clinic/clients/clients';
import type { Visitor } from '../../../offerings/visits/imported';
import type { Work } from '../../../platform/context/context';
import type { ClientRow } from '../../../platform/db/tables';
import { readFormerDetails } from '../former-details';
import type { Destination, ImportJob } from '../importer';
import { findOrAddClient } from '../place-clients';

export type Person = Pick<ClientRow, 'firstName' | 'lastName' | 'email' | 'phone'>;

const nameOf = (person: Pick<Person, 'firstName' | 'lastName'>) => wordsOf(fullName(person));

/** A child who is booked under a parent's address keeps their own forms and doses. */
async function asDependent(work: Work, business: Business, person: Person): Promise<Visitor | undefined> {
  const client = await clientsOf(work, business.code).where('email', '=', person.email).executeTakeFirst();
  if (!client || nameOf(client) === nameOf(person)) return undefined;
  const dependents = await work.db
    .selectFrom('people')
    .selectAll()
    .where((eb) => eb.and({ clientId: client.id, relation: 'dependent' }))
    .where('removedAt', 'is', null)
    .execute();
  const dependent = dependents.find((each) => nameOf(each) === nameOf(person));
  return dependent && { client, personId: dependent.id, name: fullName(dependent) };
}

/** With `dryRun`, the id of somebody new names nobody. */
export async function visitorFor(work: Work, business: Business, person: Person, dryRun: boolean) {
  const dependent = await asDependent(work, business, person);
  if (dependent) return { ...dependent, isNew: false };
  const { id, isNew } = await findOrAddClient(work, business.code, person, dryRun);
  const client = await findClient(work, id);
  const name = fullName(client?.firstName ? client : person).trim();
  return { client: client ?? { id, language: business.language }, personId: id, name, isNew };
}

/** The rows with their clients' details as they are now. Somebody who was erased is left out, unless they have come back. */
export async function withoutErased<Row extends { line: number; person: Person }>(
  { note }: Pick<ImportJob<string>, 'note'>,
  { context, business, desk }: Destination,
  rows: Row[],
): Promise<Row[]> {
  const seesAll = desk?.staff.overseesAll ?? true;
  const update = await readFormerDetails(context, { businessIds: [business.code], seesAll });
  const kept: Row[] = [];
  for (const row of rows) {
    const person = update(row.person);
    if (person) kept.push({ ...row, person });
    else if ((await visitorFor(context, business, row.person, true)).isNew)
      note({ code: 'erased', line: row.line });
    else kept.push(row);
  }
  return kept;
}

/** Who each person of a file is, or would be. Somebody new who has several visits is one person. */
export function visitorFinder(work: Work, business: Business) {
  const known = new Map<string, Visitor>();
  return async (person: Person): Promise<Visitor> => {
    const { email, phone, firstName } = person;
    const name = nameOf(person);
    // An address settles it, and without one a phone does.
    const keys = [...(email ? [`${wordsOf(firstName)} ${email}`] : []), `${name} ${phone}`, `${name} `];
    const [key = ''] = keys;
    const visitor = known.get(key) ?? (await visitorFor(work, business, person, true));
    for (const each of keys) if (!known.has(each)) known.set(each, visitor);
    return visitor;
  };
}
