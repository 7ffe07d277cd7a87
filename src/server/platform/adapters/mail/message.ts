import { createHash } from 'node:crypto';
import type { SendMailOptions } from 'nodemailer';
import type { Mail } from './mailer';

export interface Sender {
  /** Left out, mail comes from the business's own address. */
  mailFrom: string | undefined;
  publicUrl: string;
}

export function messageOf(id: string, mail: Mail, { mailFrom, publicUrl }: Sender): SendMailOptions {
  const { name, replyTo } = mail.from;
  const address = mailFrom ?? replyTo ?? `no-reply@${new URL(publicUrl).hostname}`;
  return {
    // The same for a job that runs twice, so that a mail program can show the two as one.
    messageId: `<${createHash('sha256').update(id).digest('hex').slice(0, 32)}@${address.split('@').at(-1)}>`,
    from: { name, address },
    // As an object, so that a comma in what a client typed cannot make a second recipient.
    to: { name: '', address: mail.to },
    replyTo: replyTo ?? undefined,
    subject: mail.subject,
    text: mail.text,
    html: mail.html,
    attachments: mail.attachments.map(({ fileName, ...file }) => ({ filename: fileName, ...file })),
    // Asks mailboxes not to answer with an out-of-office reply.
    headers: { 'Auto-Submitted': 'auto-generated' },
  };
}
