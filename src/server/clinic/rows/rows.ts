// The queries that every subject makes of one table, by what its columns equal. Anything more is written in Kysely.
import type { Insertable, Kysely, Selectable, Updateable } from 'kysely';
import type { Db } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';

type Table = keyof Tables;
type Row<T extends Table> = Selectable<Tables[T]>;
type NewRow<T extends Table> = Insertable<Tables[T]>;
type Changes<T extends Table> = Updateable<Tables[T]>;

/** A null matches a null. */
type Match<T extends Table, Column extends keyof Row<T>> = Pick<Required<Row<T>>, Column>;

/** Kysely cannot type a query on a table that is a parameter, so the signatures here do. */
const untyped = (db: Db) => db as unknown as Kysely<Record<string, object>>;

/** Kysely would leave out a value that is undefined, and so match more rows. */
function whole(match: object): object {
  if (Object.values(match).includes(undefined)) throw new TypeError('A row cannot be matched by undefined.');
  return match;
}

const selecting = (db: Db, table: string, match: object) =>
  untyped(db)
    .selectFrom(table)
    .where((eb) => eb.and(whole(match)));

const updating = (db: Db, table: string, match: object, changes: object) =>
  untyped(db)
    .updateTable(table)
    .set(changes)
    .where((eb) => eb.and(whole(match)));

const inserting = (db: Db, table: string, rows: object) => untyped(db).insertInto(table).values(rows);

export const listRows = <T extends Table, C extends keyof Row<T>>(db: Db, table: T, match: Match<T, C>) =>
  selecting(db, table, match).selectAll().execute() as Promise<Row<T>[]>;

export const findRow = <T extends Table, C extends keyof Row<T>>(db: Db, table: T, match: Match<T, C>) =>
  selecting(db, table, match).selectAll().executeTakeFirst() as Promise<Row<T> | undefined>;

/** For one that our own records name. It throws if there is none. */
export const readRow = <T extends Table, C extends keyof Row<T>>(db: Db, table: T, match: Match<T, C>) =>
  selecting(db, table, match).selectAll().executeTakeFirstOrThrow() as Promise<Row<T>>;

export async function insertRows<T extends Table>(db: Db, table: T, rows: NewRow<T> | NewRow<T>[]) {
  await inserting(db, table, rows).execute();
}

/** Leaves out any whose key is taken. */
export async function insertIfNew<T extends Table>(db: Db, table: T, rows: NewRow<T> | NewRow<T>[]) {
  await inserting(db, table, rows)
    .onConflict((clash) => clash.doNothing())
    .execute();
}

/** Adds the row with this unique key or, if there is one, gives it these values. */
export async function upsertRow<T extends Table, C extends keyof Row<T>>(
  db: Db,
  table: T,
  key: Match<T, C>,
  values: Omit<NewRow<T>, C>,
) {
  await inserting(db, table, { ...key, ...values })
    .onConflict((clash) => clash.columns(Object.keys(key) as never[]).doUpdateSet(values))
    .execute();
}

export async function updateRows<T extends Table, C extends keyof Row<T>>(
  db: Db,
  table: T,
  match: Match<T, C>,
  changes: Changes<T>,
) {
  await updating(db, table, match, changes).execute();
}

/** Gives the row as it now is, and throws if there is none. */
export const updateRow = <T extends Table, C extends keyof Row<T>>(
  db: Db,
  table: T,
  match: Match<T, C>,
  changes: Changes<T>,
) => updating(db, table, match, changes).returningAll().executeTakeFirstOrThrow() as Promise<Row<T>>;

export async function deleteRows<T extends Table, C extends keyof Row<T>>(
  db: Db,
  table: T,
  match: Match<T, C>,
) {
  await untyped(db)
    .deleteFrom<string>(table)
    .where((eb) => eb.and(whole(match)))
    .execute();
}
