import type { Command } from 'commander';
import * as v from 'valibot';
import { keyName } from '../../../../contract/desk/api-keys';
import { keyRoles } from '../../../../domain/permissions';
import { addKey, everyKey, type KeyRow, removeKey } from '../../../clinic/api-keys/keys';
import { appointmentOf } from '../../../clinic/staff/members';
import { type Context, inTransaction, type Work } from '../../../platform/context/context';
import { SetupError } from '../../../platform/setup-error';
import { businessesNamed } from '../../setup/staff';
import { withClinic } from '../settings-file';
import { print, type Shell } from '../shell';
import { each } from './user';

const HELP = `
Roles:
  receptionist  reads the schedule and the clients, and books, moves and cancels
  admin         the same, with refunds, reports, settings and the audit log

It prints the key and nothing else, once. Send it as "Authorization: Bearer KEY".

Example:
  KEY=$(wellness key add "Our CRM" --role receptionist)`;

async function add(context: Context, typedName: string, options: { role: string; business?: string[] }) {
  const { success, output } = v.safeParse(keyName, typedName);
  if (!success) throw new SetupError('Give the key a name of 1 to 100 characters. It goes in the audit log.');
  const role = keyRoles.find((each) => each === options.role);
  if (!role) throw new SetupError(`A key's role is ${keyRoles.join(' or ')}. A key is never a clinician.`);
  const named = businessesNamed(await context.catalogs.current(), options.business, 'it works');
  const grant = { name: output, role, businesses: named && [...new Set(named.map(({ code }) => code))] };
  const key = await inTransaction(context, { setup: true }, (work) => addKey(work, grant, null));
  if (!key)
    throw new SetupError(`There is already a key named "${output}". Remove it, or choose another name.`);
  return key;
}

function describe(key: KeyRow): string {
  const { name, roles, businesses } = appointmentOf(key);
  const used =
    key.usedAt === null ? 'never used' : `last used ${new Date(key.usedAt).toISOString().slice(0, 16)}Z`;
  return `${name}: ${roles.join()} at ${businesses?.join(', ') ?? 'every business'}; ends in ${key.ending}; ${used}`;
}

async function remove(work: Work, name: string): Promise<void> {
  const key = (await everyKey(work)).find((each) => each.name === name.trim());
  if (!key) throw new SetupError(`There is no key named "${name}". See \`wellness key list\`.`);
  await removeKey(work, key);
}

export function keyCommand(program: Command, shell: Shell): void {
  const key = program.command('key').description('add, list and remove the API keys of other software');

  key
    .command('add')
    .description('make a key, and print it')
    .argument('<name>', 'what will use it, as the audit log will show')
    .requiredOption('--role <role>', keyRoles.join(' or '))
    .option('--business <code>', 'where it works; repeat it for more, or write all', each)
    .addHelpText('after', HELP)
    .action((name: string, options) =>
      withClinic(shell, async (context) => print(shell.stdout, await add(context, name, options))),
    );

  key
    .command('list')
    .description('list the keys, with their roles and businesses')
    .action(() =>
      withClinic(shell, async (context) => {
        const lines = (await everyKey(context)).map(describe);
        print(shell.stdout, lines.join('\n') || 'There is no key yet. See `wellness key add --help`.');
      }),
    );

  key
    .command('remove')
    .description('stop a key at once; the audit log keeps its name')
    .argument('<name>', 'its name')
    .action((name: string) =>
      withClinic(shell, async (context) => {
        await inTransaction(context, { setup: true }, (work) => remove(work, name));
        print(shell.stdout, `Removed the key "${name}".`);
      }),
    );
}
