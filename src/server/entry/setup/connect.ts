import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { hasStaff } from '../../clinic/staff/first-admin';
import { type Database, type DatabaseLocation, openDatabase } from '../../platform/db/database';
import type { Pool } from '../../platform/db/postgres';
import { createLog } from '../../platform/log';
import { SetupError } from '../../platform/setup-error';
import { tableNames } from './table-names';

interface Whereabouts {
  database: DatabaseLocation;
  logLevel: string;
}

export const describeDatabase = (location: DatabaseLocation): string =>
  'file' in location ? location.file : 'the PostgreSQL database at DATABASE_URL';

/** Opens the database and tries it, so that a wrong address is told in plain words. */
export async function connect({ database: location, logLevel }: Whereabouts, pool?: Pool): Promise<Database> {
  let database: Database | undefined;
  try {
    database = openDatabase(location, createLog(logLevel), pool);
    await sql`select 1`.execute(database.db);
    return database;
  } catch (error) {
    await database?.db.destroy();
    if (error instanceof SetupError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const fix = 'file' in location ? 'DATA_DIR, and that this user may write there' : 'that it is running';
    throw new SetupError(`Cannot open ${describeDatabase(location)}: ${message || code}. Check ${fix}.`);
  }
}

export async function withDatabase<T>(where: Whereabouts, work: (database: Database) => Promise<T>) {
  const database = await connect(where);
  try {
    return await work(database);
  } finally {
    await database.db.destroy();
  }
}

/** Only the demo makes the sandbox gateway's tables. */
export const isDemo = (tables: string[]): boolean => tables.includes('sandbox_cards');

/** Whose data is there. An `admin` has claimed the server, but added no clinic. Looking makes no file and no table. */
export async function occupantOf(where: Whereabouts): Promise<'nobody' | 'admin' | 'demo' | 'clinic'> {
  if ('file' in where.database && !existsSync(where.database.file)) return 'nobody';
  return withDatabase(where, async (database) => {
    const tables = await tableNames(database);
    if (isDemo(tables)) return 'demo';
    const applied =
      tables.includes('catalogs') &&
      (await database.db.selectFrom('catalogs').select('revision').limit(1).executeTakeFirst());
    if (applied) return 'clinic';
    return tables.includes('staff') && (await hasStaff(database)) ? 'admin' : 'nobody';
  });
}
