import { sql } from 'kysely';
import { tableNames } from '../../../src/server/entry/setup/table-names';

/** Saves a test server's whole database in side tables, tells what has changed since, and puts it back. */
export async function checkpointsOf({ context }) {
  const { db, engine } = context;
  // SQLite's triggers put the search index back. PostgreSQL's are off meanwhile.
  const index = engine === 'postgres' ? ['search_bookings', 'search_clients'] : [];
  const tables = [...(await tableNames(context)), ...index];
  const run = async (text: string, on = db) => (await sql.raw(text).execute(on)).rows;
  const missing = (from: string, others: string) => `select * from ${from} except select * from ${others}`;

  // Going back has to delete from the tables that are append-only.
  if (engine === 'sqlite') {
    const others = "select name from sqlite_master where type = 'trigger' and sql not like '%into search_%'";
    for (const { name } of await run(others)) await run(`drop trigger ${name}`);
  }

  async function unchecked(statements: string[]) {
    if (engine === 'postgres')
      return run(['set local session_replication_role = replica', ...statements].join(';'));
    for (const each of ['pragma foreign_keys = off', ...statements, 'pragma foreign_keys = on'])
      await run(each);
  }

  /** For each table, a value that moves when it is written to. It spares the search after a mere read. */
  async function stamps() {
    if (engine === 'sqlite') {
      const [{ stamp }] = await run('select total_changes() as stamp');
      return tables.map((name) => ({ name, stamp }));
    }
    const stampOf = (table: string) =>
      `select '${table}' as name, concat(count(*), ' ', sum(xmin::text::bigint)) as stamp from ${table}`;
    return run(tables.map(stampOf).join(' union all '));
  }

  let saved = 0;
  return async function save() {
    const prefix = `saved_${++saved}_`;
    // So that no call starts near a limit, and every read is new to the audit log.
    await unchecked(['delete from rate_limits', 'update audit_log set at = 0']);
    await unchecked(tables.map((table) => `create table ${prefix}${table} as select * from ${table}`));
    const differences = (table: string) => [missing(table, prefix + table), missing(prefix + table, table)];
    const differs = (table: string) =>
      `select '${table}' as name where exists (${differences(table).join(') or exists (')})`;
    const stampsWhenClean = new Map();
    async function changedTables(): Promise<string[]> {
      const written = (await stamps()).filter(({ name, stamp }) => stampsWhenClean.get(name) !== stamp);
      if (written.length === 0) return [];
      const search = written.map(({ name }) => differs(name)).join(' union all ');
      const changed = (await run(search)).map(({ name }) => name);
      for (const { name, stamp } of written) if (!changed.includes(name)) stampsWhenClean.set(name, stamp);
      return changed;
    }

    return {
      changedTables,
      /** The rows that were added or removed. One that was changed is both. */
      changedRows: async (table: string) =>
        (await Promise.all(differences(table).map((each) => run(each)))).flat(),
      async restore(changed?: string[]) {
        const stale = changed ?? (await changedTables());
        if (stale.length === 0) return;
        await unchecked(
          stale.flatMap((table) => [
            `delete from ${table}`,
            `insert into ${table} select * from ${prefix}${table}`,
          ]),
        );
      },
    };
  };
}
