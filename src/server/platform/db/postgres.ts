import { type Dialect, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type { PoolClient } from 'pg';
import type { Logger } from 'pino';
import { onDemand } from '../on-demand';
import { SetupError } from '../setup-error';
import { createFairShares } from './fair-shares';
import { type KeptStatements, withKeptStatements } from './postgres-statements';

/** For all of a process's organizations together. One of them gets ten at most. */
const MOST_CONNECTIONS = 20;

interface Session {
  statements: KeptStatements;
  schema?: string | undefined;
}

/** A pooler may run the next statement on another connection, and so in another organization's schema. */
async function enterSchema(connection: PoolClient, session: Session, schema: string | undefined) {
  if (session.statements.isPooled)
    throw new SetupError(
      'Organizations need DATABASE_URL to name PostgreSQL itself, and not a pooler such as PgBouncer.',
    );
  await (schema
    ? connection.query("select set_config('search_path', $1, false)", [schema])
    : connection.query('reset search_path'));
  session.schema = schema;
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
  const sessions = new WeakMap<PoolClient, Session>();
  let users = 0;

  /** Its connections see only `schema`, or else the one that the address gives. The last to end closes the pool. */
  function dialectFor(schema: string | undefined): Dialect {
    const takePlace = newHolder();
    users += 1;

    async function connect(): Promise<PostgresPoolClient> {
      const giveBack = await takePlace();
      const connection = await pool.connect().catch((error) => {
        giveBack();
        throw error;
      });
      function release(isSpent: boolean) {
        connection.release(isSpent);
        giveBack();
      }
      try {
        const session = sessions.get(connection) ?? { statements: await withKeptStatements(connection) };
        sessions.set(connection, session);
        if (session.schema !== schema) await enterSchema(connection, session, schema);
        const { query, isSpent } = session.statements;
        // Kysely's type also takes a cursor, which it uses only if it is given one.
        return {
          query: (text: string, values: unknown[]) => query(text, values, schema),
          release: () => release(isSpent()),
        } as unknown as PostgresPoolClient;
      } catch (error) {
        release(true);
        throw error;
      }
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
