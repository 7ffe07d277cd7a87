import type { Business } from '../../../domain/catalog/business-file';
import { clientWithId } from '../../clinic/clients/clients';
import type { Work } from '../../platform/context/context';
import type { Letter } from '../../platform/mail/letter';
import { sendLetter } from '../../platform/mail/letter';
import { mailClient } from '../messages/mail';
import { type ShortText, textClient } from '../messages/queue-text';

/** Whom a notice is for. A guest or a member of staff is known here only by an address. */
export type Recipient = { clientId: string } | { email: string };

/** Every notice is a mail. A client who has asked for texts gets its `text` too. */
export type Notice = Omit<Letter, 'to'> & { text?: ShortText | undefined };

/** The one place that decides how a notice reaches somebody. One `id` is sent once. */
export async function notify(
  work: Work,
  business: Business,
  recipient: Recipient,
  { text, ...letter }: Notice,
  id?: string,
): Promise<void> {
  if ('email' in recipient) return sendLetter(work, business, { ...letter, to: recipient.email }, id);
  const client = await clientWithId(work, recipient.clientId);
  await mailClient(work, business, client, letter, id);
  if (text) await textClient(work, business, client, letter.language, text, id);
}
