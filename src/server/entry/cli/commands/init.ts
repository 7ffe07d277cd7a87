import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { paths } from '../../../../contract/paths';
import { businessFileSchema } from '../../../platform/catalog/json-schema';
import { peekAtSettings } from '../../../platform/context/settings';
import { SetupError } from '../../../platform/setup-error';
import { askBasics } from '../../setup/init/questions';
import { codeOf, placeholders, starterFile } from '../../setup/init/starter-file';
import { publicUrlOf } from '../../setup/installation';
import { environmentOf } from '../settings-file';
import { print, type Shell } from '../shell';

const SCHEMA_FILE = 'clinic.schema.json';

const HELP = `
At a terminal it asks for the clinic's name and address. Elsewhere it asks
nothing, and fills in examples. Either way the file works as it is. Beside it
goes ${SCHEMA_FILE}, with which editors complete and check the settings.`;

const nextSteps = (file: string, url: string, code: string) => `Wrote ${file} and ${SCHEMA_FILE}.

Put your own services, providers and hours in ${file}, then run:

  wellness apply ${file}
  wellness serve

Clients can then book at ${url}${paths.business(code)}. To have them book on your
own site, list it under allowedOrigins in ${file}, and paste this into it:

  <script src="${url}/embed/wellness.js?code=${code}" async></script>
  <style>wellness-booking:not(:defined){display:block;height:640px}</style>
  <wellness-booking code="${code}" api="${url}" routing="hash"></wellness-booking>`;

export function initCommand(program: Command, shell: Shell): void {
  const { stdin, stdout } = shell;
  program
    .command('init')
    .description('write a business file to start from')
    .argument('[file]', 'where to write it', 'clinic.yaml')
    .option('-y, --yes', 'ask nothing, even at a terminal')
    .option('--schema-only', `write only ${SCHEMA_FILE}, as after an upgrade`)
    .addHelpText('after', HELP)
    .action(async (file: string, { yes, schemaOnly }: { yes?: boolean; schemaOnly?: boolean }) => {
      const writeSchema = () =>
        writeFileSync(join(dirname(file), SCHEMA_FILE), `${JSON.stringify(businessFileSchema(), null, 2)}\n`);
      if (schemaOnly) {
        writeSchema();
        return print(stdout, `Wrote ${SCHEMA_FILE}.`);
      }

      if (existsSync(file)) throw new SetupError(`${file} exists already. Edit it, or name another file.`);
      const url = publicUrlOf(peekAtSettings(environmentOf(shell)));
      const basics = stdin.isTTY && stdout.isTTY && !yes ? await askBasics(stdin, stdout) : placeholders;
      writeSchema();
      writeFileSync(file, starterFile(basics, SCHEMA_FILE), { flag: 'wx' });
      print(stdout, nextSteps(file, url, codeOf(basics)));
    });
}
