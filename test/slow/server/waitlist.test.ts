import { describe, expect, test } from 'vitest';
import { listTimes } from '../../../src/contract/availability';
import { cancelBooking, rescheduleBooking } from '../../../src/contract/bookings';
import { reserveTime } from '../../../src/contract/checkout';
import { setOutsideCalendar } from '../../../src/contract/desk/connections';
import { listDeskTimes } from '../../../src/contract/desk/phone-booking';
import {
  addTimeOff,
  getProviderSchedule,
  removeTimeOff,
  setDatedHours,
} from '../../../src/contract/desk/schedule';
import {
  listTimesToOffer,
  listWaitlist,
  offerTime,
  removeFromWaitlist,
} from '../../../src/contract/desk/waitlist';
import {
  declineOffer,
  joinWaitlist,
  leaveWaitlist,
  listWaitlistEntries,
} from '../../../src/contract/waitlist';
import { MINUTE } from '../../../src/domain/time';
import { readCalendar } from '../../../src/server/clinic/calendar/outside/outside-calendar';
import { queriesOf } from '../../support/query-log';
import {
  address,
  atClinic,
  atHome,
  clinicFile,
  expectFault,
  expectRefusal,
  june,
  laserClinic,
  nurse,
  openClinic,
  passTo,
  timesOn,
} from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { calendarOf, startWebServer } from '../../support/server-web';

const visit = atClinic();
const wish = { visit, firstDate: '2027-06-03', lastDate: '2027-06-04', parts: ['morning'] };

async function waiter(server, changes = {}) {
  const client = await server.newClient();
  server.clock.advance(1);
  const entry = await client.call(joinWaitlist, { ...wish, ...changes });
  return {
    ...client,
    entry,
    /** Once the jobs that are due have run. */
    async offer() {
      await server.runJobs();
      return (await client.call(listWaitlistEntries, {}))[0]?.offer;
    },
    letters: async () => (await server.outbox(client.email)).filter(({ text }) => text.includes('come free')),
  };
}

/** A clinic in which somebody has June 3 at 10, and can cancel it. */
async function bookedClinic(changes = {}, wanted = visit) {
  const server = await openClinic(changes);
  const owner = await server.newClient();
  const { id: bookingId } = await owner.book({ visit: wanted, start: june(3), address });
  const cancel = (expectedFee = 0) => owner.call(cancelBooking, { bookingId, expectedFee });
  return { server, owner, bookingId, cancel };
}

/** With starts on the hour, a cancelled visit frees exactly one. */
const hourly = { scheduling: { noticeMinutes: 0, intervalMinutes: 60 } };

test('a freed time is held 30 minutes for the first in line, then for the next, then for everyone', async () => {
  const { server, cancel } = await bookedClinic(hourly);
  const [first, next, last] = [await waiter(server), await waiter(server), await waiter(server)];
  const begun = june(1, '09:00');
  await passTo(server, begun);
  expect(await first.offer()).toBeNull();

  await cancel();
  expect(await first.offer()).toEqual({ start: june(3), heldUntil: begun + 30 * MINUTE });
  expect([await next.offer(), await last.offer()]).toEqual([null, null]);
  expect(await timesOn(server, 3)).not.toContain('10:00');
  expect(await timesOn(first, 3)).toContain('10:00');
  await passTo(server, begun + 30 * MINUTE - 1);
  await expectRefusal(next.book({ visit, start: june(3) }), 'time.taken');

  await passTo(server, begun + 30 * MINUTE);
  expect(await next.offer()).toEqual({ start: june(3), heldUntil: begun + 60 * MINUTE });
  expect(await first.call(listWaitlistEntries, {})).toMatchObject([{ offer: null, missed: june(3) }]);

  await passTo(server, begun + 60 * MINUTE);
  expect(await last.offer()).toEqual({ start: june(3), heldUntil: null });
  expect(await timesOn(server, 3)).toContain('10:00');

  await passTo(server, begun + 120 * MINUTE);
  expect(await first.letters()).toMatchObject([{ text: expect.stringContaining('until 9:30') }]);
  expect(await next.letters()).toHaveLength(1);
  expect(await last.letters()).toMatchObject([
    { text: expect.stringContaining('the first to book gets it') },
  ]);
});

test('nobody slips in before the offer is made, or between two holds', async () => {
  const { server, cancel } = await bookedClinic(hourly);
  const [first, next, stranger] = [await waiter(server), await waiter(server), await server.newClient()];
  await cancel();
  await expectRefusal(stranger.call(reserveTime, { visit, start: june(3) }), 'time.taken');
  expect(await first.letters()).toHaveLength(1);

  server.clock.advance(30 * MINUTE);
  await expectRefusal(stranger.book({ visit, start: june(3) }), 'time.taken');
  expect(await next.offer()).toMatchObject({ start: june(3), heldUntil: expect.any(Number) });
});

describe('before the waitlist has looked, nobody else sees or takes a time freed by', () => {
  const ana = { providerId: 'ana' };
  const hours = (main) => ({
    ...hourly,
    providers: [nurse('ana', { hours: { main: { 'mon-sun': main } } })],
  });

  /** Each makes June 3 at 10 busy, and gives what frees it without running a job. */
  const ways = {
    async 'a cancellation'(server) {
      const owner = await server.newClient();
      const { id: bookingId } = await owner.book({ visit, start: june(3) });
      return () => owner.call(cancelBooking, { bookingId, expectedFee: 0 });
    },
    async 'a reservation that lapses'(server) {
      await (await server.newClient()).call(reserveTime, { visit, start: june(3) });
      return () => server.clock.advance(10 * MINUTE);
    },
    async 'a reservation that is changed'(server) {
      const client = await server.newClient();
      await client.call(reserveTime, { visit, start: june(3) });
      return () => client.call(reserveTime, { visit, start: june(9) });
    },
    async 'an offer that lapses'(server) {
      const { entry } = await waiter(server, { parts: ['evening'] });
      await (await demoStaff(server)).call(offerTime, { id: entry.id, start: june(3) });
      return () => server.clock.advance(30 * MINUTE);
    },
    async 'an outside calendar'(server) {
      const peer = await startWebServer();
      peer.reply.body = calendarOf('UID:a DTSTART:20270603T100000 DTEND:20270603T110000');
      await (await demoStaff(server)).call(setOutsideCalendar, { ...ana, address: peer.url });
      await server.runJobs();
      peer.reply.body = calendarOf();
      return () => readCalendar(server.context, ana);
    },
    async 'a business file'(server) {
      await server.apply(clinicFile(hours('11:00-17:00')));
      return () => server.apply(clinicFile(hours('10:00-17:00')));
    },
    async 'the end of the night'(server) {
      const cancel = await ways['a cancellation'](server);
      return async () => {
        await passTo(server, june(1, '21:00'));
        await cancel();
        server.clock.set(june(2, '08:00'));
      };
    },
  };

  test.each(Object.keys(ways))('%s', async (way) => {
    const server = await openClinic(hourly, { environment: { ALLOW_INTERNAL_ADDRESSES: 'true' } });
    const [stranger, mover] = [await server.newClient(), await server.newClient()];
    const { id: bookingId } = await mover.book({ visit, start: june(10) });
    const free = await ways[way](server);
    const [first, next] = [await waiter(server), await waiter(server)];
    await free();

    const desk = await demoStaff(server);
    const start = june(3);
    for (const asker of [server, stranger, next]) expect(await timesOn(asker, 3)).not.toContain('10:00');
    expect((await desk.call(listDeskTimes, { visit })).starts).not.toContain(start);
    await expectRefusal(stranger.call(reserveTime, { visit, start }), 'time.taken');
    await expectRefusal(next.book({ visit, start }), 'time.taken');
    await expectRefusal(mover.call(rescheduleBooking, { bookingId, start }), 'time.taken');
    expect(await timesOn(first, 3)).toContain('10:00');
    expect(await first.offer()).toEqual({ start, heldUntil: server.clock.now() + 30 * MINUTE });
  });
});

test('of many times freed at once, those about to be held are kept, and every listed one books', async () => {
  const lasering = (providerId) => atClinic({ laser: 1 }, { providerId });
  const closed = { ...laserClinic(), ...hourly, holidays: ['2027-06-03'] };
  const server = await openClinic(closed);
  const line = [
    await waiter(server, { visit: lasering('ana') }),
    await waiter(server, { visit: lasering('ana') }),
  ];
  await server.apply(clinicFile({ ...closed, holidays: [] }));

  const listed = await timesOn(server, 3, lasering('bo'));
  expect(listed[0]).toBe('11:00');
  for (const time of listed)
    await (await server.newClient()).book({ visit: lasering('bo'), start: june(3, time) });
  expect([await line[0].offer(), await line[1].offer()]).toMatchObject([
    { start: june(3, '09:00') },
    { start: june(3, '10:00') },
  ]);
});

test('a reserved time is still booked by whoever reserved it, though somebody waits for it', async () => {
  const server = await openClinic(hourly);
  const client = await server.newClient();
  await client.call(reserveTime, { visit, start: june(3) });
  const waiting = await waiter(server);
  await client.call(reserveTime, { visit, start: june(3) });
  expect(await client.book({ visit, start: june(3) })).toMatchObject({ status: 'upcoming' });
  expect(await waiting.offer()).toBeNull();
});

test('with nobody waiting, listing or taking a time costs one query more', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  for (const act of [
    () => client.call(listTimes, { visit }),
    () => client.call(reserveTime, { visit, start: june(3) }),
  ]) {
    const queries = await queriesOf(server, act);
    expect(queries.filter(({ sql }) => /^select \S+ from "waitlist_entries"/.test(sql))).toHaveLength(1);
  }
});

test('the offer names no service in its subject, is booked with the usual payment, and ends the entry', async () => {
  const { server, cancel } = await bookedClinic(hourly);
  const client = await waiter(server);
  await cancel();
  const [{ subject, text }] = await client.letters();
  expect(subject).toBe('Example Clinic is holding a time for you on Jun 3, 2027');
  expect(text).toContain(`${server.url}/widget/waitlist?code=clinic`);

  await client.call(reserveTime, { visit, start: june(3) });
  expect(await client.book({ visit, start: june(3), payment: await client.addCard() })).toMatchObject({
    status: 'upcoming',
  });
  expect(await client.call(listWaitlistEntries, {})).toEqual([]);
  expect(await server.db.selectFrom('calendarEntries').select('kind').execute()).toEqual([{ kind: 'visit' }]);
});

test('a visit on another day leaves the entry, and one that fits ends it', async () => {
  const client = await waiter(await openClinic());
  await client.book({ visit, start: june(10) });
  expect(await client.call(listWaitlistEntries, {})).toMatchObject([{ hasFreeTimes: true }]);
  await client.book({ visit, start: june(4) });
  expect(await client.call(listWaitlistEntries, {})).toEqual([]);
});

test('those whom it does not fit are passed over, and so is whoever gave it up', async () => {
  const { server, owner, cancel } = await bookedClinic(hourly);
  await owner.call(joinWaitlist, wish);
  const others = [
    await waiter(server, { parts: ['afternoon'] }),
    await waiter(server, { firstDate: '2027-06-04' }),
  ];
  const fitting = await waiter(server);
  await cancel();
  expect(await fitting.offer()).toMatchObject({ start: june(3), heldUntil: expect.any(Number) });
  for (const other of others) expect(await other.offer()).toBeNull();
});

test.each([
  ['turning it down', (client) => client.call(declineOffer, { id: client.entry.id, start: june(3) }), 1],
  ['leaving', (client) => client.call(leaveWaitlist, { id: client.entry.id }), 0],
])('%s passes the time on at once, and can be done twice', async (_, act, entriesLeft) => {
  const { server, cancel } = await bookedClinic(hourly);
  const [first, next] = [await waiter(server), await waiter(server)];
  await cancel();
  await server.runJobs();
  await act({ ...next, entry: first.entry });
  expect(await next.offer()).toBeNull();
  await act(first);
  await act(first);
  expect(await next.offer()).toMatchObject({ start: june(3) });
  expect(await first.call(listWaitlistEntries, {})).toHaveLength(entriesLeft);
});

test('no time is held during quiet hours, or into them, and one still free is offered in the morning', async () => {
  const { server, cancel } = await bookedClinic(hourly);
  const client = await waiter(server);
  await passTo(server, june(1, '19:31'));
  await cancel();
  for (const time of [june(1, '19:31'), june(1, '23:00'), june(2, '07:59')]) {
    await passTo(server, time);
    expect(await client.offer()).toBeNull();
    expect(await timesOn(server, 3)).toContain('10:00');
  }
  await passTo(server, june(2, '08:00'));
  expect(await client.offer()).toEqual({ start: june(3), heldUntil: june(2, '08:30') });
});

test('a time is offered only if it keeps its notice to the end of the hold', async () => {
  const scheduling = { noticeMinutes: 60, intervalMinutes: 60 };
  const { server, cancel } = await bookedClinic({
    scheduling,
    cancellation: { freeHours: 0, feePercent: 0 },
  });
  const client = await waiter(server);
  await passTo(server, june(3, '08:31'));
  await cancel();
  expect(await client.offer()).toBeNull();
});

describe('a time is freed by', () => {
  test('a move', async () => {
    const { server, owner, bookingId } = await bookedClinic(hourly);
    const client = await waiter(server);
    await owner.call(rescheduleBooking, { bookingId, start: june(9) });
    expect(await client.offer()).toMatchObject({ start: june(3) });
  });

  test('a laser that another nurse no longer needs, which the hold then keeps', async () => {
    const lasering = (providerId) => atClinic({ laser: 1 }, { providerId });
    const { server, cancel } = await bookedClinic({ ...laserClinic(), ...hourly }, lasering('ana'));
    const client = await waiter(server, { visit: lasering('bo') });
    await cancel();
    expect(await client.offer()).toMatchObject({ start: june(3) });
    expect(await timesOn(server, 3, lasering('ana'))).not.toContain('10:00');
  });

  test('a call-out that is cancelled, and the entry keeps the address', async () => {
    const { server, cancel } = await bookedClinic(hourly, atHome('10001'));
    const client = await waiter(server, { visit: atHome('10001'), address });
    await cancel();
    expect(client.entry.address).toMatchObject(address);
    expect(await client.offer()).toMatchObject({ heldUntil: expect.any(Number) });
  });

  test('time off that is removed, and by hours for one date', async () => {
    const server = await openClinic(hourly);
    const desk = await demoStaff(server);
    const ana = { providerId: 'ana' };
    await desk.call(addTimeOff, { ...ana, start: june(3, '00:00'), end: june(4, '00:00') });
    const [early, late] = [await waiter(server), await waiter(server, { parts: ['evening'] })];
    const [{ id: timeOffId }] = (await desk.call(getProviderSchedule, ana)).timeOff;
    await desk.call(removeTimeOff, { ...ana, timeOffId });
    const shifts = [{ opens: 9 * 60, closes: 18 * 60 }];
    await desk.call(setDatedHours, { ...ana, placeId: 'main', date: '2027-06-04', shifts });
    expect(await early.offer()).toMatchObject({ start: june(3, '09:00') });
    expect(await late.offer()).toMatchObject({ start: june(4, '17:00') });
  });

  test('new weekly hours, which make one offer and not one for each time', async () => {
    const server = await openClinic(hourly);
    const client = await waiter(server, { parts: ['evening'] });
    await server.apply(
      clinicFile({ ...hourly, providers: [nurse('ana', { hours: { main: { 'mon-sun': '09:00-21:00' } } })] }),
    );
    expect(await client.offer()).toMatchObject({ start: june(3, '17:00') });
    await passTo(server, june(1, '12:00'));
    expect(await client.letters()).toHaveLength(1);
  });

  test('a reservation that lapses', async () => {
    const server = await openClinic(hourly);
    await (await server.newClient()).call(reserveTime, { visit, start: june(3) });
    const client = await waiter(server);
    server.clock.advance(10 * MINUTE);
    expect(await client.offer()).toMatchObject({ start: june(3) });
  });
});

test('joining twice is one entry, bad days are named, and an entry ends with its last day', async () => {
  const server = await openClinic({ scheduling: { horizonDays: 30 } });
  const client = await waiter(server);
  const join = (changes) => client.call(joinWaitlist, { ...wish, ...changes });
  expect(await join({})).toMatchObject({ id: client.entry.id });
  await expectFault(join({ firstDate: '2027-05-31' }), 'firstDate', 'field.pastDay');
  await expectFault(join({ lastDate: '2027-06-02' }), 'lastDate', 'field.beforeFirstDay');
  await expectFault(join({ lastDate: '2027-07-02' }), 'lastDate', 'field.beyondHorizon');
  await expectFault(join({ lastDate: '2027-09-01' }), 'lastDate', 'field.waitTooLong');
  await expectFault(join({ parts: [] }), 'parts', 'field.partOfDay');
  for (const day of [5, 6, 7, 8]) await join({ lastDate: `2027-06-0${day}` });
  await expectRefusal(join({ lastDate: '2027-06-09' }), 'waitlist.tooMany');

  await passTo(server, june(8, '00:00'));
  expect(await server.db.selectFrom('waitlistEntries').select('id').execute()).toHaveLength(1);
});

test('a business that switches it off takes nobody and offers nothing', async () => {
  const { server, cancel } = await bookedClinic(hourly);
  const client = await waiter(server);
  await server.apply(clinicFile({ ...hourly, features: { waitlist: false } }));
  await expectRefusal(waiter(server), 'business.featureOff');
  await cancel();
  expect(await client.offer()).toBeNull();
});

test('the desk sees the line, offers any free time by hand, and removes an entry', async () => {
  const { server } = await bookedClinic(hourly);
  const [first, next] = [await waiter(server), await waiter(server)];
  const desk = await demoStaff(server);
  const { id } = next.entry;
  const start = june(9, '15:00');
  expect((await desk.call(listTimesToOffer, { id })).starts).toContain(start);
  await expectRefusal(desk.call(offerTime, { id, start: june(3) }), 'time.taken');

  const { heldUntil } = await desk.call(offerTime, { id, start });
  expect(await desk.call(offerTime, { id, start })).toEqual({ heldUntil });
  expect(await next.letters()).toHaveLength(1);
  await expectRefusal(desk.call(offerTime, { id, start: june(10) }), 'waitlist.hasOffer');
  await expectRefusal(desk.call(offerTime, { id: first.entry.id, start }), 'time.taken');
  expect((await desk.call(listWaitlist, {})).entries).toMatchObject([
    { client: { id: first.id }, offer: null },
    { client: { id: next.id }, offer: { start, heldUntil } },
  ]);

  await desk.call(removeFromWaitlist, { id });
  expect(await timesOn(server, 9)).toContain('15:00');
  await expectRefusal(desk.call(offerTime, { id, start }), 'waitlist.gone');
  await workUntil(server, june(1, '21:00'));
  await expectRefusal(desk.call(offerTime, { id: first.entry.id, start }), 'waitlist.quietHours');
});
