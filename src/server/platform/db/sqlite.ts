import { chmodSync, closeSync, existsSync, openSync, statSync } from 'node:fs';
import { CompiledQuery, type DatabaseConnection, type Dialect, SqliteDialect, SqliteDriver } from 'kysely';
import Database from 'libsql';
import { withKeptStatements } from './sqlite-statements';

/** Takes the write lock at once, so that what a transaction has read still holds when it writes. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection) {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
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

  const database = withKeptStatements(connection);

  return Object.assign(new SqliteDialect({ database }), {
    createDriver: () => new ImmediateDriver({ database }),
  });
}
