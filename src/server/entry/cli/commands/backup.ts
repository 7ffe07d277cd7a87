import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { whereSecretIs } from '../../../platform/context/settings';
import { counted } from '../../../platform/phrases';
import { SetupError } from '../../../platform/setup-error';
import { backUp } from '../../setup/backup/back-up';
import { installedSettings } from '../../setup/installation';
import { environmentOf } from '../settings-file';
import { print, type Shell } from '../shell';

const HELP = `
The file holds the whole database as it stood at one moment, so the server can
keep running. It is encrypted under the secret, which it does not hold.

Example:
  wellness backup "$(date +%F).backup"`;

export function backupCommand(program: Command, shell: Shell): void {
  program
    .command('backup')
    .description('save everything in one encrypted file')
    .argument('<file>', 'where to write it')
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', HELP)
    .action(async (file: string, { force }: { force?: boolean }) => {
      if (existsSync(file) && !force)
        throw new SetupError(`${file} exists already. Name another, or add --force.`);
      if (!existsSync(dirname(file)))
        throw new SetupError(`There is no folder ${dirname(file)}. Make it first.`);
      const settings = await installedSettings(environmentOf(shell));
      print(
        shell.stdout,
        `Saved ${counted(await backUp(settings, file), 'row')} in ${file}.`,
        `It opens only with ${whereSecretIs(settings)}. Keep a copy of that somewhere else.`,
      );
    });
}
