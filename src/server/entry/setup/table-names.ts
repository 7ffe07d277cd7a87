import { sql } from 'kysely';
import type { Database } from '../../platform/db/database';
import { isOfSearchIndex } from '../../platform/db/search-index';

/** Every table but the search index's, as SQL names it. Kysely's own introspection would read all of PostgreSQL's schemas. */
export async function tableNames({ db, engine }: Pick<Database, 'db' | 'engine'>): Promise<string[]> {
  const query =
    engine === 'postgres'
      ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`
      : sql<{
          name: string;
        }>`select name from sqlite_master where type = 'table' and name not glob 'sqlite_*'`;
  return (await query.execute(db)).rows
    .map(({ name }) => name)
    .filter((name) => !isOfSearchIndex(name))
    .sort();
}
