import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CompiledQuery, type Kysely, sql } from 'kysely';
import type { Settings } from '../../platform/context/settings';
import type { Database } from '../../platform/db/database';
import type { Pool } from '../../platform/db/postgres';
import { createSealer, type Sealed } from '../../platform/sealer';
import { SetupError } from '../../platform/setup-error';
import { connect } from '../setup/connect';

// The list of a server's further organizations. It lies apart from them all, the first too, so that no backup
// holds another's key. A server that has never had a second organization has no registry.

/** What the server's own database is called. It has no row. */
export const FIRST = 'main';

export interface Keys {
  secret: string;
  /** All the environment that it has. */
  variables: Record<string, string>;
}

export interface Organization {
  /** The name of its folder or schema, which is never used again. */
  store: string;
  name: string;
  /** With a port, if one was given. */
  host: string;
  keys: Sealed<Keys>;
  removedAt: number | null;
}

interface RegistryTables {
  organizations: Organization;
  /** One row, which counts the changes to `organizations`. */
  revision: { number: number };
  /** When somebody should look at an organization's jobs. */
  alarms: { id: string; store: string; ringsAt: number };
}

export type RegistryDb = Kysely<RegistryTables>;
type Server = Pick<Settings, 'database' | 'dataDir' | 'logLevel' | 'secret'>;

const TABLES = [
  `create table if not exists organizations (
    store text primary key,
    name text not null unique,
    host text not null,
    keys text not null,
    removed_at bigint
  )`,
  'create table if not exists revision (number integer not null)',
  'insert into revision select 0 where not exists (select 1 from revision)',
  'create table if not exists alarms (id text primary key, store text not null, rings_at bigint not null)',
  'create index if not exists alarms_due on alarms (rings_at)',
];

const fileIn = (dataDir: string) => join(dataDir, 'organizations', 'registry.db');

/** Named after the server's own schema, since two servers may share a database. */
async function schemaBeside({ db }: Database) {
  const query = CompiledQuery.raw(
    `select name, exists (select from pg_namespace where nspname = name) as made
     from left(current_schema() || '_organizations', 63) as name`,
  );
  const [row] = (await db.executeQuery<{ name: string; made: boolean }>(query)).rows;
  return row ?? { name: '', made: false };
}

async function open(server: Server, schema: string, pool: Pool | undefined) {
  const location =
    'url' in server.database ? { ...server.database, schema } : { file: fileIn(server.dataDir) };
  const database = await connect({ ...server, database: location }, pool);
  const db = database.db as unknown as RegistryDb;
  const sealer = createSealer(server.secret);
  try {
    await database.transact({ setup: true }, async (trx) => {
      const { rows } = schema
        ? await sql`select 1 from pg_namespace where nspname = ${schema}`.execute(trx)
        : { rows: [1] };
      if (rows.length === 0) await trx.schema.createSchema(schema).execute();
      for (const statement of TABLES) await sql.raw(statement).execute(trx);
    });
  } catch (error) {
    await db.destroy();
    throw error;
  }

  return {
    db,
    list: () => db.selectFrom('organizations').selectAll().orderBy('name').execute(),
    revision: async () => (await db.selectFrom('revision').select('number').executeTakeFirstOrThrow()).number,
    seal: (keys: Keys) => sealer.seal(keys),
    keysOf({ name, keys }: Organization): Keys {
      if (sealer.hasKeyOf(Buffer.from(keys, 'base64'))) return sealer.open(keys);
      throw new SetupError(`${name} was added under another WELLNESS_SECRET. Set that one.`);
    },
    /** One at a time, all or nothing. Running servers follow within a second. */
    change: (work: (trx: RegistryDb, all: Organization[]) => Promise<unknown>) =>
      database.transact({ setup: true }, async (transaction) => {
        const trx = transaction as unknown as RegistryDb;
        await work(trx, await trx.selectFrom('organizations').selectAll().execute());
        await trx
          .updateTable('revision')
          .set((eb) => ({ number: eb('number', '+', 1) }))
          .execute();
      }),
    close: () => db.destroy(),
  };
}

export type Registry = Awaited<ReturnType<typeof open>>;

/** Makes it if there is none. `first` is the server's own database, which with SQLite need not be open. */
export async function makeRegistry(server: Server, first: Database | undefined): Promise<Registry> {
  if (first?.pool) return open(server, (await schemaBeside(first)).name, first.pool);
  mkdirSync(dirname(fileIn(server.dataDir)), { recursive: true, mode: 0o700 });
  return open(server, '', undefined);
}

export async function findRegistry(
  server: Server,
  first: Database | undefined,
): Promise<Registry | undefined> {
  const isMade = first?.pool ? (await schemaBeside(first)).made : existsSync(fileIn(server.dataDir));
  return isMade ? makeRegistry(server, first) : undefined;
}
