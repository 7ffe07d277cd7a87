import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { cancelBooking } from '../../src/contract/bookings';
import { listActionItems } from '../../src/contract/desk/action-items';
import { getDay, getProviderSchedule, resetCalendarFeed } from '../../src/contract/desk/schedule';
import { MINUTE } from '../../src/domain/time';
import {
  address,
  atClinic,
  atHome,
  clinicFile,
  expectRefusal,
  june,
  nurse,
  openClinic,
  timesOn,
} from '../support/server-clinic';
import { demoStaff, workUntil } from '../support/server-desk';
import { calendarOf, startWebServer } from '../support/server-web';

const ana = { providerId: 'ana' };
const mornings = calendarOf(
  'UID:a DTSTART;TZID=America/New_York:20270105T090000 DURATION:PT3H RRULE:FREQ=WEEKLY;BYDAY=TU,TH',
);

async function withOutsideCalendar(ALLOW_INTERNAL_ADDRESSES = 'true') {
  const peer = await startWebServer();
  peer.reply = (path) =>
    path === '/secret.ics' ? { status: 302, headers: { Location: '/moved.ics' } } : { body: mornings };
  const environment = { ANA_CALENDAR: `${peer.url}/secret.ics`, ALLOW_INTERNAL_ADDRESSES };
  const server = await openClinic(
    { providers: [nurse('ana', { outsideCalendarEnv: 'ANA_CALENDAR' })] },
    { environment },
  );
  await server.runJobs();
  const admin = await demoStaff(server);
  return {
    peer,
    server,
    admin,
    nextReading: () => workUntil(server, server.clock.now() + 10 * MINUTE),
    state: async () => (await admin.call(getProviderSchedule, ana)).outsideCalendar,
  };
}

test("an outside calendar's events are busy, until it drops them", async () => {
  const { peer, server, admin, nextReading } = await withOutsideCalendar();
  expect([(await timesOn(server, 3))[0], (await timesOn(server, 4))[0]]).toEqual(['12:00', '09:00']);
  await expectRefusal((await server.newClient()).book({ visit: atClinic(), start: june(3) }), 'time.taken');
  expect((await admin.call(getDay, {})).providers[0].busy).toEqual([
    { start: june(1, '09:00'), end: june(1, '12:00') },
  ]);

  peer.reply = { body: calendarOf() };
  await server.runJobs();
  expect((await timesOn(server, 3))[0]).toBe('12:00');
  await nextReading();
  expect((await timesOn(server, 3))[0]).toBe('09:00');
});

test('a failing calendar keeps its last times, and shows at the desk without its address', async () => {
  const { peer, server, admin, nextReading, state } = await withOutsideCalendar();
  const readAt = server.clock.now();
  for (const reply of [{ status: 503 }, { body: '<html>Sign in</html>' }, { body: mornings.slice(0, 90) }]) {
    peer.reply = reply;
    await nextReading();
    expect((await timesOn(server, 3))[0]).toBe('12:00');
  }
  expect(await state()).toEqual({ readAt, isFailing: true, flagged: [] });
  const items = await admin.call(listActionItems, {});
  expect(items).toMatchObject([
    { job: { kind: 'calendar', target: 'Nurse ana', error: expect.stringContaining('cut short') } },
  ]);
  expect(JSON.stringify(items)).not.toContain('secret.ics');

  peer.reply = { body: mornings };
  await nextReading();
  expect(await state()).toEqual({ readAt: server.clock.now(), isFailing: false, flagged: [] });
});

test('a calendar that the business file drops frees its times', async () => {
  const { server, nextReading } = await withOutsideCalendar();
  await server.apply(clinicFile());
  await nextReading();
  expect((await timesOn(server, 3))[0]).toBe('09:00');
});

test('by default a calendar at an internal address is not read', async () => {
  const { peer, state } = await withOutsideCalendar('');
  expect(await state()).toEqual({ readAt: null, isFailing: true, flagged: [] });
  expect(peer.requests).toEqual([]);
});

test("a provider's feed has their visits and nothing of the clients, until its address is reset", async () => {
  const server = await openClinic({ providers: [nurse('ana'), nurse('bo')] });
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const book = (day, visit) => client.book({ visit: { ...ana, ...visit }, start: june(day), address });
  const kept = [await book(3, atClinic()), await book(4, atHome('10001'))];
  await client.call(cancelBooking, { bookingId: (await book(5, atClinic())).id, expectedFee: 0 });
  await book(6, { ...atClinic(), providerId: 'bo' });

  const { feedUrl } = await admin.call(getProviderSchedule, ana);
  const text = await (await fetch(feedUrl)).text();
  const events = ICAL.Component.fromString(text)
    .getAllSubcomponents('vevent')
    .map((each) => new ICAL.Event(each));
  expect(events.map(({ summary, startDate }) => [summary, startDate.toUnixTime() * 1000])).toEqual(
    kept.map(({ reference, start }) => [`Visit ${reference}`, start]),
  );
  expect(text).not.toMatch(/Pat |Drip|Example Street/);

  expect((await admin.call(getProviderSchedule, ana)).feedUrl).toBe(feedUrl);
  const reset = await admin.call(resetCalendarFeed, ana);
  expect([(await fetch(feedUrl)).status, (await fetch(reset.feedUrl)).status]).toEqual([404, 200]);
});
