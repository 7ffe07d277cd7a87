import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openBackupFile } from '../../../src/server/entry/setup/backup/backup-file';
import { withDatabase } from '../../../src/server/entry/setup/connect';
import { tableNames } from '../../../src/server/entry/setup/table-names';
import { readSettings } from '../../../src/server/platform/context/settings';
import { migrate } from '../../../src/server/platform/db/migrate';
import { createSealer } from '../../../src/server/platform/sealer';
import { attempt } from '../../support/processes';
import { bytesOf, releasedPath, releasedSettings } from '../../support/released';
import { buildProgram, ownDatabase } from './fleet';

const secret = releasedSettings.WELLNESS_SECRET;
const sealer = createSealer(secret);

/** The tables and rows of release 0.1.0, which a restore would go on to upgrade. */
async function fillAsReleased(database) {
  const { manifest, rows } = await openBackupFile(releasedPath('clinic.backup'), secret);
  await migrate({ ...database, sealer }, manifest.migrations);
  const tables = await tableNames(database);
  await database.db
    .withoutPlugins()
    .transaction()
    .execute(async (db) => {
      await sql`set local session_replication_role = replica`.execute(db);
      for await (const { table, columns, rows: part } of rows()) {
        const stored = (value) => (value?.base64 === undefined ? value : Buffer.from(value.base64, 'base64'));
        const records = part.map((row) =>
          Object.fromEntries(columns.map((name, at) => [name, stored(row[at])])),
        );
        if (tables.includes(table)) await db.insertInto(table).values(records).execute();
      }
    });
}

async function everythingIn(database) {
  const tables = {};
  for (const name of await tableNames(database)) {
    const rows = await database.db.withoutPlugins().selectFrom(name).selectAll().execute();
    tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}

test.each(['SQLite', 'PostgreSQL'])(
  'on %s, an upgrade from 0.1.0 that is killed changes nothing, and the next one finishes',
  async (engine) => {
    const [own, program] = await Promise.all([ownDatabase(engine), buildProgram('dying-upgrade')]);
    const environment = { ...own.environment, WELLNESS_SECRET: secret };
    const open = (work) => withDatabase(readSettings(environment), work);
    if (own.cluster) await open(fillAsReleased);
    else writeFileSync(join(environment.DATA_DIR, 'wellness.db'), bytesOf('wellness.db.gz'));
    const upgrade = async (DIE_BEFORE: string) =>
      (await attempt('/', [process.execPath, program], { ...environment, DIE_BEFORE })).code;
    const before = await open(everythingIn);

    // Halfway through a migration, and when many migrations are done and one is being written down.
    for (const statement of ['insert into sales', 'InsertQueryNode.*"migrations".*"series"']) {
      expect(await upgrade(statement)).toBe('SIGKILL');
      expect(await open(everythingIn)).toEqual(before);
    }
    if (!own.cluster) expect(await upgrade('vacuum')).toBe('SIGKILL');
    expect(await upgrade('no statement')).toBe(0);

    const after = await open(everythingIn);
    expect(after.bookings).toHaveLength(before.bookings.length);
    expect(after.sales.length).toBeGreaterThanOrEqual(before.bookings.length);
    if (own.cluster) return;
    const { rows } = await open(({ db }) =>
      sql`select * from pragma_freelist_count, pragma_user_version`.execute(db),
    );
    expect(rows, 'no unused page holds what was since sealed').toEqual([
      { freelistCount: 0, userVersion: 0 },
    ]);
  },
);
