// What keeps state of its own, in two organizations with the same file: `main` is the schema `public`.
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { rescheduleBooking } from '../../../src/contract/bookings';
import { searchBookings } from '../../../src/contract/desk/bookings';
import { listBookingChanges } from '../../../src/contract/desk/changes';
import { countSteps } from '../../../src/contract/sources';
import { getTabDraft, saveTabDraft } from '../../../src/contract/tab-drafts';
import { createTurns } from '../../../src/server/platform/turns';
import { startSecond } from '../../support/organizations';
import { startServer } from '../../support/server';
import { atClinic, clinicFile, june } from '../../support/server-clinic';
import { newKey } from '../../support/server-keys';
import { readReport } from '../../support/server-reports';

async function furnish(server, name: string, visitors: number) {
  const key = await newKey(server, { role: 'admin' });
  const { cursor } = await key.call(listBookingChanges, {});
  const client = await server.newClient(`${name.toLowerCase()}@example.com`);
  const { id } = await client.book({ visit: atClinic(), start: june(8) });
  for (let count = 0; count < visitors; count++) await server.call(countSteps, { steps: ['opened'] });
  return { server, name, visitors, key, cursor, client, id };
}

let both: Awaited<ReturnType<typeof furnish>>[];
beforeAll(async () => {
  const first = await startServer({ file: clinicFile({ name: 'Lotus' }) });
  const second = await startSecond(first, clinicFile({ name: 'Fern' }));
  both = [await furnish(first, 'Lotus', 1), await furnish(second, 'Fern', 2)];
}, 120_000);
afterAll(async () => {
  for (const { server } of both.toReversed()) await server.close();
});

const visitorsOf = async ({ key }) => (await readReport(key, 'sources', '2027-06-01')).visitors;

test('a report reads its own organization, with its own count of steps', async () => {
  expect(await Promise.all([...both, ...both].map(visitorsOf))).toEqual([1, 2, 1, 2]);
});

test('each lists its own changes, and finds its own bookings', async () => {
  const idsOf = ({ bookings }) => bookings.map(({ id }) => id);
  const cursors = [];
  for (const { key, cursor, id, name } of both) {
    const page = await key.call(listBookingChanges, { cursor });
    expect(idsOf(page)).toEqual([id]);
    cursors.push(page.cursor);
    for (const sought of both) {
      const found = await key.call(searchBookings, { search: sought.name });
      expect(JSON.stringify(found).includes(id)).toBe(sought.name === name);
      expect(JSON.stringify(found).includes(sought.id)).toBe(sought.name === name);
    }
  }
  const [first, second] = both;
  await second.client.call(rescheduleBooking, { bookingId: second.id, start: june(9) });
  expect(idsOf(await first.key.call(listBookingChanges, { cursor: cursors[0] }))).toEqual([]);
  expect(idsOf(await second.key.call(listBookingChanges, { cursor: cursors[1] }))).toEqual([second.id]);
  expect(await second.key.call(listBookingChanges, { cursor: cursors[0] })).toMatchObject({
    isFromStart: true,
  });
});

test("a tab's draft and the script's first screen are each one's own", async () => {
  const key = 'k'.repeat(32);
  for (const { server, name } of both) {
    expect(await server.call(getTabDraft, { key })).toEqual({ content: '' });
    await server.call(saveTabDraft, { key, content: name });
  }
  for (const { server, name } of both) {
    expect(await server.call(getTabDraft, { key })).toEqual({ content: name });
    const script = await (await fetch(`${server.url}/embed/wellness.js?code=clinic`)).text();
    expect([...new Set(script.match(/Lotus|Fern/g))]).toEqual([name]);
  }
});

test('a report that is stuck holds up the others for one turn, however many wait behind it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const log = [];
  const inTurn = createTurns(1000, () => log.push('overrun'));
  let fail: (error: Error) => void;
  const stuck = inTurn('fern', () => new Promise((_, reject) => (fail = reject)));
  for (const party of ['fern', 'lotus', 'lotus', 'ivy']) void inTurn(party, async () => log.push(party));
  await vi.advanceTimersByTimeAsync(999);
  expect(log).toEqual([]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(log.splice(0)).toEqual(['overrun', 'lotus', 'ivy', 'lotus']);
  fail(new Error('Lost'));
  await expect(stuck).rejects.toThrow('Lost');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(log).toEqual(['fern']);
});
