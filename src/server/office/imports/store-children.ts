import { fullName, updateClient } from '../../clinic/clients/clients';
import { remember } from '../../clinic/clients/patients';
import { peopleOf } from '../../clinic/clients/people';
import type { Work } from '../../platform/context/context';
import type { ClientRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import type { ImportedClient } from './client-row';
import { birthDateIn, type Child } from './households';
import type { AuthTables } from './store-clients';

type Person = Pick<ImportedClient, 'firstName' | 'lastName' | 'details'>;

/** A name is enough, unless the birth dates tell a parent from a child who is named after them. */
export function isSamePerson(a: Person, b: Person): boolean {
  const [first, second] = [birthDateIn(a.details), birthDateIn(b.details)];
  return fullName(a).toLowerCase() === fullName(b).toLowerCase() && (!first || !second || first === second);
}

/** The accounts that have these addresses, by address. */
export async function accountsOf({ db, sealer }: Work, clients: { email: string }[]) {
  const emails = clients.map(({ email }) => email);
  const rows = await db
    .selectFrom('clients')
    .leftJoin('patientDetails', 'patientDetails.personId', 'clients.id')
    .selectAll('clients')
    .select('details')
    .where('email', 'in', emails)
    .execute();
  return new Map(
    rows.map((row) => [row.email, { ...row, details: row.details ? sealer.open(row.details) : {} }]),
  );
}

/** Those who were removed count, so that importing again does not bring them back. */
export async function hasDependent(work: Work, holder: ClientRow, child: Person): Promise<boolean> {
  return (await peopleOf(work, holder)).some(
    ({ birthDate, ...name }) =>
      birthDate && isSamePerson({ ...name, details: { birthDate: work.sealer.open(birthDate) } }, child),
  );
}

export async function storeDependent(work: Work, clientId: string, child: Person & Pick<Child, 'birthDate'>) {
  const { firstName, lastName, details } = child;
  const id = newId();
  const birthDate = work.sealer.seal(child.birthDate);
  await work.db
    .insertInto('people')
    .values({
      id,
      clientId,
      relation: 'dependent',
      firstName,
      lastName,
      birthDate,
      email: null,
      removedAt: null,
    })
    .execute();
  await remember(work, id, details);
}

/** Nobody has signed in to it and the desk has sold it nothing, so no record depends on whose it is. */
export async function isUnused({ db }: Work, clientId: string): Promise<boolean> {
  const user = await db
    .withTables<AuthTables>()
    .selectFrom('authUsers')
    .select('emailVerified')
    .where('id', '=', clientId)
    .executeTakeFirst();
  const sold = (table: 'bookings' | 'programs') =>
    db.selectFrom(table).select('id').where('clientId', '=', clientId);
  return !user?.emailVerified && !(await sold('bookings').unionAll(sold('programs')).executeTakeFirst());
}

/** Makes a child's account the adult's, and the child a dependent in it. */
export async function handOver(
  work: Work,
  account: ClientRow & Person,
  adult: ImportedClient,
  birthDate: string,
) {
  const { details, firstName, lastName, phone, language } = adult;
  await storeDependent(work, account.id, { ...account, birthDate });
  await updateClient(work, account, { firstName, lastName, phone, language });
  await work.db.deleteFrom('patientDetails').where('personId', '=', account.id).execute();
  await remember(work, account.id, details);
}
