import { join } from 'node:path';
import type { Business } from '../../../domain/catalog/business-file';
import type { CheckCode, CheckResult } from '../../../domain/checks';
import { messageOf } from '../../platform/adapters/mail/message';
import { smtpTransport } from '../../platform/adapters/mail/smtp';
import type { Context } from '../../platform/context/context';
import { newId } from '../../platform/ids';
import { reasonOf } from '../../platform/log';
import { translator } from '../../platform/translations';
import { failure, note, ok } from './results';

const faults: Record<string, CheckCode> = { EAUTH: 'mailLogin', ETLS: 'mailTls', EENVELOPE: 'mailEnvelope' };

function testMail({ name, email, language }: Business, to: string) {
  const t = translator(language, 'mail');
  const text = t('test.text');
  const from = { name, replyTo: email ?? null };
  return { to, from, subject: t('test.subject', { name }), text, html: `<p>${text}</p>`, attachments: [] };
}

/** Each business may have its own sender, which the mail server may refuse. */
export interface MailTest {
  to: string;
  from: Business[];
}

export async function* checkMail(
  { settings, publicUrl }: Context,
  test?: MailTest,
): AsyncGenerator<CheckResult> {
  const { smtp, mailFrom, dataDir } = settings;
  if (!smtp) return yield (test ? failure : note)('noMailServer', { folder: join(dataDir, 'mail') });

  const server = `${smtp.host}:${smtp.port}`;
  const transport = await smtpTransport(smtp);
  try {
    await transport.verify();
    if (!test) return yield ok('mailReady', { server });
    for (const business of test.from) {
      await transport.sendMail(messageOf(newId(), testMail(business, test.to), { mailFrom, publicUrl }));
      yield ok('mailSent', { server, from: business.name, to: test.to });
    }
  } catch (error) {
    const fault = faults[(error as NodeJS.ErrnoException).code ?? ''] ?? 'mailUnreachable';
    yield failure(fault, { server, reason: reasonOf(error) });
  }
}

/** Mail, reminders and charges that are waiting to be tried again. */
export async function* checkJobs({ db }: Context): AsyncGenerator<CheckResult> {
  const failing = await db
    .selectFrom('jobs')
    .select((eb) => ['kind', eb.fn.countAll<number>().as('count'), eb.fn.max('lastError').as('error')])
    .where('lastError', 'is not', null)
    .groupBy('kind')
    .execute();
  for (const { kind, count, error } of failing) {
    yield note('failingJobs', { kind, total: Number(count), reason: error ?? '' });
  }
}
