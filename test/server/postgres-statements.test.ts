import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/server/platform/db/database';
import { administer } from '../support/server-database';
import { createDatabase } from '../support/template-database';

async function emptyDatabase() {
  const { location, remove } = await createDatabase();
  onTestFinished(remove);
  await administer(location.url, "create table notes (id text); insert into notes values ('a')");
  return location.url;
}

function open(location) {
  const { db } = openDatabase(location, pino({ level: 'silent' }));
  onTestFinished(() => db.destroy());
  return db;
}

const readNote = (db) => db.selectFrom('notes').selectAll().where('id', '=', 'a').executeTakeFirst();
const prepared = async (db) =>
  (await sql`select statement from pg_prepared_statements`.execute(db)).rows.map((row) => row.statement);

/** Like a pooler, it greets each client with a process id of its own. */
async function startPooler(url: string) {
  const { hostname, port } = new URL(url);
  const KEY_DATA = Buffer.from([0x4b, 0, 0, 0, 12]);
  const pooler = createServer((client) => {
    const server = connect(Number(port || 5432), hostname).on('error', () => client.destroy());
    client.on('error', () => server.destroy()).pipe(server);
    server.on('data', (bytes) => {
      if (bytes.includes(KEY_DATA)) bytes.writeInt32BE(1, bytes.indexOf(KEY_DATA) + KEY_DATA.length);
    });
    server.pipe(client);
  });
  await once(pooler.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void pooler.close());
  return Object.assign(new URL(url), { host: `127.0.0.1:${pooler.address().port}` }).href;
}

describe.runIf(process.env.TEST_DATABASE_URL)('on PostgreSQL', () => {
  test('a statement is prepared once, and a connection that is full of others makes way', async () => {
    const db = open({ url: await emptyDatabase() });
    await readNote(db);
    await readNote(db);
    expect(await prepared(db)).toEqual(['select * from "notes" where "id" = $1']);

    for (let each = 0; each < 199; each++) await sql`select ${sql.lit(each)}, ${'a'}`.execute(db);
    await readNote(db);
    expect(await prepared(db)).toHaveLength(1);
  });

  test('a new column is read at once, or after one failure if another process added it', async () => {
    const url = await emptyDatabase();
    const db = open({ url });
    await db.transaction().execute(async (trx) => {
      await readNote(trx);
      await sql`alter table notes add ours text`.execute(trx);
      expect(await readNote(trx)).toEqual({ id: 'a', ours: null });
    });
    await readNote(db);
    await administer(url, 'alter table notes add theirs text');
    await expect(readNote(db)).rejects.toThrow('cached plan');
    expect(await readNote(db)).toEqual({ id: 'a', ours: null, theirs: null });
  });

  test('behind a pooler nothing is prepared, and organizations are refused', async () => {
    const url = await startPooler(await emptyDatabase());
    const db = open({ url });
    expect(await readNote(db)).toEqual({ id: 'a' });
    expect(await prepared(db)).toEqual([]);
    await expect(readNote(open({ url, schema: 'public' }))).rejects.toThrow('not a pooler');
  });
});
