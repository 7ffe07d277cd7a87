import { execFileSync } from 'node:child_process';
import { readdirSync, readlinkSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { listTimes } from '../../src/contract/availability';
import { convert } from '../../src/contract/wire';
import { enterEmptyFolder, succeed, writeClinic } from '../support/command-line';
import { addClinic, askAs, clinicAt } from '../support/organizations';
import { atClinic } from '../support/server-clinic';
import { spawnServer } from '../support/server-process';
import { emptyDatabase } from './databases';
import { report, rounded, timeInTurns } from './figures';

const COUNT = Number(process.env.ORGANIZATIONS ?? 200);
/** Long enough for all but the last forty to be let go, which are the most that stay open unasked. */
const SETTLING_MILLISECONDS = 15_000;
const WATCHED_SECONDS = 10;

const megabytesOf = ({ child }) =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6;

/** What the process has open, as Linux lists it. */
function openFilesOf({ child }): string[] {
  return readdirSync(`/proc/${child.pid}/fd`).flatMap((number) => {
    try {
      return readlinkSync(`/proc/${child.pid}/fd/${number}`);
    } catch {
      return [];
    }
  });
}

async function install(engine) {
  const DATA_DIR = enterEmptyFolder();
  const environment = { DATA_DIR, ...(await emptyDatabase(engine)) };
  writeClinic({ name: 'Main Clinic' });
  await succeed('apply clinic.yaml', environment);
  return environment;
}

async function start(environment) {
  const server = spawnServer(environment);
  onTestFinished(() => server.stop());
  return { ...server, url: await server.ready };
}

async function watchPostgres(url: string) {
  const connection = new pg.Client(url);
  await connection.connect();
  onTestFinished(() => connection.end());
  const query = `select numbackends - 1 as connections, xact_commit::int as commits
    from pg_stat_database where datname = current_database()`;
  return async () => (await connection.query(query)).rows[0];
}

test.each(['SQLite', 'PostgreSQL'])(
  `${COUNT} organizations, on %s`,
  async (engine) => {
    const lone = await install(engine);
    const environment = await install(engine);
    const names = Array.from({ length: COUNT - 1 }, (_, index) => `c${index}`);
    for (const name of names) await addClinic(environment, name);
    const server = await start(environment);
    const statistics = engine === 'PostgreSQL' && (await watchPostgres(environment.DATABASE_URL));

    // Each has a visitor, twenty at a time, who opens the widget and asks for a sign-in code.
    let connections = 0;
    const waiting = [...names];
    async function visit() {
      for (let name = waiting.pop(); name; name = waiting.pop()) {
        const host = `${name}.localhost`;
        expect(await clinicAt(server.url, host)).toBe(`${name} Clinic`);
        const asked = { email: 'pat@example.com', language: 'en' };
        expect((await askAs(server.url, host, '/api/v1/SendSignInCode', asked)).status).toBe(200);
        if (statistics) connections = Math.max(connections, (await statistics()).connections);
      }
    }
    await Promise.all(Array.from({ length: 20 }, visit));
    await expect
      .poll(() => server.output.stdout.match(/^Mail: /gm)?.length, { timeout: 120_000 })
      .toBe(names.length);
    report('Memory, just after each has had a visitor', megabytesOf(server), ' MB');
    await setTimeout(SETTLING_MILLISECONDS);

    const before = statistics && (await statistics());
    await setTimeout(WATCHED_SECONDS * 1000);
    report('Memory, idle', megabytesOf(server), ' MB', { atMost: 400 });
    if (statistics) {
      const after = await statistics();
      report('Most connections', connections, '', { atMost: 20, detail: `${after.connections} when idle` });
      report('Statements a second, idle', (after.commits - before.commits) / WATCHED_SECONDS, '');
    } else if (process.platform === 'linux') {
      report(
        'Database files open, idle',
        openFilesOf(server).filter((file) => file.endsWith('.db')).length,
        '',
      );
    }

    const alone = await start(lone);
    const month = new Date().toISOString().slice(0, 7);
    const input = convert('toWire', listTimes.input, { visit: atClinic(), month });
    const sides = [
      [alone.url, '127.0.0.1'],
      [server.url, 'c0.localhost'],
    ].map(([url, host]) => async () => {
      expect((await askAs(url, host, `/api/v1/${listTimes.name}`, input)).status).toBe(200);
    });
    const [one, many] = await timeInTurns(sides, { rounds: 1000, warmUp: 500 });
    report('Listing times, against a server with one', many / one, '×', {
      atMost: 1.2,
      detail: `${rounded(many)} ms and ${rounded(one)} ms`,
    });
  },
  1_800_000,
);
