import type { Command } from 'commander';
import { counted } from '../../../platform/phrases';
import { SetupError } from '../../../platform/setup-error';
import { addOrganization } from '../../organizations/manage';
import { restore } from '../../setup/backup/restore';
import { environmentOf } from '../settings-file';
import { print, type Shell } from '../shell';

const HELP = `
It needs the secret of the server that made the backup, and never overwrites a
database that is in use. Either kind of database takes the other's backup.

To change the secret, give the backup's as WELLNESS_OLD_SECRET. Every record is
then encrypted again under WELLNESS_SECRET, or under one that is made in DATA_DIR.

With --org, it puts a removed organization back as it was, and serves it again.

Examples:
  WELLNESS_SECRET=... DATA_DIR=restored wellness restore clinic.backup
  WELLNESS_SECRET=... DATABASE_URL=postgres://... wellness restore clinic.backup
  WELLNESS_OLD_SECRET=... DATA_DIR=renewed wellness restore clinic.backup`;

export function printRestored(
  shell: Shell,
  { count, takenAt, newSecret, strangers, takesCards }: Awaited<ReturnType<typeof restore>>,
  advice = 'Stop the old server before you start this one, or both will send reminders and charge cards.',
): void {
  print(
    shell.stderr,
    ...strangers.map((table) => `Left out the table ${table}, which is not this server's.`),
  );
  print(
    shell.stdout,
    `Restored ${counted(count, 'row')}, as of ${new Date(takenAt).toUTCString()}.`,
    ...(newSecret
      ? [`They now open only with ${newSecret}. Keep a copy of that, and make a new backup.`]
      : []),
    ...(takesCards
      ? [
          'Its card payments wait until the server has compared them with the gateway. An admin then resolves what differs, under Action items at the desk.',
        ]
      : []),
    advice,
  );
}

/** Into a new database, which takes the name and the host. What was there stays, under another name. */
async function restoreOrganization(shell: Shell, former: NonNullable<Shell['organization']>, file: string) {
  const { name, host, estate } = former;
  if (!former.removedAt) {
    throw new SetupError(
      `Nothing was restored, because ${name} is in use. Stop serving it first, with \`wellness org remove ${name}\`.`,
    );
  }
  const keys = estate.registry.keysOf(former);
  const { formerName, filled } = await addOrganization(estate, { name, host, keys, former }, (own) =>
    restore(own, file),
  );
  printRestored(shell, filled, `${name} is served again. What it held before is kept as ${formerName}.`);
}

export function restoreCommand(program: Command, shell: Shell): void {
  program
    .command('restore')
    .description('fill an empty database from a backup, also to move to PostgreSQL or change the secret')
    .argument('<file>', 'a file from `wellness backup`')
    .addHelpText('after', HELP)
    .action(async (file: string) => {
      if (shell.organization) return restoreOrganization(shell, shell.organization, file);
      printRestored(shell, await restore(environmentOf(shell), file));
    });
}
