import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { packagePath } from '../../platform/package-root';
import { SetupError } from '../../platform/setup-error';
import { applyCommand } from './commands/apply';
import { backupCommand } from './commands/backup';
import { checkCommand } from './commands/check';
import { demoCommand } from './commands/demo';
import { eraseCommand } from './commands/erase';
import { exportCommand } from './commands/export';
import { importCommand } from './commands/import';
import { initCommand } from './commands/init';
import { keyCommand } from './commands/key';
import { openApiCommand } from './commands/openapi';
import { orgCommand } from './commands/org';
import { restoreCommand } from './commands/restore';
import { serveCommand } from './commands/serve';
import { userCommand } from './commands/user';
import { addOrgOption } from './org-option';
import { print, type Shell } from './shell';

/** In the order of `--help`. Each adds itself to the program, and throws a `SetupError` to fail. */
const commands: ((program: Command, shell: Shell) => void)[] = [
  initCommand,
  applyCommand,
  checkCommand,
  serveCommand,
  userCommand,
  keyCommand,
  importCommand,
  exportCommand,
  eraseCommand,
  backupCommand,
  restoreCommand,
  orgCommand,
  demoCommand,
  openApiCommand,
];

const HELP = `
To begin, run \`wellness serve\` in an empty folder, and open the link that it prints.
To begin from a file instead:
  wellness init && wellness apply clinic.yaml && wellness serve

Settings come from the environment, and from wellness.env in this folder:
see \`wellness serve --help\`.

Exit codes:
  0  done
  1  refused or failed, with the reason on standard error
  2  the command line was not understood`;

/** What to say of a failure that is no fault of the code, such as a full disk or a missing right. */
function explain(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof SetupError || 'syscall' in error) return error.message;
  const isFromDatabase = 'severity' in error || ('code' in error && String(error.code).startsWith('SQLITE_'));
  return isFromDatabase ? `The database refused: ${error.message}.` : undefined;
}

/** Runs one command line, and returns its exit code. */
export async function run(args: string[], given: Shell): Promise<number> {
  const shell = { ...given };
  const program = new Command('wellness')
    .description('The server behind the wellness-widget booking elements.')
    .version(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version)
    .addHelpText('after', HELP)
    .showHelpAfterError('Run it with --help to see what it takes.')
    .configureOutput({
      writeOut: (text) => shell.stdout.write(text),
      writeErr: (text) => shell.stderr.write(text),
    })
    .exitOverride();
  const leaveOrganization = addOrgOption(program, shell);
  for (const add of commands) add(program, shell);

  try {
    await program.parseAsync(args, { from: 'user' }).finally(leaveOrganization);
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const reason = explain(error);
    if (reason === undefined) throw error;
    print(shell.stderr, reason);
    return 1;
  }
}
