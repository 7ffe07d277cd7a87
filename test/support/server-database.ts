import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export const WELLNESS_SECRET = 'a secret that is only ever used in tests';

export async function administer(url: string, statement: string) {
  const connection = new pg.Client(url);
  await connection.connect();
  await connection.query(statement).finally(() => connection.end());
}

/** The settings for an empty database: a SQLite file or, with TEST_DATABASE_URL, a PostgreSQL schema. */
export async function freshDatabase() {
  const shared = process.env.TEST_DATABASE_URL;
  if (!shared) {
    const folder = mkdtempSync(join(tmpdir(), 'wellness-'));
    return { environment: { DATA_DIR: folder }, remove: async () => rmSync(folder, { recursive: true }) };
  }

  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(shared, `create schema ${schema}`);
  const url = new URL(shared);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return {
    environment: { DATABASE_URL: url.href, WELLNESS_SECRET },
    remove: () => administer(shared, `drop schema ${schema} cascade`),
  };
}
