import { contactEmailOf } from '../../clinic/clients/clients';
import { type Contact, fingerprintsOf } from '../../clinic/clients/fingerprints';
import type { Work } from '../../platform/context/context';
import type { ImportedClient } from './client-row';
import { birthDateIn } from './households';
import type { Placing } from './place-clients';

type Listed = Contact & Partial<Pick<ImportedClient, 'details'>>;

/** Recognizes rows by details that clients no longer have. Those of businesses out of reach stay unknown. */
export async function readFormerDetails({ db, sealer }: Work, { businessIds, seesAll }: Placing) {
  const listed = db.selectFrom('businessClients').select('clientId').where('businessId', 'in', businessIds);
  const rows = await db
    .selectFrom('clientFingerprints')
    .innerJoin('clients', 'clients.id', 'clientFingerprints.clientId')
    .leftJoin('patientDetails', 'patientDetails.personId', 'clients.id')
    .select(['digests', 'details', 'firstName', 'lastName', 'email', 'sharedEmail', 'phone', 'erasedAt'])
    .$if(!seesAll, (all) => all.where('clients.id', 'in', listed))
    .orderBy('clientFingerprints.id')
    .execute();

  const erased = new Set<string>();
  const present = new Map<string, { now: Partial<Contact>; birthDate?: string | undefined }>();
  for (const row of rows) {
    const { exact, loose, isDependent } = sealer.open(row.digests);
    if (row.erasedAt) {
      for (const each of [...exact, ...loose]) erased.add(each);
      continue;
    }
    const { firstName, lastName, phone, details } = row;
    const email = contactEmailOf(row);
    const birthDate = details ? birthDateIn(sealer.open(details)) : undefined;
    const found = isDependent
      ? { now: { email } }
      : { now: { firstName, lastName, email, phone }, birthDate };
    for (const each of exact) present.set(each, found);
  }

  /** The row with the client's details as they are now, or undefined if it is of somebody who was erased. */
  return <Person extends Listed>(person: Person): Person | undefined => {
    if (rows.length === 0) return person;
    const { exact, loose } = fingerprintsOf(person);
    const found = present.get(exact);
    const born = birthDateIn(person.details ?? {});
    if (found && (!born || !found.birthDate || born === found.birthDate)) return { ...person, ...found.now };
    return [exact, ...loose].some((each) => erased.has(each)) ? undefined : person;
  };
}
