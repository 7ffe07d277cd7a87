import { chmodSync, closeSync, existsSync, openSync, statSync } from 'node:fs';
import { CompiledQuery, type DatabaseConnection, type Dialect, SqliteDialect, SqliteDriver } from 'kysely';
import Database from 'libsql';

/** Takes the write lock at once, so that what a transaction has read still holds when it writes. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection) {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** On a full disk SQLite has rolled back already, and its complaint at a second time would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection) {
    await super.rollbackTransaction(connection).catch((error) => {
      if (!/no transaction is active/.test(error.message)) throw error;
    });
  }
}

/** libsql aborts the whole process on a parameter that it cannot bind. */
function bindable(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (value === null || Buffer.isBuffer(value) || ['string', 'number', 'bigint'].includes(typeof value)) {
    return value;
  }
  throw new TypeError(`SQLite cannot store a value of type ${typeof value}.`);
}

/** Closes a file to this machine's other users. One that is missing, or is not ours to change, is left alone. */
export function keepPrivate(file: string): void {
  try {
    const { mode } = statSync(file);
    if (mode & 0o077) chmodSync(file, mode & 0o700);
  } catch (error) {
    if (!['ENOENT', 'EPERM', 'EROFS'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

export function sqliteDialect(file: string): Dialect {
  // SQLite gives the two files that it makes beside a database the mode of that database.
  if (file !== ':memory:' && !existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  for (const suffix of ['', '-wal', '-shm']) keepPrivate(file + suffix);
  const connection = new Database(file);
  for (const pragma of [
    'busy_timeout = 5000',
    'journal_mode = WAL',
    'synchronous = FULL',
    'foreign_keys = ON',
    // Or else what was deleted or has since been sealed could still be read from the file.
    'secure_delete = ON',
    // Or else an upgrade would hold a copy of the whole database in memory.
    'temp_store = FILE',
  ]) {
    connection.exec(`pragma ${pragma}`);
  }

  const database = {
    close: () => void connection.close(),
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(sql: string) {
      const statement = connection.prepare(sql);
      return {
        reader: statement.reader,
        all: (values: readonly unknown[]) => statement.all(values.map(bindable)),
        run: (values: readonly unknown[]) => statement.run(values.map(bindable)),
        iterate: (values: readonly unknown[]) => statement.iterate(values.map(bindable)),
      };
    },
  };

  return Object.assign(new SqliteDialect({ database }), {
    createDriver: () => new ImmediateDriver({ database }),
  });
}
