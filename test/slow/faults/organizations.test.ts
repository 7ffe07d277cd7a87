import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../../src/server/platform/package-root';
import { enterEmptyFolder, succeed, writeClinic } from '../../support/command-line';
import { addClinic, askAs, clinicAt } from '../../support/organizations';
import { spawnServer } from '../../support/server-process';
import { eventually, ownDatabase, times } from './fleet';

/** A server with `main`, and the built command, each run of which is a process of its own. */
async function openEstate(engine) {
  const folder = enterEmptyFolder();
  const own = (await ownDatabase(engine)).environment;
  const environment = { DATA_DIR: folder, ...own, PUBLIC_URL: 'http://main.localhost' };
  writeClinic({ name: 'Main Clinic' });
  await succeed('apply clinic.yaml', environment);

  function start(words: string) {
    const child = spawn(process.execPath, [packagePath('dist', 'cli.js'), ...words.split(' ')], {
      env: environment,
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => {
        output += text;
      });
    return { child, ended: once(child, 'close').then(([code]) => ({ code, output })) };
  }

  const database = environment.DATABASE_URL && new pg.Client(environment.DATABASE_URL);
  if (database) {
    await database.connect();
    onTestFinished(() => database.end());
  }

  return {
    environment,
    start,
    /** Runs three commands at once, of which one must succeed. */
    async race(wordsOf: (index: number) => string, reason: string) {
      const outcomes = await Promise.all(times(3, (index) => start(wordsOf(index)).ended));
      const [won, ...lost] = outcomes.sort((a, b) => a.code - b.code);
      expect(won.code, won.output).toBe(0);
      expect(lost).toEqual(times(2, () => ({ code: 1, output: expect.stringContaining(reason) })));
      return won.output;
    },
    async serve() {
      const server = spawnServer(environment);
      onTestFinished(() => server.stop('SIGKILL'));
      return server.ready;
    },
    /** The folders or schemas that hold an organization's data. */
    async stores(): Promise<string[]> {
      const names = database
        ? (await database.query('select nspname from pg_namespace')).rows.map(({ nspname }) => nspname)
        : readdirSync(join(environment.DATA_DIR, 'organizations'));
      return names.filter((name) => name.startsWith('org_'));
    },
  };
}

describe.each(['SQLite', 'PostgreSQL'])('on %s', (engine) => {
  test('commands that race for a name, a host or a key’s name leave one of each', async () => {
    const { environment, race, serve, stores } = await openEstate(engine);
    await race((index) => `org add lotus --host lotus${index}.localhost`, 'called lotus already');
    await race((index) => `org add fern${index} --host fern.localhost`, 'is the host of fern');
    expect(await stores()).toHaveLength(2);
    expect((await succeed('org list', environment)).trim().split('\n')).toHaveLength(3);

    const key = (await race(() => 'key add CRM --role admin', 'already')).trim();
    const urls = await Promise.all(times(2, serve));
    const ask = async (url) =>
      (
        await askAs(url, 'main.localhost', '/api/v1/DeskGetMenu', undefined, {
          Authorization: `Bearer ${key}`,
        })
      ).status;
    expect(await Promise.all(urls.map(ask))).toEqual([200, 200]);
    await succeed('key remove CRM', environment);
    expect(await Promise.all(urls.map(ask)), 'no process remembers a key').toEqual([401, 401]);
  });

  test('an `org add` that is killed serves nothing, hides no data, and can be run again', async () => {
    const { environment, start, serve, stores } = await openEstate(engine);
    await addClinic(environment, 'lotus');
    const url = await serve();
    const { child, ended } = start('org add fern --host fern.localhost --from clinic.yaml');
    await expect.poll(stores, { timeout: 120_000, interval: 2 }).toHaveLength(2);
    child.kill('SIGKILL');
    await ended;
    expect(await clinicAt(url, 'fern.localhost')).toBe(404);

    await addClinic(environment, 'fern');
    await eventually(() => clinicAt(url, 'fern.localhost')).toBe('fern Clinic');
    const [, leftOver] = /^(fern-\w+) .* removed/m.exec(await succeed('org list', environment));
    await succeed(`org erase ${leftOver} --confirm fern.localhost`, environment);
    expect(await stores()).toHaveLength(2);
    expect(await clinicAt(url, 'fern.localhost')).toBe('fern Clinic');
  });
});
