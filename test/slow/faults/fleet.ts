import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, onTestFinished } from 'vitest';
import { packagePath } from '../../../src/server/platform/package-root';
import { startAuthorizeNetDouble } from '../../support/authorize-net-double';
import { startPostgresCluster } from '../../support/postgres-cluster';
import { scratchFolder } from '../../support/processes';
import { startServer } from '../../support/server';
import { actAs, callerOf } from '../../support/server-caller';
import { clinicFile } from '../../support/server-clinic';
import { spawnServer } from '../../support/server-process';
import { account, startTextsDouble } from '../../support/twilio-texts-double';
import { openGatewayLine } from './gateway-line';

/** Only a test that is about to fail waits this long, so a busy machine fails none. */
export const eventually = (read: () => unknown) => expect.poll(read, { timeout: 120_000, interval: 100 });

export const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));

export const authorizeNet = {
  kind: 'authorize-net',
  environment: 'sandbox',
  apiLoginIdEnv: 'GATEWAY_LOGIN',
  transactionKeyEnv: 'GATEWAY_KEY',
  clientKeyEnv: 'GATEWAY_CLIENT_KEY',
};

/** The small New York business, which takes cards through Authorize.Net. */
export const cardClinic = (changes = {}) => clinicFile({ payments: { gateway: authorizeNet }, ...changes });

/** An empty database, with the `cluster` that it is in if it is PostgreSQL's. */
export async function ownDatabase(engine: 'SQLite' | 'PostgreSQL') {
  // The empty settings undo those that TEST_DATABASE_URL gives a test's own server.
  if (engine === 'SQLite')
    return { environment: { DATABASE_URL: '', WELLNESS_SECRET: '', DATA_DIR: await scratchFolder() } };
  const cluster = await startPostgresCluster();
  onTestFinished(cluster.remove);
  return { cluster, environment: await cluster.emptyDatabase() };
}

/** Inside the package, where it finds its files. With its libraries bundled in, it starts in under half the time. */
export async function buildProgram(name = 'clocked-server') {
  mkdirSync(packagePath('.cache'), { recursive: true });
  const folder = mkdtempSync(packagePath('.cache', 'fleet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await build({
    entryPoints: [fileURLToPath(new URL(`./${name}.ts`, import.meta.url))],
    outdir: folder,
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    external: ['libsql', 'pg-native', 'pdfkit'],
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  });
  return join(folder, `${name}.js`);
}

/**
 * Server processes on one database, one clock and one gateway. The gateway lives in the test's process, and
 * so does `server`, which runs no jobs and is there to set things up and to look.
 */
export async function openFleet(engine: 'SQLite' | 'PostgreSQL', file = cardClinic(), variables = {}) {
  const database = await ownDatabase(engine);
  const double = await startAuthorizeNetDouble({ now: () => server.clock.now() });
  onTestFinished(double.close);
  const { apiLoginId, transactionKey, clientKey, endpoint, scriptUrl } = double.settings;
  const line = await openGatewayLine(endpoint);
  const twilio = await startTextsDouble();
  const environment = {
    ...database.environment,
    GATEWAY_LOGIN: apiLoginId,
    GATEWAY_KEY: transactionKey,
    GATEWAY_CLIENT_KEY: clientKey,
    TEXTS_SID: account.sid,
    TEXTS_TOKEN: account.token,
    DEMO_CHECKOUT_SECRET: 'not used',
    ...variables,
  };
  // A payment that a test holds up stays in flight, however slow the machine.
  const gateway = { endpoint: line.endpoint, scriptUrl, timeout: 600_000 };
  const server = await startServer({
    file,
    environment: { ...environment, LOG_LEVEL: 'silent' },
    authorizeNet: { endpoint, scriptUrl },
    twilioEndpoint: twilio.url,
  });
  onTestFinished(server.close);
  const running = new Set();
  let processes = 0;
  let program: Promise<string> | undefined;

  /** Loads a process, which touches nothing until the function that this returns starts it. */
  async function load() {
    program ??= buildProgram();
    const name = `process ${++processes}`;
    const spawned = spawnServer({ ...environment, PGAPPNAME: name }, await program);
    onTestFinished(() => spawned.stop('SIGKILL'));
    spawned.ready.catch(() => {});
    await Promise.race([once(spawned.child, 'message'), spawned.ended]);

    return async () => {
      spawned.child.send({ now: server.clock.now(), authorizeNet: gateway, twilioEndpoint: twilio.url });
      const url = await spawned.ready;
      running.add(spawned);
      spawned.ended.then(() => running.delete(spawned));
      /** That client, calling this process. */
      const as = ({ id, token, email }) =>
        actAs(url, file.businesses[0].code, email, { token, clientId: id });
      return { ...spawned, url, as, visitor: callerOf(url, file.businesses[0].code) };
    };
  }

  async function setClock(now: number) {
    server.clock.set(now);
    await Promise.all(
      [...running].map(({ child }) => {
        child.send({ now });
        return once(child, 'message');
      }),
    );
  }

  return {
    server,
    double,
    twilio,
    line,
    cluster: database.cluster,
    environment,
    load,
    start: (count: number) => Promise.all(times(count, async () => (await load())())),
    setClock,
    pass: (time: number) => setClock(server.clock.now() + time),

    /** A new client, with the `payment` that pays with their card. */
    async newPayer(card?) {
      const client = await server.newClient();
      return { ...client, payment: await client.addCard(double.token(card)) };
    },
  };
}
