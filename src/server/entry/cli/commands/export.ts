import { Argument, type Command } from 'commander';
import { stringify } from 'yaml';
import { readRevision } from '../../../platform/db/catalogs';
import { SetupError } from '../../../platform/setup-error';
import { exportCsv } from '../../setup/export/export-csv';
import { type SheetName, sheets } from '../../setup/export/sheets';
import { withClinic } from '../settings-file';
import type { Shell } from '../shell';

const HELP = `
Times are the clinic's own, and amounts are in dollars. Text that a spreadsheet
would run or change, such as =A1 or 02134, gets an apostrophe before it.
\`business\` writes the settings in force as a business file, in YAML. Its pictures
and the keys that were entered at the desk stay in the database.

Example:
  wellness export bookings > bookings.csv`;

export function exportCommand(program: Command, shell: Shell): void {
  program
    .command('export')
    .description('write records as CSV, or the business file, to standard output')
    .addArgument(new Argument('<kind>', 'what to write').choices([...Object.keys(sheets), 'business']))
    .option('--business <code>', 'only this business, and the clients who have booked with it')
    .addHelpText('after', HELP)
    .action(async (kind: SheetName | 'business', { business }: { business?: string }) => {
      await withClinic(shell, async (context) => {
        if (kind !== 'business') return exportCsv(context, kind, business, shell.stdout);
        if (business) throw new SetupError('A business file has every business, so leave out --business.');
        const { revision, document } = (await readRevision(context)) ?? {};
        shell.stdout.write(stringify({ format: 1, revision, ...document }, { lineWidth: 0, version: '1.1' }));
      });
    });
}
