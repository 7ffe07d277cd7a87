import { type Dialect, PostgresDialect } from 'kysely';
import type { Logger } from 'pino';
import { onDemand } from '../on-demand';

export function postgresDialect(connectionString: string, log: Logger): Dialect {
  const pg = onDemand('pg');
  // Milliseconds, cents and counts all fit a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    // Without probes, a query to a database that has vanished, as in a failover, would wait for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // So would one that finds every connection taken, or a database that accepts and never answers.
    connectionTimeoutMillis: 10_000,
  });
  // A dropped connection, idle or in use, ends the process unless something listens.
  pool.on('error', (err) => log.warn({ err }, 'A database connection was lost'));
  pool.on('connect', (connection) => connection.on('error', () => {}));
  return new PostgresDialect({ pool });
}
