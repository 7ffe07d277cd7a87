import { CamelCasePlugin, Kysely, sql } from 'kysely';
import type { Logger } from 'pino';
import { postgresDialect } from './postgres';
import { sqliteDialect } from './sqlite';
import type { Tables } from './tables';

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;
export type Engine = 'sqlite' | 'postgres';
export type DatabaseLocation = { url: string } | { file: string };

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
async function takeLocks(trx: Db, locks: Locks): Promise<void> {
  const names = lockNames(locks);
  if (names.length === 0) return;
  await sql`
    select
      set_config('idle_in_transaction_session_timeout', ${locks.setup ? '0' : '20s'}, true),
      pg_advisory_xact_lock(hashtextextended(name, 0))
    from unnest(${names}::text[]) as name`.execute(trx);
}

export function openDatabase(location: DatabaseLocation, log: Logger): Database {
  const engine = 'url' in location ? 'postgres' : 'sqlite';
  const dialect = 'url' in location ? postgresDialect(location.url, log) : sqliteDialect(location.file);
  const db = new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });

  return {
    location,
    db,
    engine,
    file: 'file' in location ? location.file : null,
    transact: (locks, work) =>
      db.transaction().execute(async (trx) => {
        // A SQLite transaction has the whole database to itself already.
        if (engine === 'postgres') await takeLocks(trx, locks);
        return work(trx);
      }),
  };
}
