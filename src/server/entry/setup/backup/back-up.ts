import type { Kysely } from 'kysely';
import type { Settings } from '../../../platform/context/settings';
import { inSnapshot, type Snapshot } from '../../../platform/db/snapshot';
import { withDatabase } from '../connect';
import { requireOwnSecret } from '../secret-check';
import { tableNames } from '../table-names';
import { type Rows, type Value, writeBackupFile } from './backup-file';

export type AnyTables = Record<string, Record<string, unknown>>;

/** Few enough values for one insert, and few enough bytes to hold. */
const PART = { values: 10_000, bytes: 1_000_000 };

/** Dates and booleans take the form that they have in SQLite, which PostgreSQL reads too. */
function portable(value: unknown): Value {
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return Number(value);
  if (value instanceof Date) return value.toISOString();
  if (Buffer.isBuffer(value)) return { base64: value.toString('base64') };
  if (value instanceof ArrayBuffer) return portable(Buffer.from(value));
  throw new TypeError('A column has a type that SQLite and PostgreSQL do not share.');
}

const sizeOf = (value: Value) => (typeof value === 'object' ? (value?.base64 ?? '') : String(value)).length;

async function* partsOf({ db, rowsOf }: Snapshot, table: string): AsyncGenerator<Rows> {
  let part: Rows | undefined;
  let bytes = 0;
  for await (const row of rowsOf((db as unknown as Kysely<AnyTables>).selectFrom(table).selectAll())) {
    part ??= { table, columns: Object.keys(row), rows: [] };
    const values = part.columns.map((column) => portable(row[column]));
    part.rows.push(values);
    for (const value of values) bytes += sizeOf(value);
    if (bytes < PART.bytes && part.rows.length * values.length < PART.values) continue;
    yield part;
    [part, bytes] = [undefined, 0];
  }
  if (part) yield part;
}

/** Writes every table that the database has, and returns the count of rows. It runs no migration. */
export function backUp(settings: Settings, file: string): Promise<number> {
  return withDatabase(settings, async (database) => {
    await requireOwnSecret(database, settings.secret);
    // Without the plug-in, names stay as SQL has them.
    return inSnapshot({ ...database, db: database.db.withoutPlugins() }, async (snapshot) => {
      const tables = (await tableNames(snapshot)).filter((name) => name !== 'migrations');
      const migrations = await snapshot.db.selectFrom('migrations').select('name').execute();
      let count = 0;
      async function* everyRow() {
        for (const table of tables) {
          for await (const part of partsOf(snapshot, table)) {
            count += part.rows.length;
            yield part;
          }
        }
      }
      const manifest = { takenAt: Date.now(), tables, migrations: migrations.map(({ name }) => name) };
      await writeBackupFile(file, settings.secret, manifest, everyRow());
      return count;
    });
  });
}
