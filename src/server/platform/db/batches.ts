import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from './database';

export const BATCH = 2000;

/** Calls `handle` on a query's rows a batch at a time, in the order of their ids. */
export async function inBatches<Row extends { id: string }>(
  db: Db,
  query: string,
  handle: (rows: Row[]) => Promise<unknown>,
): Promise<void> {
  for (let after = ''; ; ) {
    const { rows } = await sql<Row>`${sql.raw(query)} and id > ${after} order by id limit ${BATCH}`.execute(
      db,
    );
    const last = rows.at(-1);
    if (!last) return;
    await handle(rows);
    after = last.id;
    // libsql frees a statement's memory only between turns of the event loop.
    await setImmediate();
  }
}
