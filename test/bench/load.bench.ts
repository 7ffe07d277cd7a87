import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createBooking } from '../../src/contract/checkout';
import { wallClock } from '../../src/domain/availability/wall-clock';
import { busyClinicFile, ZONE } from '../support/busy-clinic';
import { scratchFolder } from '../support/processes';
import { callerOf } from '../support/server-caller';
import { atClinic } from '../support/server-clinic';
import { spawnServer } from '../support/server-process';
import { openBusyClinic } from './databases';
import { median, percentile, report, rounded } from './figures';

const CLIENTS = 12;
const WARM_UP = { bookings: 240, milliseconds: 5000 };
const MEASURED = { bookings: 2400, milliseconds: 12_000 };
const IDLE_MILLISECONDS = 3000;

const megabytesOf = ({ child }) =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6;

/** Every whole hour of one provider, from after the days that are already full. */
function* freeHours(nurse: number) {
  const visit = atClinic({ drip: 1 }, { providerId: `nurse-${nurse}` });
  const clock = wallClock(ZONE);
  for (let day = clock.dayAt(Date.now()) + 32; ; day++) {
    for (let hour = 8; hour < 20; hour++) yield { visit, start: clock.instantAt(day, hour * 60) };
  }
}

/** Each client books again as soon as it has its answer. Gives how long each booking took. */
async function keepBooking(clients, { bookings, milliseconds }) {
  const times = [];
  const began = performance.now();
  await Promise.all(
    clients.map(async (book) => {
      while (times.length < bookings && performance.now() - began < milliseconds) {
        const sent = performance.now();
        expect((await book()).status).toBe('upcoming');
        times.push(performance.now() - sent);
      }
    }),
  );
  return { times, seconds: (performance.now() - began) / 1000 };
}

test.each([
  ['SQLite', 1],
  ['PostgreSQL', 1],
  ['PostgreSQL', 3],
])('booking under load, on %s with %i serving', async (engine, count) => {
  const { server, environment } = await openBusyClinic(engine, { pastVisits: 12_000, now: 'real' });
  const people = [];
  while (people.length < CLIENTS) people.push(await server.newClient());
  const order = await people[0].prepare(freeHours(0).next().value);
  // `wellness serve` refuses the sandbox gateway, which paid for the past, and any database that it has used.
  await server.apply(busyClinicFile(50, { payments: {} }));
  await server.db.schema.dropTable('sandboxTransactions').execute();
  await server.db.schema.dropTable('sandboxCards').execute();
  await server.db.deleteFrom('jobs').execute();

  // With no mail server, each confirmation is written there.
  const folder = await scratchFolder();
  const processes = Array.from({ length: count }, () => spawnServer({ DATA_DIR: folder, ...environment }));
  onTestFinished(() => Promise.all(processes.map((each) => each.stop())));
  const urls = await Promise.all(processes.map(({ ready }) => ready));
  await setTimeout(IDLE_MILLISECONDS);
  report('Memory of a process, idle', Math.max(...processes.map(megabytesOf)), ' MB', { atMost: 200 });

  const clients = people.map(({ token, id }, index) => {
    const hours = freeHours(index);
    const call = callerOf(urls[index % count], 'clinic', { token, clientId: id });
    return () => call(createBooking, { ...order, ...hours.next().value });
  });
  const warmUp = await keepBooking(clients, WARM_UP);
  const { times, seconds } = await keepBooking(clients, MEASURED);
  report('Bookings a second', times.length / seconds, '', { detail: `${times.length} in all` });
  report('p99', percentile(times, 0.99), ' ms', { detail: `median ${rounded(median(times))} ms` });
  report('Memory of a process, just after', Math.max(...processes.map(megabytesOf)), ' MB');

  const ids = people.map(({ id }) => id);
  const stored = await server.db.selectFrom('bookings').select('id').where('clientId', 'in', ids).execute();
  expect(stored).toHaveLength(warmUp.times.length + times.length);
});
