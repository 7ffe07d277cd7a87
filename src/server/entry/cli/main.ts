#!/usr/bin/env node
import { once } from 'node:events';
import { run } from './program';

// Whoever reads the output, such as `head`, may leave before its end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

process.exitCode = await run(process.argv.slice(2), {
  environment: process.env,
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  stopSignal: () => Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]),
});
