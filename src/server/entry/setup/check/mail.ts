import { join } from 'node:path';
import type { Business } from '../../../../domain/catalog/business-file';
import { messageOf } from '../../../platform/adapters/mail/message';
import { smtpTransport } from '../../../platform/adapters/mail/smtp';
import type { Context } from '../../../platform/context/context';
import type { Settings } from '../../../platform/context/settings';
import { newId } from '../../../platform/ids';
import { reasonOf } from '../../../platform/log';
import { counted } from '../../../platform/phrases';
import { type Finding, failure, note, ok } from './finding';

const fixes: Record<string, string> = {
  EAUTH: 'Check the user and password in SMTP_URL.',
  ETLS: 'Use a port that offers TLS: smtps:// for 465, smtp:// for 587.',
  EENVELOPE: 'Check the recipient, and that this account may send as MAIL_FROM.',
};
const FIX = 'Check the host and port in SMTP_URL: smtps:// goes with 465, and smtp:// with 587.';

function testMail({ name, email }: Business, to: string) {
  const text = 'This is the test from `wellness check`. Mail to your clients will arrive the same way.';
  const from = { name, replyTo: email ?? null };
  return { to, from, subject: `A test from ${name}`, text, html: `<p>${text}</p>`, attachments: [] };
}

export async function* checkMail(
  { catalogs, publicUrl }: Context,
  { smtp, mailFrom, dataDir }: Settings,
  mailTo: string | undefined,
): AsyncGenerator<Finding> {
  if (!smtp) {
    const text = `Mail: SMTP_URL is not set, so mail is saved in ${join(dataDir, 'mail')} and not sent.`;
    return yield mailTo ? failure(text) : note(text);
  }

  const server = `${smtp.host}:${smtp.port}`;
  const transport = smtpTransport(smtp);
  try {
    await transport.verify();
    if (!mailTo) return yield ok(`Mail: ${server} is ready. Send a test with --mail-to ADDRESS.`);
    // Each business may have its own sender, which the mail server may refuse.
    for (const business of (await catalogs.current()).businesses) {
      await transport.sendMail(messageOf(newId(), testMail(business, mailTo), { mailFrom, publicUrl }));
      yield ok(`Mail: ${server} took a test from ${business.name} to ${mailTo}.`);
    }
  } catch (error) {
    const fix = fixes[(error as NodeJS.ErrnoException).code ?? ''] ?? FIX;
    yield failure(`Mail: ${server} failed (${reasonOf(error)}). ${fix}`);
  }
}

/** Mail, reminders and charges that are waiting to be tried again. */
export async function* checkJobs({ db }: Context): AsyncGenerator<Finding> {
  const failing = await db
    .selectFrom('jobs')
    .select((eb) => ['kind', eb.fn.countAll<number>().as('count'), eb.fn.max('lastError').as('error')])
    .where('lastError', 'is not', null)
    .groupBy('kind')
    .execute();
  for (const { kind, count, error } of failing) {
    yield note(`Jobs: ${counted(count, `${kind} job`)} failed, and will be tried again. ${error}`);
  }
}
