import type { Command } from 'commander';
import { offerFirstAdmin } from '../../../clinic/staff/first-admin';
import { INVITATION_DAYS } from '../../../clinic/staff/members';
import { readBusinessFile } from '../../../platform/catalog/read-business-file';
import {
  type Environment,
  makeSecret,
  peekAtSettings,
  readSettings,
} from '../../../platform/context/settings';
import { SetupError } from '../../../platform/setup-error';
import { addressOf } from '../../organizations/environment';
import {
  assignmentsIn,
  checkedHost,
  checkedName,
  checkedVariables,
  envLine,
  variablesIn,
} from '../../organizations/given';
import {
  addOrganization,
  changeOrganization,
  type Estate,
  eraseOrganization,
  withEstate,
  withOrganization,
  workIn,
} from '../../organizations/manage';
import { FIRST, type Organization } from '../../organizations/registry';
import { applyFile } from '../../setup/apply/apply-file';
import { restore } from '../../setup/backup/restore';
import { occupantOf, withDatabase } from '../../setup/connect';
import { publicUrlOf, withContext } from '../../setup/installation';
import { requireOwnSecret } from '../../setup/secret-check';
import { environmentOf } from '../settings-file';
import { print, type Shell } from '../shell';
import { printRestored } from './restore';

const HELP = `
Each has its own database, key, staff, clients and variables, and answers at its
own host. The server's own is called ${FIRST}. Other commands work on ${FIRST}, unless
they are given --org. A running server follows every change at once.

Examples:
  wellness org add lotus --host book.lotus.example --from template.yaml
  wellness org set lotus MAIL_FROM=hello@lotus.example
  wellness backup lotus.backup --org lotus`;

interface AddOptions {
  host: string;
  from?: string;
  variables?: string;
  restore?: string;
}

const firstAdminLink = (environment: Environment) =>
  withContext({ settings: readSettings(environment) }, offerFirstAdmin);

const invitation = (link: string) => [
  `Send this to its owner, who becomes its first admin. It works once, within ${INVITATION_DAYS} days:`,
  link,
];

function readVariables({ stderr }: Shell, file: string | undefined) {
  const read = variablesIn(file);
  if (read.leftOut.length > 0)
    print(stderr, `Left out what only a server can set: ${read.leftOut.join(', ')}.`);
  return read;
}

async function add(shell: Shell, written: string, options: AddOptions): Promise<void> {
  const [name, host] = [checkedName(written), checkedHost(options.host)];
  const template = options.from && readBusinessFile(options.from);
  const { secret, oldSecret, variables } = readVariables(shell, options.variables);
  const { restore: backup } = options;
  if (backup && template) throw new SetupError('A backup has its own settings, so leave out --from.');
  if (backup && !secret && !oldSecret) {
    throw new SetupError(
      'A backup opens only with its key. Give that as WELLNESS_SECRET, in the file of --variables.',
    );
  }
  const keys = { secret: (backup && secret) || makeSecret(), variables: checkedVariables(variables) };
  const environment = environmentOf(shell);
  const occupant = await occupantOf(peekAtSettings(environment));
  if (occupant === 'demo') {
    throw new SetupError('The demo takes no organizations. Use another DATA_DIR or DATABASE_URL.');
  }

  async function addTo(estate: Estate) {
    // Its key is sealed under the secret, so under a mistyped one the server could never open it.
    if (occupant !== 'nobody')
      await withDatabase(estate.server, (first) => requireOwnSecret(first, estate.server.secret));
    const { filled } = await addOrganization(estate, { name, host, keys }, async (own) => {
      const restored = backup && (await restore({ ...own, WELLNESS_OLD_SECRET: oldSecret }, backup));
      if (template) await applyFile(own, template, {});
      return { restored, link: await firstAdminLink(own) };
    });
    print(shell.stdout, `Added ${name} at ${addressOf(estate.server, host)}`);
    if (filled.restored)
      printRestored(
        shell,
        filled.restored,
        'It is served from now on. Stop its old server, or both will send reminders and charge cards.',
      );
    if (filled.link) print(shell.stdout, ...invitation(filled.link));
    if ((await estate.registry.revision()) > 1) return;
    print(
      shell.stderr,
      `From now on a request's host picks its organization, so a proxy must pass on the Host header. ${FIRST} stays at ${publicUrlOf(estate.server)}.`,
    );
  }
  await withEstate(environment, addTo, { makes: true });
}

async function list(shell: Shell): Promise<void> {
  const environment = environmentOf(shell);
  const server = peekAtSettings(environment);
  const others = (await withEstate(environment, ({ registry }) => registry.list())) ?? [];
  const rows = [
    { name: FIRST, state: publicUrlOf(server) },
    ...others.map(({ name, host, removedAt }) => ({
      name,
      state:
        addressOf(server, host) +
        (removedAt ? `  removed ${new Date(removedAt).toISOString().slice(0, 10)}` : ''),
    })),
  ];
  const width = Math.max(...rows.map(({ name }) => name.length));
  print(shell.stdout, ...rows.map(({ name, state }) => `${name.padEnd(width)}  ${state}`));
}

export function orgCommand(program: Command, shell: Shell): void {
  const { stdout } = shell;
  const org = program
    .command('org')
    .description('serve several organizations that share nothing')
    .addHelpText('after', HELP);
  const command = (name: string, description: string) =>
    org.command(name).description(description).argument('<name>', 'what --org calls it, such as lotus');
  const on = (name: string, work: (organization: Organization, estate: Estate) => Promise<unknown>) =>
    withOrganization(environmentOf(shell), name, work);

  command('add', "add one, and print its owner's set-up link")
    .requiredOption('--host <host>', 'where it answers, such as book.lotus.example')
    .option('--from <file>', 'a business file to start from')
    .option('--variables <file>', 'its own variables, written as in wellness.env')
    .option('--restore <file>', 'a backup to start from, whose key is WELLNESS_SECRET in --variables')
    .action((name: string, options: AddOptions) => add(shell, name, options));

  org
    .command('list')
    .description('list them, with their addresses')
    .action(() => list(shell));

  command('link', 'print a new set-up link for its owner, in place of the last').action((name: string) =>
    on(name, (organization, estate) =>
      workIn(estate, organization, async (own) => {
        const link = await firstAdminLink(own);
        if (!link)
          throw new SetupError(`${name} has staff already. See \`wellness user add --org ${name}\`.`);
        print(stdout, ...invitation(link));
      }),
    ),
  );

  command('set', 'change its host or its variables')
    .argument('[variables...]', 'each as NAME=value; an empty value unsets it')
    .option('--variables <file>', 'read them from a file, which keeps keys out of the shell history')
    .option('--host <host>', 'where it answers from now on')
    .action((name: string, words: string[], options: Partial<AddOptions>) =>
      on(name, async (organization, estate) => {
        const given = { ...readVariables(shell, options.variables).variables, ...assignmentsIn(words) };
        const hasVariables = Object.keys(given).length > 0;
        if (!hasVariables && !options.host) throw new SetupError('Give a variable as NAME=value, or --host.');
        const { secret, variables } = estate.registry.keysOf(organization);
        const host = options.host ? checkedHost(options.host) : organization.host;
        const keys = estate.registry.seal({
          secret,
          variables: checkedVariables({ ...variables, ...given }),
        });
        await changeOrganization(estate, organization, { host, ...(hasVariables && { keys }) });
        print(stdout, `Changed ${name}, which is at ${addressOf(estate.server, host)}`);
      }),
    );

  command('variables', 'print its key and variables, as the wellness.env of a server of its own').action(
    (name: string) =>
      on(name, async (organization, { server, registry }) => {
        const { secret, variables } = registry.keysOf(organization);
        const all = {
          WELLNESS_SECRET: secret,
          PUBLIC_URL: addressOf(server, organization.host),
          ...variables,
        };
        print(stdout, ...Object.entries(all).map(([variable, value]) => envLine(variable, value)));
      }),
  );

  command('remove', 'stop serving it, and keep its data').action((name: string) =>
    on(name, async (organization, estate) => {
      await changeOrganization(estate, organization, { removedAt: organization.removedAt ?? Date.now() });
      print(
        stdout,
        `${name} is no longer served, and sends and charges nothing. Its data is kept.`,
        `\`wellness org resume ${name}\` undoes this, and \`wellness org erase ${name}\` deletes the data.`,
      );
    }),
  );

  command('resume', 'serve a removed one again').action((name: string) =>
    on(name, async (organization, estate) => {
      await changeOrganization(estate, organization, { removedAt: null });
      print(stdout, `${name} is served at ${addressOf(estate.server, organization.host)}`);
    }),
  );

  command('erase', "delete a removed one's data and key, for good")
    .option('--confirm <host>', 'its host, to show that you mean this one')
    .action((name: string, { confirm }: { confirm?: string }) =>
      on(name, async (organization, estate) => {
        if (organization.removedAt && confirm !== organization.host) {
          throw new SetupError(
            `This deletes every record of ${name}, and the key that opens its backups. To go on, add --confirm ${organization.host}`,
          );
        }
        await eraseOrganization(estate, organization);
        print(stdout, `Erased ${name}.`);
      }),
    );
}
