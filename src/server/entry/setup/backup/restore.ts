import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Kysely, sql } from 'kysely';
import { closeChangeList } from '../../../office/changes/positions';
import { pauseCardPayments } from '../../../office/restores/pause';
import { createSandboxTables } from '../../../platform/adapters/gateway/sandbox';
import {
  type Environment,
  peekAtSettings,
  readSettings,
  whereSecretIs,
} from '../../../platform/context/settings';
import type { Database, Db } from '../../../platform/db/database';
import { migrate } from '../../../platform/db/migrate';
import { createSealer } from '../../../platform/sealer';
import { SetupError } from '../../../platform/setup-error';
import { describeDatabase, isDemo, withDatabase } from '../connect';
import { tableNames } from '../table-names';
import type { AnyTables } from './back-up';
import { openBackupFile, type Rows, type Value } from './backup-file';
import { createResealer } from './reseal';

/**
 * While any reference is unmet, SQLite looks for each new row in every column that may refer to it. With no index
 * there, as for the audit log's bookings, that reads a whole table for each row. An older backup's tables lack a
 * later migration's indexes, so these are made here, for the load alone.
 */
export async function withReferencesIndexed(db: Db, load: () => Promise<void>): Promise<void> {
  const { rows: bare } = await sql<{ owner: string; field: string }>`
    select distinct t.name as owner, reference."from" as field
    from sqlite_master t, pragma_foreign_key_list(t.name) reference
    where t.type = 'table' and not exists (
      select 1 from pragma_index_list(t.name) i, pragma_index_info(i.name) part
      where not i.partial and part.seqno = 0 and part.name = reference."from")`.execute(db);
  const nameOf = (at: number) => sql.id(`while_restoring_${at}`);
  for (const [at, { owner, field }] of bare.entries())
    await sql`create index ${nameOf(at)} on ${sql.id(owner)} (${sql.id(field)})`.execute(db);
  await load();
  for (const at of bare.keys()) await sql`drop index ${nameOf(at)}`.execute(db);
}

/** Rows come in no order, and some refer to others in their own table. So references are checked at the end. */
async function withReferencesLast({ db, engine }: Database, load: () => Promise<void>): Promise<void> {
  if (engine === 'sqlite') {
    await sql`pragma defer_foreign_keys = on`.execute(db);
    return withReferencesIndexed(db, load);
  }
  const { rows: references } = await sql<{ owner: string; name: string; definition: string }>`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint
    where contype = 'f' and connamespace = (select oid from pg_namespace where nspname = current_schema())`.execute(
    db,
  );
  for (const { owner, name } of references) {
    await sql`alter table ${sql.raw(owner)} drop constraint ${sql.id(name)}`.execute(db);
  }
  await load();
  for (const { owner, name, definition } of references) {
    await sql`alter table ${sql.raw(owner)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(
      db,
    );
  }
}

const bindable = (value: Value | undefined) =>
  typeof value === 'object' && value ? Buffer.from(value.base64, 'base64') : value;

async function insert(db: Db, { table, columns, rows }: Rows): Promise<void> {
  const records = rows.map((row) =>
    Object.fromEntries(columns.map((column, at) => [column, bindable(row[at])])),
  );
  await (db.withoutPlugins() as unknown as Kysely<AnyTables>).insertInto(table).values(records).execute();
  // libsql frees a statement's memory only between turns of the event loop.
  await nextTurn();
}

/** The secret that the backup was made under: the server's own, unless it is to change. */
function secretOfBackup(environment: Environment): string {
  const { secret } = peekAtSettings(environment);
  const oldSecret = environment.WELLNESS_OLD_SECRET?.trim();
  if (oldSecret && oldSecret === secret) {
    throw new SetupError(
      'The secret is still the one in WELLNESS_OLD_SECRET. Set WELLNESS_SECRET to a new one, or leave it unset and name an empty DATA_DIR.',
    );
  }
  const opener = oldSecret || secret;
  if (opener) return opener;
  throw new SetupError(
    'A backup opens only with the secret of the server it came from. Set WELLNESS_SECRET, or copy the file `secret` from its DATA_DIR into this one.',
  );
}

/** Fills an empty database of either kind from a backup, all or nothing. `strangers` are tables left out. */
export async function restore(environment: Environment, file: string) {
  const secret = secretOfBackup(environment);
  const { manifest, rows } = await openBackupFile(file, secret);
  const settings = readSettings(environment);
  const reseal = secret === settings.secret ? undefined : createResealer(secret, settings.secret);

  const sealer = createSealer(settings.secret);
  return withDatabase(settings, (target) =>
    target.transact({ setup: true }, async (db) => {
      const database: Database = { ...target, db, transact: (_, work) => work(db) };
      if ((await tableNames(database)).includes('migrations')) {
        throw new SetupError(
          `Nothing was restored, because ${describeDatabase(settings.database)} is in use. Set DATA_DIR or DATABASE_URL to an empty one.`,
        );
      }

      // The rows go into the tables as they were then. Later migrations then carry them forward.
      await migrate({ ...database, sealer }, manifest.migrations);
      const known = await db.selectFrom('migrations').select('name').execute();
      if (!manifest.migrations.every((needed) => known.some(({ name }) => name === needed))) {
        throw new SetupError(`${file} was written by a newer version of wellness-widget. Upgrade it.`);
      }
      if (isDemo(manifest.tables)) await createSandboxTables(db.withoutPlugins());
      const tables = await tableNames(database);
      let count = 0;
      await withReferencesLast(database, async () => {
        for await (const saved of rows()) {
          const part = reseal?.(saved) ?? saved;
          if (!tables.includes(part.table) || part.rows.length === 0) continue;
          await insert(db, part);
          count += part.rows.length;
        }
      });
      await migrate({ ...database, sealer });
      const work = { db, now: Date.now, sealer };
      await closeChangeList(work);
      return {
        count,
        takesCards: await pauseCardPayments(work, manifest.takenAt),
        takenAt: manifest.takenAt,
        newSecret: reseal && whereSecretIs(settings),
        strangers: manifest.tables.filter((name) => !tables.includes(name)),
      };
    }),
  );
}
