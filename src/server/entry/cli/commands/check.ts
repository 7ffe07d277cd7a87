import type { Command } from 'commander';
import type { CheckResult } from '../../../../domain/checks';
import { businessChecks, serverChecks } from '../../../office/checks/run-checks';
import { counted } from '../../../platform/phrases';
import { SetupError } from '../../../platform/setup-error';
import { checkLine } from '../check-lines';
import { withClinic } from '../settings-file';
import { print, type Shell } from '../shell';

const HELP = `
It checks the settings in force, and books and charges nothing.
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
      let failures = 0;
      async function report(checks: AsyncIterable<CheckResult>, business?: string) {
        for await (const result of checks) {
          print(shell.stdout, checkLine(result, business));
          if (result.verdict === 'fail') failures += 1;
        }
      }
      await withClinic(shell, async (context) => {
        const { businesses } = await context.catalogs.current();
        await report(serverChecks(context, mailTo ? { to: mailTo, from: businesses } : undefined));
        for (const business of businesses) await report(businessChecks(context, business), business.code);
      });
      if (failures > 0) throw new SetupError(`${counted(failures, 'check')} failed.`);
    });
}
