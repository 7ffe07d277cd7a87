import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import * as v from 'valibot';
import type { Counts, ImportChoices } from '../../../../contract/desk/imports';
import { type Business, businessFile, type Catalog } from '../../../../domain/catalog/business-file';
import { appointmentImporter } from '../../../office/imports/appointments/import-appointments';
import { chosenHeadings } from '../../../office/imports/columns';
import { minutesIn } from '../../../office/imports/duration';
import { clientImporter } from '../../../office/imports/import-clients';
import { giftCardImporter } from '../../../office/imports/import-gift-cards';
import { packageImporter } from '../../../office/imports/import-packages';
import { type NewService, serviceImporter } from '../../../office/imports/import-services';
import { type Destination, type Importer, runImport } from '../../../office/imports/importer';
import { joinPrice } from '../../../office/imports/price-tags';
import { serviceFileImporter } from '../../../office/imports/services-into-file';
import { readBusinessFile } from '../../../platform/catalog/read-business-file';
import { counted } from '../../../platform/phrases';
import { readFileBytes } from '../../../platform/read-text';
import { SetupError } from '../../../platform/setup-error';
import { type AnswerFlags, withAnswers } from '../import-questions';
import { printReport, progressFor } from '../reporter';
import { withClinic } from '../settings-file';
import { print, type Shell } from '../shell';

const DEFAULT_FILE = 'clinic.yaml';

interface Flags extends AnswerFlags, Omit<ImportChoices, 'columns'> {
  column?: string[];
  business?: string;
  dryRun?: boolean;
}

const helpFor = ({ layout }: { layout: { headings: object } }, needs: string, example: string) => `
Fields: ${Object.keys(layout.headings)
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

const repeated = (flag: string, others: string[] = []) => [...others, flag];

const csvCommand = (parent: Command, name: string) =>
  parent
    .command(name)
    .argument('<file>', 'a CSV file')
    .option('--dry-run', 'read and report, and change nothing')
    .option('--column <field=heading>', 'the column that holds a field; may be repeated', repeated)
    .option('--skip-bad-rows', 'list the rows that have a mistake, and import the others')
    .option('--encoding <name>', "the file's encoding, if it is not recognized", knownEncoding);

const added = (count: number, noun: string, dryRun: boolean | undefined) =>
  `${dryRun ? 'Dry run: would add' : 'Added'} ${counted(count, noun)}`;

const decimalOption = () =>
  new Option('--decimal <mark>', 'what comes before the cents').choices(['point', 'comma']);
const durationUnitOption = () =>
  new Option('--duration-unit <unit>', 'the unit of a bare number').choices(Object.keys(minutesIn));
const dateOrderOption = () =>
  new Option('--date-order <order>', 'how to read 03/04/1990').choices(['mdy', 'dmy']);

function summary(
  { added: count, dependents, known, leftOut }: Counts,
  noun: string,
  { dryRun }: Flags,
): string {
  const others = dependents ? ` and ${counted(dependents, 'dependent')}` : '';
  return `${added(count, noun, dryRun)}${others}; ${known.toLocaleString('en-US')} there already; ${counted(leftOut, 'row')} left out.`;
}

function chooseBusiness({ businesses }: Catalog, code: string | undefined): Business {
  const [only, ...others] = businesses.filter((each) => each.code === (code ?? each.code));
  if (only && others.length === 0) return only;
  const codes = businesses.map((each) => each.code).join(', ');
  throw new SetupError(
    code
      ? `There is no business "${code}". Use one of: ${codes}.`
      : `Say which business this is for, with --business and one of: ${codes}.`,
  );
}

async function importFile<Field extends string, To>(
  shell: Shell,
  importer: Importer<Field, To>,
  to: To,
  file: string,
  flags: Flags,
): Promise<Counts> {
  const bytes = readFileBytes(file);
  const columns = chosenHeadings(importer.layout, flags.column ?? []);
  const { report, refusal } = await withAnswers(shell, flags, (given) =>
    runImport(importer, to, {
      bytes,
      choices: { ...flags, columns, ...given },
      dryRun: flags.dryRun ?? false,
      onProgress: progressFor(shell),
    }),
  );
  return printReport(shell, file, report, flags.skipBadRows ?? false, refusal);
}

/** Runs `work` on the installed clinic's business. With `orFirst`, one of several need not be named. */
function atClinic<T>(
  shell: Shell,
  code: string | undefined,
  work: (to: Destination) => Promise<T>,
  orFirst = false,
): Promise<T> {
  return withClinic(shell, async (context) => {
    const catalog = await context.catalogs.current();
    const business = chooseBusiness(catalog, code ?? (orFirst ? catalog.businesses[0]?.code : undefined));
    return work({ context, business, desk: null });
  });
}

/** The action of a command that imports into one business, and says how many of `noun` it added. */
const importing =
  <Field extends string>(shell: Shell, importer: Importer<Field, Destination>, noun: string) =>
  async (file: string, flags: Flags) => {
    const counts = await atClinic(shell, flags.business, (to) =>
      importFile(shell, importer, to, file, flags),
    );
    print(shell.stdout, summary(counts, noun, flags));
  };

function servicesCommand(parent: Command, shell: Shell): void {
  function onAdded(services: NewService[]) {
    for (const { key, name, duration, price, callOutPrice, ...terms } of services)
      print(
        shell.stdout,
        `+ ${key}: ${name}, ${duration} min, ${joinPrice({ ...terms, amount: (price ?? callOutPrice ?? 0).toFixed(2) })}`,
      );
  }

  csvCommand(parent, 'services')
    .description('add a price list to the business file or, with none, to the settings in force')
    .option('--into <file>', `the business file (default: ${DEFAULT_FILE}, if there is one)`)
    .option('--business <code>', 'which business, if there are several')
    .addOption(decimalOption())
    .addOption(durationUnitOption())
    .addHelpText(
      'after',
      helpFor(
        serviceImporter,
        'It needs name, duration and a price.',
        'wellness import services prices.csv --column "price=Our fee"',
      ),
    )
    .action(async (file: string, flags: Flags & { into?: string }) => {
      const into = flags.into ?? (existsSync(DEFAULT_FILE) ? DEFAULT_FILE : undefined);
      function intoFile(into: string) {
        const catalog = v.parse(businessFile, readBusinessFile(into).document);
        const business = chooseBusiness(catalog, flags.business);
        return importFile(
          shell,
          serviceFileImporter,
          { into, business, at: catalog.businesses.indexOf(business), onAdded },
          file,
          flags,
        );
      }
      const counts = await (into
        ? intoFile(into)
        : atClinic(shell, flags.business, (to) =>
            importFile(shell, serviceImporter, { ...to, onAdded }, file, flags),
          ));
      print(
        shell.stdout,
        `${added(counts.added, 'service', flags.dryRun)} to ${into ?? 'the settings in force'}; ${counts.known} there already.`,
      );
      if (into && counts.added > 0 && !flags.dryRun)
        print(shell.stdout, `Look it over, then run: wellness apply ${into}`);
    });
}

function clientsCommand(parent: Command, shell: Shell): void {
  csvCommand(parent, 'clients')
    .description('open an account for each client, and mail nobody')
    .option('--business <code>', 'whose clients they are (default: those of every business)')
    .addOption(dateOrderOption())
    .addHelpText(
      'after',
      helpFor(clientImporter, 'It needs a name.', 'wellness import clients clients.csv --date-order mdy'),
    )
    .action(async (file: string, flags: Flags) => {
      const run = (to: Destination) =>
        importFile(shell, clientImporter, { ...to, everyBusiness: !flags.business }, file, flags);
      print(shell.stdout, summary(await atClinic(shell, flags.business, run, true), 'client', flags));
    });
}

function appointmentsCommand(parent: Command, shell: Shell): void {
  csvCommand(parent, 'appointments')
    .description('book the visits that are still to come, and mail nobody')
    .option('--business <code>', 'which business, if there are several')
    .option('--service <name=key>', 'the service that a name in the file means; may be repeated', repeated)
    .option('--provider <name=key>', 'the same for a provider', repeated)
    .option('--place <name=key>', 'the same for a place', repeated)
    .option('--zone <name=clock>', 'whose clock the times beside a time zone are on: place or file', repeated)
    .addOption(dateOrderOption())
    .addOption(decimalOption())
    .addOption(durationUnitOption())
    .addHelpText(
      'after',
      helpFor(
        appointmentImporter,
        'It needs a start, a name and a service.',
        'wellness import appointments visits.csv --service "Myers 45=myers-cocktail"',
      ),
    )
    .action(importing(shell, appointmentImporter, 'appointment'));
}

function giftCardsCommand(parent: Command, shell: Shell): void {
  csvCommand(parent, 'gift-cards')
    .description('carry over gift card balances, under their own codes')
    .option('--business <code>', 'which business, if there are several')
    .addOption(decimalOption())
    .addOption(dateOrderOption())
    .addHelpText(
      'after',
      helpFor(
        giftCardImporter,
        'It needs code and balance.',
        'wellness import gift-cards cards.csv --column "balance=Left"',
      ),
    )
    .action(importing(shell, giftCardImporter, 'gift card'));
}

function packagesCommand(parent: Command, shell: Shell): void {
  csvCommand(parent, 'packages')
    .description("carry over what is left of clients' packages")
    .option('--business <code>', 'which business, if there are several')
    .option('--service <name=key>', 'the service that a name in the file means; may be repeated', repeated)
    .addOption(decimalOption())
    .addOption(dateOrderOption())
    .addHelpText(
      'after',
      helpFor(
        packageImporter,
        'It needs name, service and left.',
        'wellness import packages series.csv --service "Laser x6=laser"',
      ),
    )
    .action(importing(shell, packageImporter, 'package balance'));
}

export function importCommand(program: Command, shell: Shell): void {
  const parent = program.command('import').description("bring in another system's CSV files");
  servicesCommand(parent, shell);
  clientsCommand(parent, shell);
  appointmentsCommand(parent, shell);
  giftCardsCommand(parent, shell);
  packagesCommand(parent, shell);
}
