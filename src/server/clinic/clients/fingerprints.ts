// An old file of another system still lists those who were since erased, merged or corrected here.
// These digests let an import recognize such a row, and hold nothing that can be read back.
import { wordsOf } from '../../../domain/slug';
import type { Work } from '../../platform/context/context';
import type { ClientRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { digestOf } from '../../platform/tokens';
import { insertRows, listRows } from '../rows/rows';
import { mailboxDigest } from './client-lists';
import { contactEmailOf, fullName } from './clients';
import { peopleOf } from './people';

export type Contact = Pick<ClientRow, 'firstName' | 'lastName' | 'email' | 'phone'>;

const digest = (...parts: string[]) => digestOf(parts.join('\n'));
const nameOf = (person: Contact) => wordsOf(fullName(person)).replaceAll(' ', '');
const digitsOf = ({ phone }: Contact) => phone.replace(/\D/g, '');

const atMailbox = (person: Contact, mailbox: string) => ({
  exact: digest('mailbox', nameOf(person), mailbox),
  loose: digest('first name', wordsOf(person.firstName).split(' ')[0] ?? '', mailbox),
});
const atPhone = (person: Contact) => digest('phone', nameOf(person), digitsOf(person));
const byName = (person: Contact) => digest('name', nameOf(person));
const byAddress = (email: string) => digest('address', email);

/** What to look a row up by. An `exact` match is that person. A `loose` one is enough only to keep somebody erased. */
export function fingerprintsOf(person: Contact): { exact: string; loose: string[] } {
  const { email, phone } = person;
  if (!email) return { exact: atPhone(person), loose: phone ? [] : [byName(person)] };
  const { exact, loose } = atMailbox(person, mailboxDigest(email));
  return { exact, loose: [loose, byAddress(email), ...(phone ? [atPhone(person)] : [])] };
}

/** Call it before a client's name, address or phone goes. A file lists dependents under the client's address. */
export async function keepFingerprints(work: Work, client: ClientRow): Promise<void> {
  const { db, sealer } = work;
  const [clientId, email, phone] = [client.id, contactEmailOf(client), client.phone];
  const former = await listRows(db, 'knownMailboxes', { clientId });
  const mailboxes = [...former.map(({ mailbox }) => mailbox), ...(email ? [mailboxDigest(email)] : [])];
  for (const { firstName, lastName, relation } of await peopleOf(work, client)) {
    if (relation === 'invited') continue;
    const person = { firstName, lastName, email, phone };
    const mailed = mailboxes.map((mailbox) => atMailbox(person, mailbox));
    const exact = mailed.map((each) => each.exact);
    const loose = [...mailed.map((each) => each.loose), byName(person), byAddress(client.email)];
    if (phone || !email) exact.push(atPhone(person));
    const digests = sealer.seal({ exact, loose, isDependent: relation !== 'self' });
    await insertRows(db, 'clientFingerprints', { id: newId(), clientId, digests });
  }
}
