import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../../src/server/platform/package-root';
import { emptyDatabase, enterEmptyFolder, installClinic, succeed } from '../../support/command-line';

// Inside the package, where the bundle finds its dependencies and its files.
mkdirSync(packagePath('.cache'), { recursive: true });
const folder = mkdtempSync(packagePath('.cache', 'cli-'));
const cli = join(folder, 'cli.js');

beforeAll(async () => {
  const entryPoints = [packagePath('src/server/entry/cli/main.ts')];
  await build({
    entryPoints,
    outfile: cli,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

function start(args: string[], environment) {
  const child = spawn(process.execPath, [cli, ...args], { env: { PORT: '0', ...environment } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], stderr]) => ({
    code,
    stderr,
  }));
  return { child, ended, firstOutput: async () => String((await once(child.stdout, 'data'))[0]) };
}

test.each([
  ['serve', 'SIGTERM', installClinic],
  ['demo', 'SIGINT', emptyDatabase],
])('wellness %s answers, and ends cleanly on %s', async (command, signal, prepare) => {
  const { child, ended, firstOutput } = start([command], await prepare());
  const [url] = /http:\/\/[\d.:]+/.exec(await firstOutput());
  expect(await (await fetch(`${url}/healthz`)).text()).toBe('ok');
  child.kill(signal);
  expect(await ended).toEqual({ code: 0, stderr: '' });
});

test('a refusal is exit code 1, with no stack', async () => {
  enterEmptyFolder();
  expect(await start(['check'], {}).ended).toEqual({
    code: 1,
    stderr: expect.stringMatching(/^There is no clinic.*\n$/),
  });
});

test('an export ends quietly when its reader leaves', async () => {
  const environment = await installClinic();
  const rows = Array.from({ length: 4000 }, (_, at) => `Noa Lind,noa${at}@example.com`);
  writeFileSync('clients.csv', ['Name,Email', ...rows].join('\n'));
  await succeed('import clients clients.csv', environment);
  const { child, ended, firstOutput } = start(['export', 'clients'], environment);
  await firstOutput();
  child.stdout.destroy();
  expect(await ended).toEqual({ code: 0, stderr: '' });
});
