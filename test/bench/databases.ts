import { afterAll, onTestFinished, vi } from 'vitest';
import { busyClinicFile, fillClinic } from '../support/busy-clinic';
import { startPostgresCluster } from '../support/postgres-cluster';
import { startServer } from '../support/server';
import { freshDatabase } from '../support/server-database';

const sharedUrl = process.env.TEST_DATABASE_URL;
let cluster = null;
afterAll(() => cluster?.remove());

/** On PostgreSQL, in the one that TEST_DATABASE_URL names, or else in a throwaway one that has fsync on. */
export async function emptyDatabase(engine: 'SQLite' | 'PostgreSQL') {
  vi.stubEnv('TEST_DATABASE_URL', engine === 'SQLite' ? '' : (sharedUrl ?? ''));
  if (engine === 'PostgreSQL' && !sharedUrl) {
    cluster ??= await startPostgresCluster();
    return cluster.emptyDatabase();
  }
  const { environment, remove } = await freshDatabase();
  onTestFinished(remove);
  return environment;
}

/** Fifty providers with 12,000 visits ahead, on a server in this process that lasts as long as the test. */
export async function openBusyClinic(engine, { pastVisits, now = undefined, hasBalances = false }) {
  const environment = await emptyDatabase(engine);
  const server = await startServer({ file: busyClinicFile(50), environment, now });
  onTestFinished(server.close);
  return { server, environment, ...(await fillClinic(server, { pastVisits, hasBalances })) };
}
