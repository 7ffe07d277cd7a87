import type { Mailer } from './mailer';
import { messageOf, type Sender } from './message';
import type { SmtpServer } from './smtp-url';

/** Well inside a job's lease, so that no second process takes over a mail that is still being sent. */
const timeouts = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

export const smtpTransport = async ({ host, port, tls, login }: SmtpServer) =>
  (await import('nodemailer')).createTransport({
    ...timeouts,
    host,
    port,
    auth: login,
    secure: tls === 'implicit',
    requireTLS: tls === 'starttls',
    ignoreTLS: tls === 'none',
  });

export function createSmtpMailer(server: SmtpServer, sender: Sender): Mailer {
  let opened: ReturnType<typeof smtpTransport> | undefined;
  return {
    async send(id, mail) {
      opened ??= smtpTransport(server);
      const transport = await opened;
      try {
        await transport.sendMail(messageOf(id, mail, sender));
      } catch (error) {
        // A refusal often quotes the recipient, and this goes to the log.
        const reason = error instanceof Error ? error.message.replace(/\S+@\S+/g, '(address)') : '';
        throw new Error(`The mail server did not take the mail: ${reason}`);
      }
    },
  };
}
