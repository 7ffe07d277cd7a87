import type { Command } from 'commander';
import { counted } from '../../../platform/phrases';
import { SetupError } from '../../../platform/setup-error';
import { runChecks } from '../../setup/check/run-checks';
import { installedSettings, withContext } from '../../setup/installation';
import { environmentOf } from '../settings-file';
import { print, type Shell } from '../shell';

const HELP = `
It checks the business file that was last applied, and books and charges nothing.
Each line is ok, a note or a FAIL with its fix. Any FAIL makes the exit code 1.

Example:
  wellness check --mail-to you@example.com`;

export function checkCommand(program: Command, shell: Shell): void {
  program
    .command('check')
    .description('try mail, the public address and the gateway, and say why a service has no times')
    .option('--mail-to <address>', 'also send a test mail there')
    .addHelpText('after', HELP)
    .action(async ({ mailTo }: { mailTo?: string }) => {
      const settings = await installedSettings(environmentOf(shell));
      let failures = 0;
      await withContext({ settings }, async (context) => {
        for await (const { verdict, text } of runChecks(context, settings, mailTo)) {
          print(shell.stdout, `${verdict.padEnd(5)} ${text}`);
          if (verdict === 'FAIL') failures += 1;
        }
      });
      if (failures > 0) throw new SetupError(`${counted(failures, 'check')} failed.`);
    });
}
