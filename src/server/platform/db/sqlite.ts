import { chmodSync, closeSync, existsSync, openSync, statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type KyselyPlugin,
  type QueryId,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
} from 'kysely';
import Database from 'libsql';
import { withKeptStatements } from './sqlite-statements';

const PATIENCE_MILLISECONDS = 5000;
const WRITES = ['InsertQueryNode', 'UpdateQueryNode', 'DeleteQueryNode'];

const unsyncedQueries = new WeakSet<QueryId>();

/**
 * Marks a write, outside a transaction, that is safe to lose. SQLite's wait for the disk stops the whole process, so
 * this one reaches it with the next commit that does wait. Only a power cut before that can undo it.
 */
export const unsynced: KyselyPlugin = {
  transformQuery({ node, queryId }) {
    unsyncedQueries.add(queryId);
    return node;
  },
  transformResult: async ({ result }) => result,
};

const FULL = 2;
const syncsEachCommit = (file: Database.Database) =>
  file.prepare('pragma synchronous').pluck().all()[0] === FULL;

/**
 * Takes the write lock at once, so that what a transaction has read still holds when it writes. SQLite's own way to
 * wait for it stops the whole process, so one organization's import would hold up every other.
 */
async function beginImmediate(file: Database.Database): Promise<void> {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  for (let pause = 1; ; pause = Math.min(pause * 2, 20)) {
    try {
      file.exec('pragma busy_timeout = 0');
      return void file.exec('begin immediate');
    } catch (error) {
      const isBusy = String((error as NodeJS.ErrnoException).code).startsWith('SQLITE_BUSY');
      if (!isBusy || performance.now() > deadline) throw error;
    } finally {
      file.exec(`pragma busy_timeout = ${PATIENCE_MILLISECONDS}`);
    }
    await setTimeout(pause);
  }
}

class ImmediateDriver extends SqliteDriver {
  #connection: DatabaseConnection | undefined;

  constructor(
    config: SqliteDialectConfig,
    private readonly file: Database.Database,
  ) {
    super(config);
  }

  override beginTransaction() {
    return beginImmediate(this.file);
  }

  /** On a full disk SQLite has rolled back already, and its complaint at a second time would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection) {
    if (this.file.inTransaction) await super.rollbackTransaction(connection);
  }

  /** A write outside a transaction gets one of its own, so that it waits in the same way. */
  override async acquireConnection(): Promise<DatabaseConnection> {
    const { file } = this;
    const plain = await super.acquireConnection();
    this.#connection ??= {
      streamQuery: (query, size) => plain.streamQuery(query, size),
      async executeQuery<Row>(compiled: CompiledQuery) {
        if (!WRITES.includes(compiled.query.kind) || file.inTransaction)
          return plain.executeQuery<Row>(compiled);
        const isUnsynced = unsyncedQueries.has(compiled.queryId) && syncsEachCommit(file);
        if (isUnsynced) file.exec('pragma synchronous = NORMAL');
        try {
          await beginImmediate(file);
          const result = await plain.executeQuery<Row>(compiled);
          file.exec('commit');
          return result;
        } finally {
          if (file.inTransaction) file.exec('rollback');
          if (isUnsynced) file.exec('pragma synchronous = FULL');
        }
      },
    };
    return this.#connection;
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
    `busy_timeout = ${PATIENCE_MILLISECONDS}`,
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
    createDriver: () => new ImmediateDriver({ database }, connection),
  });
}
