import { Kysely, sql } from 'kysely';
import type { Logger } from 'pino';
import { createPool, type Pool } from './postgres';
import { camelCaseRows, inSnakeCase } from './snake-case';
import { sqliteDialect } from './sqlite';
import type { Tables } from './tables';

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;
export type Engine = 'sqlite' | 'postgres';
/** A `schema` is an organization's, in a database that it shares. */
export type DatabaseLocation = { url: string; schema?: string } | { file: string };

/** What a transaction needs to itself. */
export interface Locks {
  /** A change to the whole organization: its schema or its catalog. */
  setup?: true;
  facility?: string | null;
  providers?: readonly string[];
  /** Covers all that is the client's: bookings, payments, cards and benefits. */
  client?: string;
  /** For a change to several at once. */
  clients?: readonly string[];
  /** Promo codes and gift cards. */
  codes?: readonly string[];
  /** An affiliate's or a provider's payouts. */
  payee?: string;
}

export interface Database {
  location: DatabaseLocation;
  db: Db;
  engine: Engine;
  /** The database's own file, if it has one. */
  file: string | null;
  /** PostgreSQL's connections, for the process's other organizations to share. */
  pool?: Pool | undefined;
  /** Use only `trx` inside `work`: SQLite has one connection, so a query on `db` would wait for ever. */
  transact<T>(locks: Locks, work: (trx: Db) => Promise<T>): Promise<T>;
}

/** Everyone locks in this order, so no two transactions can wait for each other. */
function lockNames(locks: Locks): string[] {
  const {
    setup,
    facility,
    providers = [],
    client,
    clients = client ? [client] : [],
    codes = [],
    payee,
  } = locks;
  return [
    ...(setup ? ['setup'] : []),
    ...(facility ? [`facility ${facility}`] : []),
    ...providers.toSorted().map((id) => `provider ${id}`),
    ...clients.toSorted().map((id) => `client ${id}`),
    ...codes.toSorted().map((code) => `code ${code}`),
    ...(payee ? [`payee ${payee}`] : []),
  ];
}

/**
 * A machine that freezes or loses power leaves its connection open, and would keep its locks for hours. So
 * PostgreSQL is told to end a transaction that falls silent, but for a restore or the like, which reads files.
 */
async function takeLocks(trx: Db, locks: Locks, schema: string | undefined): Promise<void> {
  // Advisory locks know nothing of schemas.
  const names = lockNames(locks).map((name) => (schema ? `${schema} ${name}` : name));
  if (names.length === 0) return;
  await sql`
    select
      set_config('idle_in_transaction_session_timeout', ${locks.setup ? '0' : '20s'}, true),
      pg_advisory_xact_lock(hashtextextended(name, 0))
    from unnest(${names}::text[]) as name`.execute(trx);
}

function dialectAt(location: DatabaseLocation, log: Logger, shared: Pool | undefined) {
  if ('file' in location) return { dialect: sqliteDialect(location.file) };
  const pool = shared ?? createPool(location.url, log);
  return { dialect: pool.dialectFor(location.schema), pool };
}

export function openDatabase(location: DatabaseLocation, log: Logger, shared?: Pool): Database {
  const engine = 'url' in location ? 'postgres' : 'sqlite';
  const { dialect, pool } = dialectAt(location, log, shared);
  const db = new Kysely<Tables>({ dialect: inSnakeCase(dialect, engine), plugins: [camelCaseRows] });

  return {
    location,
    db,
    engine,
    pool,
    file: 'file' in location ? location.file : null,
    transact: (locks, work) =>
      db.transaction().execute(async (trx) => {
        // A SQLite transaction has the whole database to itself already.
        if ('url' in location) await takeLocks(trx, locks, location.schema);
        return work(trx);
      }),
  };
}
