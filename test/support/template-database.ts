import { randomBytes, randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { withDatabase } from '../../src/server/entry/setup/connect';
import type { DatabaseLocation } from '../../src/server/platform/db/database';
import { migrate } from '../../src/server/platform/db/migrate';
import { createSealer } from '../../src/server/platform/sealer';
import { administer, WELLNESS_SECRET } from './server-database';

/** An empty database or a copy of `template`: a SQLite file or, with TEST_DATABASE_URL, a PostgreSQL database. */
export async function createDatabase(template?: DatabaseLocation) {
  const shared = process.env.TEST_DATABASE_URL;
  if (!shared) {
    const folder = mkdtempSync(join(tmpdir(), 'wellness-'));
    const file = join(folder, 'wellness.db');
    if (template) copyFileSync(template.file, file);
    writeFileSync(join(folder, 'secret'), randomBytes(32).toString('base64url'), { mode: 0o600 });
    return {
      location: { file },
      environment: { DATA_DIR: folder },
      remove: async () => rmSync(folder, { recursive: true }),
    };
  }

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const model = template ? new URL(template.url).pathname.slice(1) : 'template0';
  await administer(shared, `create database ${name} template ${model} strategy file_copy`);
  const url = new URL(shared);
  url.pathname = name;
  url.searchParams.set('options', '-c synchronous_commit=off');
  return {
    location: { url: url.href },
    environment: { DATABASE_URL: url.href, WELLNESS_SECRET },
    remove: () => administer(shared, `drop database ${name} with (force)`),
  };
}

/** A database with every table and no rows. */
export async function createTemplate() {
  const template = await createDatabase();
  await withDatabase({ database: template.location, logLevel: 'error' }, async (database) => {
    await migrate({ ...database, sealer: createSealer(WELLNESS_SECRET) });
    // Only the main file is copied.
    if (database.engine === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(database.db);
  }).catch(async (error) => {
    await template.remove();
    throw error;
  });
  return template;
}
