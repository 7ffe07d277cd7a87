import { Argument, type Command } from 'commander';
import { exportCsv } from '../../setup/export/export-csv';
import { type SheetName, sheets } from '../../setup/export/sheets';
import { installedSettings, withContext } from '../../setup/installation';
import { environmentOf } from '../settings-file';
import type { Shell } from '../shell';

const HELP = `
Times are the clinic's own, and amounts are in dollars. Text that a spreadsheet
would run or change, such as =A1 or 02134, gets an apostrophe before it.

Example:
  wellness export bookings > bookings.csv`;

export function exportCommand(program: Command, shell: Shell): void {
  program
    .command('export')
    .description(
      'write services, clients, bookings, consultations, programs, payments, commission or payouts as CSV to standard output',
    )
    .addArgument(new Argument('<kind>', 'what to write').choices(Object.keys(sheets)))
    .option('--business <code>', 'only this business, and the clients who have booked with it')
    .addHelpText('after', HELP)
    .action(async (kind: SheetName, { business }: { business?: string }) => {
      const settings = await installedSettings(environmentOf(shell));
      await withContext({ settings }, (context) => exportCsv(context, kind, business, shell.stdout));
    });
}
