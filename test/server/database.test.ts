import { once } from 'node:events';
import { createServer } from 'node:net';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deleteRows } from '../../src/server/clinic/rows/rows';
import { openDatabase } from '../../src/server/platform/db/database';
import { unsynced } from '../../src/server/platform/db/sqlite';

async function openNotes() {
  const { db } = openDatabase({ file: ':memory:' }, pino({ level: 'silent' }));
  onTestFinished(() => db.destroy());
  await sql`create table notes (id text primary key, level integer)`.execute(db);
  return db;
}

test('only a write that is marked skips the wait for the disk, even after one has failed', async () => {
  const db = await openNotes();
  const level = sql`(select synchronous from pragma_synchronous)`;
  const write = (to, id) => to.insertInto('notes').values({ id, level }).returningAll().executeTakeFirst();
  expect(await write(db.withPlugin(unsynced), 'a')).toMatchObject({ level: 1 });
  await expect(write(db.withPlugin(unsynced), 'a')).rejects.toThrow('UNIQUE');
  expect(await write(db, 'b')).toMatchObject({ level: 2 });
});

test('a value that is missing matches no row, and not every row', async () => {
  const db = await openNotes();
  await db.insertInto('notes').values({ id: 'a' }).execute();
  await expect(deleteRows(db, 'notes', { id: undefined })).rejects.toThrow('undefined');
  expect(await db.selectFrom('notes').select('id').execute()).toEqual([{ id: 'a' }]);
});

test('a query gives up on a PostgreSQL that never answers, also while it queues for the pool', async () => {
  const sockets = [];
  const silent = createServer((socket) => sockets.push(socket));
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  const url = `postgres://nobody@127.0.0.1:${silent.address().port}/none`;
  const { db } = openDatabase({ url }, pino({ level: 'silent' }));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    vi.useRealTimers();
    for (const socket of sockets) socket.destroy();
    silent.close();
  });

  // The pool holds ten connections.
  const queries = Promise.allSettled(Array.from({ length: 12 }, () => sql`select 1`.execute(db)));
  while (sockets.length < 10) await once(silent, 'connection');
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await queries).map(({ reason }) => reason.message)).toEqual(
    Array(12).fill(expect.stringContaining('timeout')),
  );
});
