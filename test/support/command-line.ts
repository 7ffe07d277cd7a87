import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { run } from '../../src/server/entry/cli/program';
import { clinicFile } from './server-clinic';
import { freshDatabase } from './server-database';

/** Moves the test into a new folder, and out again when it ends. */
export function enterEmptyFolder(): string {
  const [home, folder] = [process.cwd(), realpathSync(mkdtempSync(join(tmpdir(), 'wellness-')))];
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(home);
    rmSync(folder, { recursive: true });
  });
  return folder;
}

/** The settings for an empty database of the kind under test, removed when the test ends. */
export async function emptyDatabase() {
  const { environment, remove } = await freshDatabase();
  onTestFinished(remove);
  return environment;
}

/** Starts a command in this process. With `typed`, it is at a terminal where those lines are typed. */
function launch(args: string | string[], environment, typed?: string[]) {
  const output = { stdout: '', stderr: '' };
  const isTTY = typed !== undefined;
  const stream = (name) =>
    Object.assign(
      new Writable({
        write(chunk, _, done) {
          output[name] += chunk;
          done();
        },
      }),
      { isTTY },
    );
  const stdin = Object.assign(new PassThrough().end(typed?.map((line) => `${line}\n`).join('')), { isTTY });
  const stopper = new AbortController();
  const finished = run(typeof args === 'string' ? args.split(' ') : args, {
    environment: { PORT: '0', LOG_LEVEL: 'error', ...environment },
    stdin,
    stdout: stream('stdout'),
    stderr: stream('stderr'),
    stopSignal: () => new Promise((resolve) => stopper.signal.addEventListener('abort', resolve)),
  }).then((code) => ({ code, ...output }));
  return { output, finished, stopper };
}

/** Runs `wellness` to its end, and gives its exit code and output. */
export const wellness = (args: string | string[], environment = {}, typed?: string[]) =>
  launch(args, environment, typed).finished;

/** Runs a command that must succeed, and gives its standard output. */
export async function succeed(args: string | string[], environment = {}) {
  const { code, stdout, stderr } = await wellness(args, environment);
  expect(code, stderr).toBe(0);
  return stdout;
}

/** Runs a command that must be refused, and gives the reason. */
export async function refusal(args: string | string[], environment = {}) {
  const { code, stdout, stderr } = await wellness(args, environment);
  expect(code, stdout).toBe(1);
  return stderr;
}

/** `wellness serve`, until `stop` or the end of the test. */
export async function serve(environment = {}) {
  const { output, finished, stopper } = launch('serve', environment);
  function stop() {
    stopper.abort();
    return finished;
  }
  onTestFinished(stop);
  await expect.poll(() => output.stdout + output.stderr, { timeout: 30_000 }).not.toBe('');
  const url = /^Listening on (\S+)/.exec(output.stdout)?.[1];
  expect(url, output.stderr).toBeDefined();
  return { url, output, stop };
}

/** The small New York business as clinic.yaml. It takes no cards unless told to. */
export const writeClinic = (changes = {}) =>
  writeFileSync(
    'clinic.yaml',
    stringify(clinicFile({ payments: {}, ...changes }), { aliasDuplicateObjects: false }),
  );

/** An empty folder in which that business has been applied. It returns the settings. */
export async function installClinic(changes = {}, variables = {}) {
  enterEmptyFolder();
  const environment = { ...(await emptyDatabase()), ...variables };
  writeClinic(changes);
  await succeed('apply clinic.yaml', environment);
  return environment;
}

export const exported = async (kind: string, environment) =>
  parse(await succeed(`export ${kind}`, environment), { bom: true, columns: true });
