import type { Command } from 'commander';
import { demoSettings } from '../../demo/demo-settings';
import { startDemo } from '../../demo/start-demo';
import { print, type Shell } from '../shell';

const HELP = `
It takes the settings of \`wellness serve\`, from the environment only. Its
bookings are kept between runs in DATA_DIR, by default ./data/demo.

Example:
  PORT=4000 wellness demo`;

export function demoCommand(program: Command, shell: Shell): void {
  program
    .command('demo')
    .description('serve a fictional clinic, with sandbox cards and an outbox page')
    .addHelpText('after', HELP)
    .action(async () => {
      const settings = await demoSettings(shell.environment);
      const server = await startDemo({ settings, sampleDay: true });
      const stopped = shell.stopSignal();
      print(shell.stdout, `The demo clinic is open at ${server.context.publicUrl}/demo`);
      print(shell.stdout, `Its staff desk is at ${server.context.publicUrl}/desk`);
      if (server.url !== server.context.publicUrl) print(shell.stdout, `Listening on ${server.url}`);
      await stopped;
      await server.close();
    });
}
