import type { PoolClient } from 'pg';

const MOST_KEPT = 200;
const LONGEST_KEPT = 4000;
/** What PostgreSQL answers when a table's columns are no longer those that a statement was prepared for. */
const STALE = '0A000';

/** A pooler gives itself away by naming a process that is not the one that answers. */
async function isBehindPooler(connection: PoolClient): Promise<boolean> {
  const { rows } = await connection.query<{ pid: number }>('select pg_backend_pid() as pid');
  return !('processID' in connection) || rows[0]?.pid !== connection.processID;
}

/**
 * Planning costs PostgreSQL as much as running most queries, so a connection keeps its statements prepared. Behind
 * a pooler it cannot, since the next one may run on another connection.
 */
export async function withKeptStatements(connection: PoolClient) {
  const isPooled = await isBehindPooler(connection);
  const names = new Map<string, string>();
  let isStale = false;

  /** Two schemas differ while one of them is being upgraded, so each has statements of its own. */
  function nameOf(text: string, schema: string | undefined): string | undefined {
    if (isPooled || isStale || text.length > LONGEST_KEPT) return undefined;
    const key = `${schema} ${text}`;
    if (!names.has(key) && names.size < MOST_KEPT) names.set(key, `kept_${names.size}`);
    return names.get(key);
  }

  return {
    isPooled,
    /** It should make way for a new connection, which has room for the statements that are in use now. */
    isSpent: () => isStale || names.size >= MOST_KEPT,

    async query(text: string, values: readonly unknown[], schema: string | undefined) {
      // It may change the tables, and with them the columns of `select *`.
      if (/^\s*(alter|drop)\b/i.test(text)) isStale = true;
      const name = values.length > 0 ? nameOf(text, schema) : undefined;
      try {
        return await connection.query({ text, values: [...values], ...(name && { name }) });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === STALE) isStale = true;
        throw error;
      }
    },
  };
}

export type KeptStatements = Awaited<ReturnType<typeof withKeptStatements>>;
