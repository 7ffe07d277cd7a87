import type { Business } from '../../../domain/catalog/business-file';
import { clientWithId } from '../../clinic/clients/clients';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import { type Letter, linkTo, sendLetter } from '../../platform/mail/letter';
import { mailClient } from '../messages/mail';
import { type ShortText, textClient } from '../messages/queue-text';

/** Whom a notice is for: any record's client, or a guest or a member of staff, known only by an address. */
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
  if (!('clientId' in recipient)) return sendLetter(work, business, { ...letter, to: recipient.email }, id);
  const client = await clientWithId(work, recipient.clientId);
  await mailClient(work, business, client, letter, id);
  if (text) await textClient(work, business, client, letter.language, text, id);
}

/** Mails staff in the business's language, by default with a link to this page of the desk. */
export async function notifyStaff(
  work: Work,
  business: Business,
  addresses: Iterable<string>,
  path: string,
  letter: Omit<Notice, 'language' | 'heading'>,
): Promise<void> {
  const { language } = business;
  const action = { label: mailTexts(business, language)('staff.action'), url: linkTo(work, business, path) };
  for (const email of addresses)
    await notify(work, business, { email }, { language, heading: letter.subject, action, ...letter });
}
