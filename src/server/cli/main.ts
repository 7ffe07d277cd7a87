#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { startDemo } from '../demo/start-demo';
import { openApiDocument } from '../http/openapi';
import { packagePath } from '../package-root';
import { readSettings } from '../settings';
import { SetupError } from '../setup-error';

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

const program = new Command('wellness')
  .description('The server behind the wellness-widget booking elements.')
  .version(version)
  .showHelpAfterError('Run it with --help to see what it takes.');

program
  .command('demo')
  .description('serve a fictional clinic, with sandbox cards and an outbox page')
  .addHelpText(
    'after',
    `
Environment:
  PORT             default 3000; 0 picks a free port
  HOST             default 127.0.0.1
  PUBLIC_URL       the address that browsers use, if it is another
  DATA_DIR         where bookings are kept between runs; default ./data/demo
  DATABASE_URL     a postgres:// address, to use in place of SQLite
  WELLNESS_SECRET  encrypts what is stored; made in DATA_DIR with SQLite, needed with PostgreSQL
  LOG_LEVEL        debug, info (default), warn, error or silent`,
  )
  .action(async () => {
    const server = await startDemo({ settings: readSettings(process.env, 'data/demo') });
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => void server.close());
    console.log(`The demo clinic is open at ${server.context.publicUrl}/demo`);
    if (server.url !== server.context.publicUrl) console.log(`Listening on ${server.url}`);
  });

program
  .command('openapi')
  .description("print the API's OpenAPI 3.1 document")
  .action(() => console.log(JSON.stringify(openApiDocument(), null, 2)));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
