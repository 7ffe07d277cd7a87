// Opens what version 0.1.0 stored, which is in test/fixtures.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { startServer as startAsInstalled } from '../../src/server/entry/serve/server';
import {
  createSandboxGateway,
  createSandboxTables,
} from '../../src/server/platform/adapters/gateway/sandbox';
import { packagePath } from '../../src/server/platform/package-root';
import { emptyDatabase, succeed } from './command-line';
import { startServer } from './server';
import { actAs } from './server-caller';

export const releasedPath = (name: string) => packagePath('test', 'fixtures', '0.1.0', name);

export function bytesOf(name: string) {
  const bytes = readFileSync(releasedPath(name));
  return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}

/** `{server}` stands for the address of the server that wrote it. */
export const readReleased = (name: string, url = '') =>
  JSON.parse(bytesOf(name).toString().replaceAll('{server}', url));

export const released = readReleased('facts.json');

/** The port that its webhooks and its outside calendar name. */
export const PEER_PORT = 18642;

export const releasedSettings = {
  WELLNESS_SECRET: 'a secret that is only ever used in tests',
  HOOK_SECRET: `whsec_${btoa('0123456789abcdef0123456789abcdef')}`,
  MAYA_CALENDAR: `http://127.0.0.1:${PEER_PORT}/maya.ics`,
  DEMO_CHECKOUT_SECRET: 'a secret of the checkout',
};

const sources = {
  /** The SQLite file, upgraded where it lies. */
  async database() {
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'wellness-'));
    onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
    writeFileSync(join(DATA_DIR, 'wellness.db'), bytesOf('wellness.db.gz'));
    return { DATA_DIR, DATABASE_URL: '' };
  },
  /** Restored into the kind of database under test. */
  async backup() {
    const target = await emptyDatabase();
    await succeed(['restore', releasedPath('clinic.backup')], { ...target, ...releasedSettings });
    return target;
  },
};

/** With the catalog that is stored, and nothing added. Its cards are with the sandbox gateway. */
const launch = (options) =>
  startAsInstalled({
    ...options,
    businessFile: undefined,
    async sandbox({ db, transact }, now) {
      await transact({ setup: true }, (trx) => createSandboxTables(trx.withoutPlugins()));
      return createSandboxGateway({ db: db.withoutPlugins(), now });
    },
  });

/**
 * Today's server on 0.1.0's records, at the time when they were left. `as('olive')` acts with the sign-in
 * that 0.1.0 gave one of `released.people`.
 */
export async function openReleased(source: keyof typeof sources = 'backup', settings = {}) {
  const environment = { ...(await sources[source]()), ...releasedSettings, ...settings };
  const server = await startServer({ environment, launch, now: released.now });
  onTestFinished(server.close);
  // Clients' sign-ins end by the real clock, which no test sets.
  await sql`update auth_sessions set expires_at = '2099-01-01T00:00:00.000Z'`.execute(
    server.db.withoutPlugins(),
  );

  function as(name: string) {
    const { id, token, email, code = 'demo' } = released.people[name];
    return actAs(server.url, code, email, { token, clientId: id });
  }
  return { server, as };
}
