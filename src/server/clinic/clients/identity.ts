import type { Work } from '../../platform/context/context';
import { fullName } from './clients';

/** What tells one person from another. A record adds the name and birth date that it was made under. */
export interface Identity {
  id: string;
  clientId: string;
  names: string[];
  birthDates: string[];
}

/** Without case, accents, spaces or punctuation. */
export const plainName = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[^\p{L}]/gu, '')
    .toLowerCase();

const overlap = (some: string[], others: string[]) => some.some((each) => others.includes(each));

/** One name and birth date are one person. Within an account, so is one name while a birth date is unknown. */
export function isSamePerson(a: Identity, b: Identity): boolean {
  if (a.id === b.id) return true;
  if (!overlap(a.names.map(plainName), b.names.map(plainName))) return false;
  const isUnknown = a.birthDates.length === 0 || b.birthDates.length === 0;
  return isUnknown ? a.clientId === b.clientId : overlap(a.birthDates, b.birthDates);
}

/** The ids of the accounts that these clients and dependents are in. */
export async function accountsOf({ db }: Work, personIds: string[]): Promise<string[]> {
  const others = await db
    .selectFrom('people')
    .select(['id', 'clientId'])
    .where('id', 'in', personIds)
    .execute();
  const accounts = new Map(others.map(({ id, clientId }) => [id, clientId]));
  return [...new Set(personIds.map((id) => accounts.get(id) ?? id))];
}

/** These clients and their dependents, removed ones too. */
export async function identitiesIn({ db, sealer }: Work, clientIds: string[]): Promise<Identity[]> {
  const clients = await db
    .selectFrom('clients')
    .leftJoin('patientDetails', 'personId', 'clients.id')
    .select(['id', 'firstName', 'lastName', 'details'])
    .where('id', 'in', clientIds)
    .execute();
  const dependents = await db
    .selectFrom('people')
    .selectAll()
    .where('clientId', 'in', clientIds)
    .where('relation', '=', 'dependent')
    .execute();
  return [
    ...clients.map((each) => ({
      ...each,
      clientId: each.id,
      born: each.details && sealer.open(each.details).birthDate,
    })),
    ...dependents.map((each) => ({ ...each, born: each.birthDate && sealer.open(each.birthDate) })),
  ].map(({ id, clientId, born, ...name }) => ({
    id,
    clientId,
    names: [fullName(name)],
    birthDates: born && typeof born === 'string' ? [born] : [],
  }));
}

/** The accounts that have a flagged form at this business for someone with one of these people's names. */
export async function flaggedNamesakes({ db }: Work, businessId: string, people: Identity[]) {
  const names = new Set(people.flatMap((each) => each.names.map(plainName)));
  const accounts = db.selectFrom('watchedRecords').select('clientId').where('businessId', '=', businessId);
  const flagged = await db
    .selectFrom('clients')
    .select(['id as clientId', 'firstName', 'lastName'])
    .where('id', 'in', accounts)
    .unionAll(
      db.selectFrom('people').select(['clientId', 'firstName', 'lastName']).where('clientId', 'in', accounts),
    )
    .execute();
  return flagged.filter((each) => names.has(plainName(fullName(each)))).map(({ clientId }) => clientId);
}
