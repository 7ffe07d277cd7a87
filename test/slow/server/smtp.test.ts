import { expect, test } from 'vitest';
import { cancelBooking } from '../../../src/contract/bookings';
import { sendSignInCode } from '../../../src/contract/sign-in';
import { HOUR } from '../../../src/domain/time';
import { atClinic, june, openClinic } from '../../support/server-clinic';
import { startSmtpServer } from '../../support/smtp';

async function clinicWithSmtp({ environment = {}, url = (plain) => plain, ...options } = {}) {
  const smtp = await startSmtpServer(options);
  const server = await openClinic({}, { environment: { SMTP_URL: url(smtp.url), ...environment } });
  const client = await server.newClient('zoe@example.com');
  return {
    smtp,
    server,
    client,
    book: (order = {}) => client.book({ visit: atClinic(), start: june(20), ...order }),
    received: () => smtp.mails.filter(({ recipients }) => recipients.includes(client.email)),
    async errors() {
      const jobs = await server.db.selectFrom('jobs').select('lastError').execute();
      return jobs.flatMap(({ lastError }) => lastError ?? []).join('\n');
    },
    async waitAnHour() {
      server.clock.advance(HOUR);
      await server.runJobs();
    },
  };
}

test("a confirmation arrives branded, in the client's language, with its calendar file", async () => {
  const { server, book, received } = await clinicWithSmtp({
    environment: { MAIL_FROM: 'bookings@example.org' },
  });
  const { id, reference } = await book({ language: 'fr' });
  await server.runJobs();

  expect(received()).toMatchObject([
    {
      from: { name: 'Example Clinic', address: 'bookings@example.org' },
      replyTo: [{ address: 'desk@example.com' }],
      recipients: ['zoe@example.com'],
      text: expect.stringContaining('Perfusion éclair'),
      html: expect.stringContaining('<html lang="fr">'),
      attachments: [{ filename: `visit-${reference}.ics`, mimeType: 'text/calendar', method: 'PUBLISH' }],
    },
  ]);
  expect(received()[0].attachments[0].content).toContain(`UID:${id}@wellness-widget`);
  expect(await server.outbox()).toEqual([]);
});

test("without MAIL_FROM, mail comes from the business's own address", async () => {
  const { server, received } = await clinicWithSmtp();
  await server.call(sendSignInCode, { email: 'zoe@example.com' });
  await server.runJobs();
  expect(received()).toMatchObject([
    { from: { address: 'desk@example.com' }, subject: expect.stringMatching(/^\d{6}/) },
  ]);
});

test('an outage, with a restart in it, loses no booking and no notice', async () => {
  const { smtp, server, client, book, received, errors, waitAnHour } = await clinicWithSmtp();
  await smtp.stop();
  const [kept, dropped] = [await book(), await book({ start: june(21) })];
  await client.call(cancelBooking, { bookingId: dropped.id, expectedFee: 0 });
  await server.runJobs();
  await server.restart();
  await waitAnHour();
  expect(kept.status).toBe('upcoming');
  expect(await errors()).toContain('ECONNREFUSED');

  await smtp.resume();
  await waitAnHour();
  await waitAnHour();
  expect(received().map(({ attachments }) => /STATUS:(\w+)/.exec(attachments[0].content)[1])).toEqual([
    'CONFIRMED',
    'CONFIRMED',
    'CANCELLED',
  ]);
  expect(await errors()).toBe('');
});

test('a mail that is turned away is sent later, and the recipient stays out of the error', async () => {
  const { smtp, server, book, received, errors, waitAnHour } = await clinicWithSmtp();
  smtp.trouble.refuse = 451;
  await book();
  await server.runJobs();
  expect(await errors()).toContain('451 (address) must wait');

  smtp.trouble.refuse = 0;
  await waitAnHour();
  expect(received()).toHaveLength(1);
});

test('a mail that goes out twice has one Message-ID', async () => {
  const { smtp, server, book, received, waitAnHour } = await clinicWithSmtp();
  smtp.trouble.failAfterData = true;
  await book();
  await server.runJobs();
  smtp.trouble.failAfterData = false;
  await waitAnHour();
  const [first, second] = received();
  expect(second.messageId).toBe(first.messageId);
});

test.each([
  ['offers no TLS', {}, /STARTTLS/],
  ['has a certificate that cannot be verified', { disabledCommands: [] }, /certificate/],
])('when TLS is required, nothing is sent to a server that %s', async (_, options, reason) => {
  const { smtp, server, book, errors } = await clinicWithSmtp({
    ...options,
    url: (url) => `${url}?tls=starttls`,
  });
  await book();
  await server.runJobs();
  expect(smtp.mails).toEqual([]);
  expect(await errors()).toMatch(reason);
});
