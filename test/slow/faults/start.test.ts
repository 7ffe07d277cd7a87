import { expect, onTestFinished, test } from 'vitest';
import { withDatabase } from '../../../src/server/entry/setup/connect';
import { readSettings } from '../../../src/server/platform/context/settings';
import { migrate } from '../../../src/server/platform/db/migrate';
import { toJson } from '../../../src/server/platform/json';
import { clinicFile } from '../../support/server-clinic';
import { spawnServer } from '../../support/server-process';
import { ownDatabase, times } from './fleet';
import { holdUp } from './referee';

test.each(['SQLite', 'PostgreSQL'])(
  'on %s, three processes that start together after an upgrade migrate once',
  async (engine) => {
    const { environment, cluster } = await ownDatabase(engine);
    const settings = readSettings(environment);
    await withDatabase(settings, async (database) => {
      await migrate(database, ['foundation']);
      const document = toJson(clinicFile({ payments: {} }));
      await database.db.insertInto('catalogs').values({ revision: 1, document, appliedAt: 0 }).execute();
    });

    const hold = cluster && (await holdUp(environment, 'lock table migrations in share mode'));
    const servers = times(3, (index) => spawnServer({ ...environment, PGAPPNAME: `process ${index}` }));
    for (const server of servers) onTestFinished(() => server.stop('SIGKILL'));
    const started = Promise.all(servers.map(({ ready }) => ready));
    await Promise.race([hold?.untilWaiting(3), started]);
    await hold?.release();

    // No migration could run twice without failing, since each makes tables or columns.
    for (const url of await started) {
      expect((await fetch(`${url}/widget-business/clinic`)).status).toBe(200);
    }
    const applied = await withDatabase(settings, ({ db }) =>
      db.selectFrom('migrations').select('name').execute(),
    );
    expect(applied).toContainEqual({ name: 'bookings' });
    for (const { stop, output } of servers) expect([await stop(), output.stderr]).toEqual([0, '']);
  },
);
