import type { Business } from '../../../domain/catalog/business-file';
import { contactEmailOf } from '../../clinic/clients/clients';
import { updateRows } from '../../clinic/rows/rows';
import { receiptPdf } from '../../platform/adapters/pdf/receipt';
import type { Context, Work } from '../../platform/context/context';
import { unsynced } from '../../platform/db/sqlite';
import type { ClientRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import type { Payloads } from '../../platform/jobs/queue';
import { type Letter, sendLetter } from '../../platform/mail/letter';
import { addMessage } from './records';

/** Queues a mail, and lists it on the client's record. */
export async function mailClient(
  work: Work,
  business: Business,
  client: ClientRow,
  letter: Omit<Letter, 'to'>,
  key = newId(),
): Promise<void> {
  const to = contactEmailOf(client);
  if (!to) return;
  const content = { to, summary: letter.subject };
  await addMessage(work, { key, businessId: business.code, clientId: client.id, kind: 'mail', content });
  await sendLetter(work, business, { ...letter, to }, key);
}

export async function sendMail(
  { db, mailer, now }: Context,
  { id, mail, receipt }: Payloads['sendMail'],
): Promise<void> {
  if (receipt) {
    const { base64, ...file } = await receiptPdf(receipt);
    mail.attachments.push({ ...file, content: base64, encoding: 'base64' });
  }
  await mailer.send(id, mail);
  await updateRows(db.withPlugin(unsynced), 'messages', { key: id }, { state: 'sent', at: now() });
}
