import { once } from 'node:events';
import { createServer } from 'node:net';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/server/platform/db/database';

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
