#!/usr/bin/env node
import { once } from 'node:events';
import { run } from './program';

// Whoever reads the output, such as `head`, may leave before its end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  console.error(`The output is cut short: ${error.message}.`);
  process.exit(1);
});
// A log on a full disk loses lines, and must not stop the server.
process.stderr.on('error', () => {});

process.exitCode = await run(process.argv.slice(2), {
  environment: process.env,
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  stopSignal: () => Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]),
});
