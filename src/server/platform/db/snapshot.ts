import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database } from './database';

const PAGE = 100;

/** The database as it stood at one moment. */
export interface Snapshot extends Pick<Database, 'db' | 'engine'> {
  /** A query's rows, a few at a time. Read one query to its end before the next. */
  rowsOf<Tables, Name extends keyof Tables, Row>(
    query: SelectQueryBuilder<Tables, Name, Row>,
  ): AsyncIterable<Row>;
}

/** Only reads, and holds up no writer. `transact` would take SQLite's write lock. */
export function inSnapshot<T>(
  { db: pool, engine }: Pick<Database, 'db' | 'engine'>,
  work: (snapshot: Snapshot) => Promise<T>,
) {
  return pool.connection().execute(async (db) => {
    async function* rowsOf<Tables, Name extends keyof Tables, Row>(
      query: SelectQueryBuilder<Tables, Name, Row>,
    ) {
      if (engine === 'sqlite') return yield* query.stream(PAGE);
      await sql`declare snapshot_rows no scroll cursor for ${query}`.execute(db);
      for (;;) {
        const { rows } = await sql<Row>`fetch ${sql.lit(PAGE)} from snapshot_rows`.execute(db);
        yield* rows;
        if (rows.length < PAGE) break;
      }
      await sql`close snapshot_rows`.execute(db);
    }

    await sql
      .raw(engine === 'postgres' ? 'begin isolation level repeatable read read only' : 'begin')
      .execute(db);
    try {
      return await work({ db, engine, rowsOf });
    } finally {
      await sql`rollback`.execute(db);
    }
  });
}
