import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { createBooking } from '../../src/contract/checkout';
import { convert } from '../../src/contract/wire';
import { wallClock } from '../../src/domain/availability/wall-clock';
import { ZONE } from '../support/busy-clinic';
import { scratchFolder } from '../support/processes';
import { atClinic } from '../support/server-clinic';
import { spawnServer } from '../support/server-process';
import { emptyDatabase } from './databases';

const CLIENTS = 12;

export const megabytesOf = ({ child }) =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6;

/** Every whole hour of one provider, from after the days that are already full. */
function* freeHours(nurse: number) {
  const visit = atClinic({ drip: 1 }, { providerId: `nurse-${nurse}` });
  const clock = wallClock(ZONE);
  for (let day = clock.dayAt(Date.now()) + 32; ; day++) {
    for (let hour = 8; hour < 20; hour++) yield { visit, start: clock.instantAt(day, hour * 60) };
  }
}

/** With none of the widget's own work, since the clients share the server's cores. */
async function post(url: string, { id, token }, order) {
  const headers = {
    Authorization: `Bearer ${token}`,
    'Content-Type': 'application/json',
    'Idempotency-Key': randomUUID(),
    'X-User-Detail-Id': id,
    'X-White-Label': 'clinic',
  };
  const sent = request(`${url}/api/v1/${createBooking.name}`, { method: 'POST', headers });
  const [reply] = await once(
    sent.end(JSON.stringify(convert('toWire', createBooking.input, order))),
    'response',
  );
  const answer = await json(reply);
  if (reply.statusCode !== 200) throw new Error(`Not booked: ${JSON.stringify(answer)}`);
}

/** A busy clinic that the version in `root` has stored itself, with clients who each book a provider of their own. */
export async function openClinic(root: string, engine: 'SQLite' | 'PostgreSQL') {
  const { busyClinicFile, fillClinic } = await import(join(root, 'test/support/busy-clinic.ts'));
  const { startServer } = await import(join(root, 'test/support/server.ts'));
  const environment = await emptyDatabase(engine);
  const server = await startServer({ file: busyClinicFile(50), environment, now: 'real' });
  onTestFinished(server.close);
  await fillClinic(server, { pastVisits: 12_000 });
  const people = [];
  while (people.length < CLIENTS) people.push(await server.newClient());
  const order = await people[0].prepare(freeHours(0).next().value);
  const hours = people.map((_, index) => freeHours(index));
  // `wellness serve` refuses the sandbox gateway, which paid for the past, and any database that it has used.
  await server.apply(busyClinicFile(50, { payments: {} }));
  await server.db.schema.dropTable('sandboxTransactions').execute();
  await server.db.schema.dropTable('sandboxCards').execute();
  await server.db.deleteFrom('jobs').execute();

  const waitingMail = () =>
    server.db.selectFrom('jobs').select('id').where('kind', '=', 'sendMail').limit(1).executeTakeFirst();

  return {
    server,
    people,
    bookOne: (url: string) => post(url, people[0], { ...order, ...hours[0].next().value }),

    /** The built command. With no mail server, it writes each confirmation to a folder. */
    async serve(more = {}) {
      const settings = {
        DATA_DIR: await scratchFolder(),
        ...environment,
        ...more,
      };
      const process = spawnServer(settings, join(root, 'dist', 'cli.js'));
      process.child.stderr.on('data', (text) => console.error(`${root}: ${text}`));
      onTestFinished(async () => void (await process.stop()));
      return { ...process, url: await process.ready };
    },

    /** Each client books `each` times, again as soon as it has its answer. All times are in milliseconds. */
    async book(urls: string[], each: number) {
      const times: number[] = [];
      const began = performance.now();
      await Promise.all(
        people.map(async (person, index) => {
          for (let made = 0; made < each; made++) {
            const sent = performance.now();
            await post(urls[index % urls.length], person, { ...order, ...hours[index].next().value });
            times.push(performance.now() - sent);
          }
        }),
      );
      const answered = performance.now() - began;
      while (await waitingMail()) await setTimeout(20);
      return { times, answered, mailed: performance.now() - began };
    },

    async stored(): Promise<number> {
      const ids = people.map(({ id }) => id);
      return (await server.db.selectFrom('bookings').select('id').where('clientId', 'in', ids).execute())
        .length;
    },
  };
}
