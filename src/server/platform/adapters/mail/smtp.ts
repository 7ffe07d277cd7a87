import { createTransport } from 'nodemailer';
import type { Mailer } from './mailer';
import { messageOf, type Sender } from './message';
import type { SmtpServer } from './smtp-url';

/** Well inside a job's lease, so that no second process takes over a mail that is still being sent. */
const timeouts = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

export const smtpTransport = ({ host, port, tls, login }: SmtpServer) =>
  createTransport({
    ...timeouts,
    host,
    port,
    auth: login,
    secure: tls === 'implicit',
    requireTLS: tls === 'starttls',
    ignoreTLS: tls === 'none',
  });

export function createSmtpMailer(server: SmtpServer, sender: Sender): Mailer {
  const transport = smtpTransport(server);
  return {
    async send(id, mail) {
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
