import { sql } from 'kysely';
import { addToList } from '../../clinic/clients/client-lists';
import { contactEmailOf, fullName, placeholderEmail, updateClient } from '../../clinic/clients/clients';
import type { Work } from '../../platform/context/context';
import type { Locks } from '../../platform/db/database';
import { newId } from '../../platform/ids';
import { foldForSearch } from '../../platform/search-text';
import type { ImportedClient } from './client-row';
import { birthDateIn } from './households';
import { accountsOf } from './store-children';
import { emailsTaken, type NewClient, storeClients } from './store-clients';

/** Nothing else keeps two imports from each adding a client who has no address. */
export const CLIENT_IMPORT_LOCK = { codes: ['imported clients'] } satisfies Locks;

export interface Placing {
  businessIds: string[];
  /** Whoever imports may reach the clients of every business. */
  seesAll: boolean;
  /** For a dry run, which writes nothing: those whom it would have added so far, by `nameKey`. */
  planned?: Map<string, NewClient[]> | undefined;
}

/** A name with an email or a phone, so that thousands who share a name are not compared with each other. */
const nameKey = (person: ImportedClient, contact: string) =>
  `${foldForSearch(fullName(person)).replaceAll(' ', '')} ${contact}`;
const firstWord = (name: string) => foldForSearch(name).split(' ')[0];

function mayBeBornAlike(a: ImportedClient, b: ImportedClient): boolean {
  const [first, second] = [birthDateIn(a.details), birthDateIn(b.details)];
  return !first || !second || first === second;
}

/** A last name changes, and a family shares its phone, so at one address the first name tells people apart. */
const isHolder = (account: ImportedClient, person: ImportedClient): boolean =>
  !account.firstName ||
  (firstWord(account.firstName) === firstWord(person.firstName) && mayBeBornAlike(account, person));

/** Of two with one name. The name alone will do only if neither can be reached at all. */
function isNamesakeSame(known: NewClient, person: ImportedClient): boolean {
  if (!mayBeBornAlike(known, person)) return false;
  const email = contactEmailOf(known);
  if (person.email) return email === person.email;
  return known.phone === person.phone && (person.phone !== '' || email === '');
}

async function namesakesOf(
  { db, sealer }: Work,
  businessIds: string[],
  people: ImportedClient[],
): Promise<NewClient[]> {
  if (people.length === 0) return [];
  // SQLite lowers only plain letters.
  const names = people
    .map((person) => fullName(person).replaceAll(' ', ''))
    .flatMap((name) => [name.toLowerCase(), name.replace(/[A-Z]/g, (letter) => letter.toLowerCase())]);
  const rows = await db
    .selectFrom('clients')
    .leftJoin('patientDetails', 'patientDetails.personId', 'clients.id')
    .selectAll('clients')
    .select('details')
    .where(sql<string>`replace(lower(first_name || last_name), ' ', '')`, 'in', [...new Set(names)])
    .where('erasedAt', 'is', null)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('businessClients')
          .select('status')
          .whereRef('clientId', '=', 'clients.id')
          .where('businessId', 'in', businessIds),
      ),
    )
    .orderBy('clients.id')
    .execute();
  return rows.map((row) => ({ ...row, details: row.details ? sealer.open(row.details) : {} }));
}

/** The accounts at these addresses that are these people's own. As at the desk, an address alone opens no other business's client. */
async function ownAccounts(work: Work, { businessIds, seesAll }: Placing, people: ImportedClient[]) {
  const accounts = await accountsOf(work, people);
  const ids = [...accounts.values()].map(({ id }) => id);
  const listed =
    seesAll || ids.length === 0
      ? []
      : await work.db
          .selectFrom('businessClients')
          .select('clientId')
          .where('businessId', 'in', businessIds)
          .where('clientId', 'in', ids)
          .execute();
  const ours = new Set(listed.map(({ clientId }) => clientId));
  return (person: ImportedClient) => {
    const account = accounts.get(person.email);
    if (!account || !isHolder(account, person)) return undefined;
    const isProven =
      foldForSearch(account.lastName) === foldForSearch(person.lastName) &&
      ['', person.phone].includes(account.phone);
    return seesAll || ours.has(account.id) || !account.firstName || isProven ? account : undefined;
  };
}

/** Finds or adds each, and lists them with the businesses. Whoever's address is taken, or who has none, gets a placeholder. */
export async function placeClients<Person extends ImportedClient>(
  work: Work,
  placing: Placing,
  people: Person[],
  mayHold = true,
) {
  if (people.length === 0) return [];
  const { businessIds, planned } = placing;
  const accountOf = await ownAccounts(work, placing, people);
  const taken = await emailsTaken(work, people);
  const isFree = ({ email }: Person) => mayHold && email !== '' && !taken.has(email);
  const byName = planned ?? new Map<string, NewClient[]>();
  function keep(client: NewClient) {
    for (const contact of new Set([contactEmailOf(client), client.phone])) {
      const namesakes = byName.get(nameKey(client, contact)) ?? [];
      namesakes.push(client);
      byName.set(nameKey(client, contact), namesakes);
    }
  }
  for (const each of await namesakesOf(
    work,
    businessIds,
    people.filter((person) => !accountOf(person) && !isFree(person)),
  ))
    keep(each);

  const fresh: NewClient[] = [];
  const placed: { person: Person; id: string; isNew: boolean; isSharing?: boolean }[] = [];
  for (const person of people) {
    const { firstName, lastName, phone, language, details, email } = person;
    const account = accountOf(person);
    const known =
      account ?? byName.get(nameKey(person, email || phone))?.find((each) => isNamesakeSame(each, person));
    // Somebody who asked for a sign-in code and went no further.
    if (account && !account.firstName && !planned)
      await updateClient(work, account, { firstName, lastName, phone });
    if (known) {
      placed.push({ person, id: known.id, isNew: !known.firstName });
      continue;
    }
    const id = newId();
    const address = isFree(person)
      ? { email, sharedEmail: null }
      : { email: placeholderEmail(id), sharedEmail: email || null };
    const client = { id, firstName, lastName, phone, language, details, ...address };
    taken.add(email);
    keep(client);
    fresh.push(client);
    placed.push({ person, id, isNew: true, isSharing: address.sharedEmail !== null });
  }
  if (planned) return placed;
  await storeClients(work, fresh);
  for (const businessId of businessIds)
    await addToList(work, businessId, [...new Set(placed.map(({ id }) => id))]);
  return placed;
}

/**
 * The business's client with this name, email and phone, who is added if there is none. The last two may be empty.
 * Hold `CLIENT_IMPORT_LOCK`. With `dryRun` nothing is written, and a new client's id names nobody.
 */
export async function findOrAddClient(
  work: Work,
  businessId: string,
  person: Pick<ImportedClient, 'firstName' | 'lastName' | 'email' | 'phone'>,
  dryRun = false,
): Promise<{ id: string; isNew: boolean }> {
  const client = { ...person, language: 'en' as const, details: {} };
  if (!person.email && !person.phone) {
    const [only, another] = await namesakesOf(work, [businessId], [client]);
    if (only && !another) return { id: only.id, isNew: false };
  }
  const [placed] = await placeClients(
    work,
    { businessIds: [businessId], seesAll: false, planned: dryRun ? new Map() : undefined },
    [client],
  );
  if (!placed) throw new Error('A client was not placed.');
  return { id: placed.id, isNew: placed.isNew };
}
