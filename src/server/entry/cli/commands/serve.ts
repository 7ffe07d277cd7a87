import { relative } from 'node:path';
import type { Command } from 'commander';
import { paths } from '../../../../contract/paths';
import { offerFirstAdmin } from '../../../clinic/staff/first-admin';
import { INVITATION_DAYS } from '../../../clinic/staff/members';
import { whyNoVideo } from '../../../offerings/consultations/modes';
import { readSettings } from '../../../platform/context/settings';
import { counted } from '../../../platform/phrases';
import { FIRST } from '../../organizations/registry';
import { type RunningServer, startServer } from '../../serve/server';
import { describeDatabase } from '../../setup/connect';
import { notePort } from '../served-port';
import { givenEnvironment } from '../settings-file';
import { print, type Shell } from '../shell';

const HELP = `
Until there is staff, it prints a link that makes the first admin, who then sets
up the clinic in the browser. Each start prints a new one, and ends the last.

Settings, from the environment or from wellness.env in this folder:
  PORT             default 3000; 0 picks a free port
  HOST             default 127.0.0.1
  PUBLIC_URL       the https:// address of your TLS proxy
  TRUSTED_PROXIES  the proxy's addresses or ranges, if it is on another machine
  SMTP_URL         smtps://user:password@smtp.example.com; without it, mail is
                   saved in DATA_DIR/mail and only this machine is served
  MAIL_FROM        the sender; default: each business's email
  DATA_DIR         the SQLite database and its secret; default ./data
  DATABASE_URL     a postgres:// address, to use in place of SQLite
  WELLNESS_SECRET  encrypts what is stored; made in DATA_DIR with SQLite,
                   needed with PostgreSQL
  STUN_URLS        with TURN_URLS, for video calls, which a public server does
                   not offer without them; see docs/consultations.md
  LOG_LEVEL        debug, info (default), warn, error or silent
  ALLOW_INTERNAL_ADDRESSES
                   true lets webhooks and calendar readings reach your own network

It refuses to be public without https:// and SMTP. On SIGTERM or Ctrl+C it
finishes what is in flight, then stops.`;

async function greet({ stdout }: Shell, { url, context }: RunningServer): Promise<void> {
  const { settings } = context;
  const { businesses } = await context.catalogs.current();
  const link = await offerFirstAdmin(context);
  print(stdout, `Listening on ${url}`);
  for (const { name, code } of businesses) {
    print(stdout, `${name}: ${context.publicUrl}${paths.business(code)}`);
  }
  if (businesses.length === 0)
    print(stdout, `There is no clinic in ${describeDatabase(settings.database)} yet.`);
  if (!link) print(stdout, `Staff desk: ${context.publicUrl}/desk`);
  if (!settings.smtp) print(stdout, 'SMTP_URL is not set, so mail is saved as files and listed here.');
  for (const business of businesses) {
    const reason = whyNoVideo(context, business);
    if (reason) print(stdout, `${business.code}: ${reason}`);
  }
  if (link)
    print(
      stdout,
      '',
      `Open this link to become the first admin. It works once, within ${INVITATION_DAYS} days:`,
      link,
      '',
    );
}

export function serveCommand(program: Command, shell: Shell): void {
  const { stdout } = shell;
  program
    .command('serve')
    .description('serve the clinic, or print a link that sets one up')
    .addHelpText('after', HELP)
    .action(async () => {
      const settings = readSettings(givenEnvironment(shell));
      const server = await startServer({
        settings,
        // The subject holds the sign-in code, which whoever is trying the widget is waiting for.
        onMailSaved: (file, { subject }) => print(stdout, `Mail: ${subject} (${relative('.', file)})`),
      });
      const forgetPort = notePort(settings, server.url);
      const stopped = shell.stopSignal();
      if ('failure' in server) {
        print(
          stdout,
          `Listening on ${server.url}`,
          `${FIRST} did not start, and waits for a restart. The log says why.`,
        );
      } else await greet(shell, server);
      if (server.others > 0)
        print(stdout, `Also serving ${counted(server.others, 'organization')}: see \`wellness org list\`.`);
      await stopped;
      forgetPort();
      await server.close();
    });
}
