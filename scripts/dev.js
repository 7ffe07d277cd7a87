// Rebuilds on every change, and restarts the demo when the server has changed.
import { spawn } from 'node:child_process';

const options = { stdio: 'inherit', shell: process.platform === 'win32' };
const watched = ['elements', 'locales', 'src', 'styles'].flatMap((folder) => ['--watch', folder]);

const children = [
  spawn('tsup', watched, options),
  spawn('node', ['--watch', '--watch-preserve-output', 'dist/cli.js', 'demo'], options),
];

const stop = () => {
  for (const child of children) child.kill();
};
for (const child of children) child.once('exit', stop);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
