import { sql } from 'kysely';
import type { Db, Engine } from '../database';

// Triggers keep all of this, so no writer can forget it, and a restore builds it again from the rows.

const keep = (table: string, rows: string) => `
  insert into ${table} (id, words) ${rows}
  on conflict (id) do update set words = excluded.words where ${table}.words != excluded.words`;

/** A restore loads bookings before their clients, and the client's trigger then adds them. */
const keepBookings = (which: string) =>
  keep(
    'search_bookings',
    `select b.id, b.search_text || ' ' || b.party_text || ' ' || c.search_text
    from bookings b join clients c on c.id = b.client_id where ${which}`,
  );

const keepClients = (which: string) =>
  keep('search_clients', `select id, search_text from clients where ${which}`);

const sources = [
  {
    table: 'bookings',
    columns: ['search_text', 'party_text', 'client_id'],
    steps: [keepBookings('b.id = new.id')],
  },
  {
    table: 'clients',
    columns: ['search_text'],
    steps: [keepClients('id = new.id'), keepBookings('c.id = new.id')],
  },
];

const changed = (columns: string[]) => columns.map((column) => `new.${column} != old.${column}`).join(' or ');

const filling = [keepBookings('true'), keepClients('true')];

const onSqlite = [
  ...sources.map(
    ({ table }) =>
      `create table search_${table} (place integer primary key, id text not null unique, words text not null)`,
  ),
  ...filling,
  ...sources.flatMap(({ table, columns, steps }) => {
    const [texts, index] = [`search_${table}`, `search_${table}_trigrams`];
    const add = `insert into ${index} (rowid, words) values (new.place, new.words);`;
    const drop = `insert into ${index} (${index}, rowid, words) values ('delete', old.place, old.words);`;
    return [
      `create virtual table ${index} using fts5 (
        words, content = ${texts}, content_rowid = place, tokenize = 'trigram case_sensitive 1',
        detail = none, columnsize = 0)`,
      `insert into ${index} (${index}) values ('rebuild')`,
      `create trigger ${texts}_added after insert on ${texts} begin ${add} end`,
      `create trigger ${texts}_changed after update on ${texts} begin ${drop} ${add} end`,
      `create trigger ${table}_added after insert on ${table} begin ${steps.join(';')}; end`,
      `create trigger ${table}_reworded after update of ${columns} on ${table} when ${changed(columns)}
        begin ${steps.join(';')}; end`,
    ];
  }),
];

const onPostgres = [
  // Its cost keeps the planner from working it out for each row in place of reading the index.
  `create function trigrams_of(words text) returns text[] language sql immutable strict cost 1000 as
    $$ select array(select substr(words, at, 3) from generate_series(1, length(words) - 2) as at) $$`,
  ...sources.map(
    ({ table }) =>
      `create table search_${table} (place bigserial primary key, id text not null unique, words text not null)`,
  ),
  ...filling,
  ...sources.flatMap(({ table, columns, steps }) => [
    // A list of pending entries would be read whole by every search.
    `create index search_${table}_trigrams on search_${table} using gin ((trigrams_of(words) collate "C"))
      with (fastupdate = off)`,
    `create function keep_search_${table}() returns trigger language plpgsql as
      $$ begin ${steps.join(';')}; return null; end $$`,
    `create trigger ${table}_added after insert on ${table} for each row execute function keep_search_${table}()`,
    `create trigger ${table}_reworded after update of ${columns} on ${table}
      for each row when (${changed(columns)}) execute function keep_search_${table}()`,
  ]),
];

export async function createSearchIndex(db: Db, engine: Engine): Promise<void> {
  for (const statement of [
    'create index clients_by_name on clients (lower(last_name))',
    "create index unshown_clients on clients (id) where first_name = '' or erased_at is not null",
    // Every call of a client's looks for a bar. With poor statistics, PostgreSQL would read all clients to find one.
    "create index barred_clients on business_clients (client_id) where status = 'inactive'",
    ...(engine === 'sqlite' ? onSqlite : onPostgres),
  ])
    await sql.raw(statement).execute(db);
}
