import { sql } from 'kysely';
import { sheets } from '../../src/server/entry/setup/export/sheets';
import { tableNames } from '../../src/server/entry/setup/table-names';

/** The whole database as text, by table. What is sealed is opened. */
export async function everyRow({ context }, { opened = true } = {}): Promise<Record<string, string>> {
  function plain(value: unknown) {
    try {
      return opened ? context.sealer.open(value) : value;
    } catch {
      return value;
    }
  }
  const tables = {};
  for (const table of await tableNames(context)) {
    const { rows } = await sql`select * from ${sql.table(table)}`.execute(context.db);
    tables[table] = JSON.stringify(rows.map((row) => Object.values(row).map(plain)));
  }
  return tables;
}

export const tablesHolding = async (server, text: string) =>
  Object.entries(await everyRow(server)).flatMap(([table, rows]) => (rows.includes(text) ? table : []));

/** The rows of an export. */
export async function sheetOf({ context }, name: string) {
  async function* rowsOf(query) {
    yield* await query.execute();
  }
  const rows = [];
  for await (const row of sheets[name].rows({
    ...context,
    rowsOf,
    catalog: await context.catalogs.current(),
  }))
    rows.push(row);
  return rows;
}
