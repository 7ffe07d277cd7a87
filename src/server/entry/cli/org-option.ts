import type { Command } from 'commander';
import { SetupError } from '../../platform/setup-error';
import { withOrganization, workIn } from '../organizations/manage';
import { FIRST } from '../organizations/registry';
import { environmentOf } from './settings-file';
import type { Shell } from './shell';

const FOR_THE_SERVER: Record<string, string> = {
  serve: '`wellness serve` serves every organization, so leave out --org.',
  demo: 'The demo has no organizations, so leave out --org.',
  org: '`wellness org` takes the name itself, so leave out --org.',
};

/**
 * Gives every command `--org`, by swapping the environment that it reads. What it returns is to be called when the
 * command has ended, well or not.
 */
export function addOrgOption(program: Command, shell: Shell): () => Promise<void> {
  let finish = async () => {};
  program
    .option('--org <name>', `the organization to work on; default: ${FIRST}`)
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', async () => {
      const { org: name } = program.opts<{ org?: string }>();
      if (name === undefined) return;
      const refusal = FOR_THE_SERVER[program.args[0] ?? ''];
      if (refusal) throw new SetupError(refusal);
      if (name === FIRST) return;

      // A hook cannot wrap the command, so the organization is held open until `finish` lets it go.
      await new Promise<void>((entered, failed) => {
        const left = withOrganization(environmentOf(shell), name, (organization, estate) =>
          workIn(
            estate,
            organization,
            (environment) =>
              new Promise<void>((leave) => {
                shell.organization = { ...organization, estate, environment };
                finish = () => {
                  leave();
                  return left;
                };
                entered();
              }),
          ),
        );
        left.catch(failed);
      });
    });
  return () => finish();
}
