import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/server/platform/package-root';

const cli = packagePath('dist', 'cli.js');

/** An empty folder, and the built `wellness` command as its owner would run it there. */
export function emptyFolder() {
  const cwd = mkdtempSync(join(tmpdir(), 'wellness-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  let printed = '';
  return {
    /** All that its server has printed. */
    printed: () => printed,
    path: (...names) => join(cwd, ...names),
    run: async (...args) =>
      (await promisify(execFile)(process.execPath, [cli, ...args], { cwd, env: {} })).stdout,
    async serve() {
      const server = spawn(process.execPath, [cli, 'serve'], {
        cwd,
        env: { PORT: '0' },
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      onTestFinished(() => Promise.all([once(server, 'exit'), server.kill()]).then(() => {}));
      server.stdout.on('data', (text) => {
        printed += text;
      });
      const [url] = /http:\/\/[\d.:]+/.exec(await once(server.stdout, 'data'));
      return url;
    },
  };
}
