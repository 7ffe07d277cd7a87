import type { Business } from '../../../domain/catalog/business-file';
import { clientWithId, contactEmailOf } from '../../clinic/clients/clients';
import type { Work } from '../../platform/context/context';
import type { Letter } from '../../platform/mail/letter';
import { sendLetter } from '../../platform/mail/letter';

/** Whom a notice is for. A guest or a member of staff is known here only by an address. */
export type Recipient = { clientId: string } | { email: string };

export type Notice = Omit<Letter, 'to'>;

/** The one place that decides how a notice reaches somebody. One `id` is sent once. */
export async function notify(
  work: Work,
  business: Business,
  recipient: Recipient,
  notice: Notice,
  id?: string,
) {
  const to =
    'email' in recipient ? recipient.email : contactEmailOf(await clientWithId(work, recipient.clientId));
  await sendLetter(work, business, { ...notice, to }, id);
}
