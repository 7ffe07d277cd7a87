import type { Command } from 'commander';
import { readBusinessFile } from '../../../platform/catalog/read-business-file';
import { counted } from '../../../platform/phrases';
import type { ApplyOptions } from '../../setup/apply/apply-file';
import { applyFile } from '../../setup/apply/apply-file';
import { environmentOf } from '../settings-file';
import { print, type Shell } from '../shell';

const HELP = `
It lists what is added (+), removed (-) and changed (~), and applies all of it or
none. A running server follows at once. Bookings keep their time, price and
policy; a file that drops what an open booking needs is refused. So is one that
would undo a change made at the desk.

Example:
  wellness apply clinic.yaml --dry-run`;

export function applyCommand(program: Command, shell: Shell): void {
  program
    .command('apply')
    .description('check a business file and put it in force')
    .argument('<file>', 'the business file, such as clinic.yaml')
    .option('--dry-run', 'show what would change, and change nothing')
    .option('--overwrite', 'undo changes made at the desk, where the file lacks them')
    .addHelpText('after', HELP)
    .action(async (file: string, options: ApplyOptions) => {
      const { changes, warnings } = await applyFile(environmentOf(shell), readBusinessFile(file), options);
      const count = counted(changes.count, 'change');
      const outcome = options.dryRun ? `Dry run: ${count}, not applied.` : `Applied ${count}.`;
      print(shell.stdout, ...changes.lines, changes.count > 0 ? outcome : `${file} is in force already.`);
      print(shell.stderr, ...warnings);
    });
}
