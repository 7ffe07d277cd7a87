import { type Dialect, PostgresDialect } from 'kysely';
import type { PoolClient } from 'pg';
import type { Logger } from 'pino';
import { onDemand } from '../on-demand';
import { SetupError } from '../setup-error';
import { createFairShares } from './fair-shares';

/** For all of a process's organizations together. One of them gets ten at most. */
const MOST_CONNECTIONS = 20;

/**
 * A pooler may run the next statement on another connection, and so in another organization's schema. It gives
 * itself away by naming a process that is not the one that answers.
 */
async function enterSchema(connection: PoolClient, schema: string | undefined): Promise<void> {
  if (!schema) return void (await connection.query('reset search_path'));
  const { rowCount } = await connection.query(
    "select set_config('search_path', $1, false) where pg_backend_pid() = $2",
    [schema, 'processID' in connection ? connection.processID : null],
  );
  if (rowCount) return;
  throw new SetupError(
    'Organizations need DATABASE_URL to name PostgreSQL itself, and not a pooler such as PgBouncer.',
  );
}

export function createPool(connectionString: string, log: Logger) {
  const pg = onDemand('pg');
  // Milliseconds, cents and counts all fit a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    max: MOST_CONNECTIONS,
    // Without probes, a query to a database that has vanished, as in a failover, would wait for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // So would one to a database that accepts and never answers.
    connectionTimeoutMillis: 10_000,
  });
  // A dropped connection, idle or in use, ends the process unless something listens.
  pool.on('error', (err) => log.warn({ err }, 'A database connection was lost'));
  pool.on('connect', (connection) => connection.on('error', () => {}));

  const newHolder = createFairShares(MOST_CONNECTIONS);
  const schemas = new WeakMap<PoolClient, string | undefined>();
  let users = 0;

  /** Its connections see only `schema`, or else the one that the address gives. The last to end closes the pool. */
  function dialectFor(schema: string | undefined): Dialect {
    const takePlace = newHolder();
    users += 1;

    async function connect(): Promise<PoolClient> {
      const giveBack = await takePlace();
      let connection: PoolClient | undefined;
      try {
        connection = await pool.connect();
        if (schemas.get(connection) !== schema) await enterSchema(connection, schema);
        schemas.set(connection, schema);
      } catch (error) {
        connection?.release(true);
        giveBack();
        throw error;
      }
      // The pool gives a connection a new `release` each time that it lends it.
      const { release } = connection;
      connection.release = () => {
        release();
        giveBack();
      };
      return connection;
    }

    async function end() {
      users -= 1;
      if (users === 0) await pool.end();
    }
    return new PostgresDialect({ pool: { connect, end } });
  }
  return { dialectFor };
}

export type Pool = ReturnType<typeof createPool>;
