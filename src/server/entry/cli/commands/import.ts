import { type Command, InvalidArgumentError, Option } from 'commander';
import { clientLayout } from '../../../office/imports/client-row';
import { minutesIn } from '../../../office/imports/duration';
import { type ClientOptions, importClients } from '../../../office/imports/import-clients';
import { type Destination, importServices } from '../../../office/imports/import-services';
import { type ServiceOptions, serviceLayout } from '../../../office/imports/service-rows';
import { counted } from '../../../platform/phrases';
import { installedSettings, withContext } from '../../setup/installation';
import { reporterFor } from '../reporter';
import { environmentOf } from '../settings-file';
import { print, type Shell } from '../shell';

const helpFor = (headings: object, needs: string, example: string) => `
Fields: ${Object.keys(headings)
  .join(', ')
  .replace(/(.{60,}?) /g, '$1\n  ')}.
${needs} Usual headings, separators and encodings are
recognized. A mistake is reported with its line, and nothing is imported.
Importing the same file again adds nothing.

Example:
  ${example}`;

function knownEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError('Use a name such as utf-8, windows-1252, macintosh or shift_jis.');
  }
}

const csvCommand = (parent: Command, name: string) =>
  parent
    .command(name)
    .argument('<file>', 'a CSV file')
    .option('--dry-run', 'read and report, and change nothing')
    .option(
      '--column <field=heading>',
      'the column that holds a field; may be repeated',
      (flag, others: string[] = []) => [...others, flag],
    )
    .option('--encoding <name>', "the file's encoding, if it is not recognized", knownEncoding);

const added = (count: number, noun: string, dryRun: boolean | undefined) =>
  `${dryRun ? 'Dry run: would add' : 'Added'} ${counted(count, noun)}`;

function servicesCommand(parent: Command, shell: Shell): void {
  csvCommand(parent, 'services')
    .description('add a price list to the business file')
    .option('--into <file>', 'the business file', 'clinic.yaml')
    .option('--business <code>', 'which business, if the file has several')
    .addOption(new Option('--decimal <mark>', 'what comes before the cents').choices(['point', 'comma']))
    .addOption(
      new Option('--duration-unit <unit>', 'the unit of a bare number').choices(Object.keys(minutesIn)),
    )
    .addHelpText(
      'after',
      helpFor(
        serviceLayout.headings,
        'It needs name, duration and a price.',
        'wellness import services prices.csv --column "price=Our fee"',
      ),
    )
    .action(async (file: string, options: ServiceOptions & Destination) => {
      const result = await importServices(file, options, reporterFor(shell));
      for (const { key, name, duration, price, callOutPrice } of result.added) {
        print(shell.stdout, `+ ${key}: ${name}, ${duration} min, ${(price ?? callOutPrice)?.toFixed(2)}`);
      }
      const count = result.added.length;
      print(
        shell.stdout,
        `${added(count, 'service', options.dryRun)} to ${options.into}; ${result.known} there already.`,
      );
      if (count > 0 && !options.dryRun)
        print(shell.stdout, `Look it over, then run: wellness apply ${options.into}`);
    });
}

function clientsCommand(parent: Command, shell: Shell): void {
  csvCommand(parent, 'clients')
    .description('open an account for each client, and mail nobody')
    .option('--business <code>', 'whose clients they are (default: those of every business)')
    .addOption(new Option('--date-order <order>', 'how to read 03/04/1990').choices(['mdy', 'dmy']))
    .option('--skip-bad-rows', 'list the rows that have a mistake, and import the others')
    .addHelpText(
      'after',
      helpFor(
        clientLayout.headings,
        'It needs email and a name.',
        'wellness import clients clients.csv --date-order mdy',
      ),
    )
    .action(async (file: string, options: ClientOptions) => {
      const settings = await installedSettings(environmentOf(shell));
      const result = await withContext({ settings }, (context) =>
        importClients(context, file, options, reporterFor(shell)),
      );
      const [known, leftOut] = [result.known.toLocaleString('en-US'), counted(result.leftOut, 'row')];
      const dependents = result.dependents > 0 ? ` and ${counted(result.dependents, 'dependent')}` : '';
      print(
        shell.stdout,
        `${added(result.added, 'client', options.dryRun)}${dependents}; ${known} there already; ${leftOut} left out.`,
      );
    });
}

export function importCommand(program: Command, shell: Shell): void {
  const parent = program.command('import').description('bring in services or clients from a CSV file');
  servicesCommand(parent, shell);
  clientsCommand(parent, shell);
}
