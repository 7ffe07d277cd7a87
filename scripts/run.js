import { spawnSync } from 'node:child_process';

/** Runs a program in the open, and exits as it does if it fails. */
export function run(program, args, environment = {}) {
  const { status, error } = spawnSync(program, args, {
    stdio: 'inherit',
    env: { ...process.env, ...environment },
    // npm and its tools are batch files there.
    shell: process.platform === 'win32',
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}
