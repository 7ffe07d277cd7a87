import type Database from 'libsql';

const MOST_KEPT = 200;
const LONGEST_KEPT = 4000;
const IS_ABOUT_ROWS = /^\s*(select|insert|update|delete|with|begin|commit)\b/i;

/** libsql aborts the whole process on a parameter that it cannot bind. */
function bindable(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (value === null || Buffer.isBuffer(value) || ['string', 'number', 'bigint'].includes(typeof value)) {
    return value;
  }
  throw new TypeError(`SQLite cannot store a value of type ${typeof value}.`);
}

/** A connection as Kysely wants it. Parsing and planning cost more than most queries, so the latest are kept. */
export function withKeptStatements(connection: Database.Database) {
  function parse(sql: string) {
    const statement = connection.prepare(sql);
    return { statement, reader: statement.reader };
  }
  const kept = new Map<string, ReturnType<typeof parse>>();

  function prepare(sql: string) {
    const isAboutRows = IS_ABOUT_ROWS.test(sql);
    // It may change the tables, and with them the columns of `select *`.
    if (!isAboutRows) kept.clear();
    const parsed = kept.get(sql) ?? parse(sql);
    const { statement, reader } = parsed;
    // It is put back only once it has run to its end, so none that is kept holds a lock.
    kept.delete(sql);

    const running = (how: 'all' | 'run') => (values: readonly unknown[]) => {
      const result = statement[how](values.map(bindable));
      // A statement holds on to its last values, which must not be a whole file.
      if (isAboutRows && sql.length <= LONGEST_KEPT && !values.some(Buffer.isBuffer)) kept.set(sql, parsed);
      if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? '');
      return result;
    };
    return {
      reader,
      all: running('all') as (values: readonly unknown[]) => unknown[],
      run: running('run') as (values: readonly unknown[]) => Database.RunResult,
      iterate: (values: readonly unknown[]) => statement.iterate(values.map(bindable)),
    };
  }

  return {
    prepare,
    close() {
      kept.clear();
      connection.close();
    },
    get inTransaction() {
      return connection.inTransaction;
    },
  };
}
