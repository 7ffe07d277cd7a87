import { describe, expect, test } from 'vitest';
import { getBooking } from '../../../src/contract/bookings';
import { reserveTime } from '../../../src/contract/checkout';
import { getDeskBooking, markNoShow, moveBooking, undoNoShow } from '../../../src/contract/desk/bookings';
import * as calendar from '../../../src/contract/desk/calendar';
import { saveClientNote } from '../../../src/contract/desk/client-notes';
import { bookForClient, priceForClient } from '../../../src/contract/desk/phone-booking';
import { addTimeOff } from '../../../src/contract/desk/schedule';
import { MINUTE } from '../../../src/domain/time';
import {
  address,
  atClinic,
  atHome,
  drip,
  expectRefusal,
  facility,
  june,
  nurse,
  openClinic,
  tally,
  timesOn,
} from '../../support/server-clinic';
import { demoStaff, newStaff, workUntil } from '../../support/server-desk';
import { sign } from '../../support/server-forms';
import { consult, openDemo, staffOf } from '../../support/server-virtual';

const service = (key, more = {}) => ({ key, category: 'iv', name: key, duration: 60, price: 100, ...more });

async function clinic(changes = {}) {
  const server = await openClinic({
    facilities: [{ ...facility, resources: [{ key: 'laser', name: 'Laser' }] }],
    services: [
      { ...drip, callOutPrice: 249 },
      service('laser', { needs: ['laser'] }),
      service('long', { duration: 120, price: 300 }),
      service('toradol', { forms: [{ form: 'toradol' }] }),
    ],
    providers: [nurse('ana'), nurse('bo')],
    ...changes,
  });
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const visit = await client.book({ visit: atClinic({ drip: 1 }, { providerId: 'ana' }), start: june(3) });

  async function book(
    start: number,
    { leeway = 'workingHours', providerId = 'ana', serviceId = 'drip' } = {},
  ) {
    const order = {
      clientId: (await server.newClient()).id,
      visit: atClinic({ [serviceId]: 1 }, { providerId }),
      start,
    };
    const { bill } = await admin.call(priceForClient, order);
    const terms = { expectedTotal: bill.total, expectedDue: bill.due, payment: { method: 'atVisit' } };
    return admin.call(bookForClient, { ...order, ...terms, leeway });
  }
  const mails = async () => (await server.outbox(client.email)).slice(1);
  return { server, client, admin, visit, book, mails };
}

describe('the calendar', () => {
  test('has a week from Monday, with hours, rooms, time off and times being booked', async () => {
    const { admin, client, visit, book } = await clinic();
    const laser = await book(june(4), { serviceId: 'laser' });
    await admin.call(addTimeOff, {
      providerId: 'bo',
      start: june(2, '12:00'),
      end: june(2, '13:00'),
      note: 'Lunch',
    });
    await client.call(reserveTime, { visit: atClinic({ drip: 1 }, { providerId: 'bo' }), start: june(5) });

    const week = await admin.call(calendar.getCalendar, { date: '2027-06-06', view: 'week' });
    expect([week.days[0].date, week.days.length, week.providers[0].openings.length]).toEqual([
      '2027-05-31',
      7,
      14,
    ]);
    expect(week.visits).toMatchObject([
      { id: visit.id, categoryId: 'iv', end: june(3, '10:45'), busyUntil: june(3, '11:00'), rooms: [] },
      { id: laser.id, rooms: [{ id: 'main/laser', start: june(4), end: june(4, '11:00') }] },
    ]);
    expect(week.providers[1].blocks).toMatchObject([{ kind: 'timeOff', note: 'Lunch' }, { kind: 'held' }]);
  });

  test('has a stamp that follows each change, and neither audits nor keeps a desk signed in', async () => {
    const { server, admin, client, visit, book } = await clinic();
    const day = { date: '2027-06-03' };
    const stamp = async () => (await admin.call(calendar.getCalendarStamp, day)).stamp;
    const audited = () => server.db.selectFrom('auditLog').select('id').execute();
    const stamps = [(await admin.call(calendar.getCalendar, day)).stamp];
    await book(june(4));
    const before = await audited();
    expect(await admin.call(calendar.getCalendarStamp, day)).toEqual({ stamp: stamps[0] });
    await admin.call(calendar.getCalendar, day);
    expect(await audited()).toHaveLength(before.length);

    for (const change of [
      () => book(june(3, '14:00')),
      () => sign(client, 'toradol'),
      () => admin.call(saveClientNote, { clientId: client.id, kind: 'allergy', text: 'Latex' }),
      () => admin.call(moveBooking, { bookingId: visit.id, start: june(3, '11:00') }),
      () => admin.call(addTimeOff, { providerId: 'bo', start: june(3), end: june(4) }),
    ]) {
      await change();
      stamps.push(await stamp());
    }
    expect(new Set(stamps).size).toBe(6);

    server.clock.advance(14 * MINUTE);
    await stamp();
    server.clock.advance(2 * MINUTE);
    await expectRefusal(stamp(), 'signIn.required');
  });
});

describe('staff', () => {
  test('book any minute in the hours, and outside them only by saying so', async () => {
    const { server, client, book } = await clinic({ holidays: ['2027-06-07'] });
    await book(june(4, '09:05'));
    for (const start of [june(4, '16:30'), june(4, '07:00'), june(7)]) {
      await expectRefusal(book(start), 'desk.outsideHours');
      expect(await book(start, { leeway: 'anyTime' })).toMatchObject({ start, status: 'upcoming' });
    }
    expect(await timesOn(client, 4, atClinic({ drip: 1 }, { providerId: 'ana' }))).not.toContain('16:00');

    // A walk-in is booked once they are in the chair.
    await workUntil(server, june(2, '10:10'));
    await book(june(2, '10:00'));
    await expectRefusal(book(june(1)), 'desk.timePassed');
  });

  test('never book over a visit, a room, time off or a lapsed license, and are told which', async () => {
    const bo = nurse('bo', { licenses: [{ state: 'NY', expires: '2027-06-10' }] });
    const { admin, book } = await clinic({ providers: [nurse('ana'), bo] });
    const leeway = 'anyTime';
    await book(june(4, '20:00'), { leeway, serviceId: 'laser' });
    await admin.call(addTimeOff, { providerId: 'ana', start: june(5), end: june(6) });
    await expectRefusal(book(june(3, '10:59'), { leeway }), 'time.taken');
    await expectRefusal(
      book(june(4, '20:30'), { leeway, serviceId: 'laser', providerId: 'bo' }),
      'desk.noRoom',
    );
    await expectRefusal(book(june(5, '12:00'), { leeway }), 'desk.providerAway');
    await expectRefusal(book(june(11), { leeway, providerId: 'bo' }), 'desk.licenseLapsed');
    const racing = ['ana', 'bo'].map((providerId) =>
      book(june(8, '19:00'), { leeway, providerId, serviceId: 'laser' }),
    );
    expect(await tally(racing)).toEqual({ ok: 1, 'desk.noRoom': 1 });
  });

  test('can undo the no-show of a visit outside the hours', async () => {
    const { server, admin, book } = await clinic();
    const { id: bookingId } = await book(june(1, '08:20'), { leeway: 'anyTime' });
    await workUntil(server, june(1, '08:30'));
    await admin.call(markNoShow, { bookingId });
    expect(await admin.call(undoNoShow, { bookingId })).toMatchObject({ status: 'upcoming' });
  });
});

describe('a drag', () => {
  const dragOf =
    (admin, { id }) =>
    (start, providerId = 'ana') =>
      admin.call(moveBooking, { bookingId: id, start, providerId, leeway: 'workingHours', canUndo: true });

  test('that is undone tells nobody, and leaves the terms and the confirmation as they were', async () => {
    const { server, admin, client, visit, mails } = await clinic();
    await server.db.updateTable('bookings').set({ isAttending: 1 }).execute();
    await admin.call(addTimeOff, { providerId: 'ana', start: june(3), end: june(3, '12:00') });
    const before = await client.call(getBooking, { id: visit.id });
    const drag = dragOf(admin, visit);
    expect(await drag(june(4), 'bo')).toMatchObject({ start: june(4), isAttending: false });
    await drag(june(3));
    server.clock.advance(MINUTE);
    expect(await mails()).toEqual([]);
    expect(await client.call(getBooking, { id: visit.id })).toEqual(before);
  });

  test('is told of once, after the last of several', async () => {
    const { server, admin, visit, mails } = await clinic();
    const drag = dragOf(admin, visit);
    await drag(june(4));
    server.clock.advance(20_000);
    await drag(june(5));
    server.clock.advance(20_000);
    expect(await mails()).toEqual([]);
    server.clock.advance(10_000);
    expect(await mails()).toMatchObject([{ subject: expect.stringContaining('is now on Jun 5') }]);
  });
});

test('an arrival is marked on the day, stops a no-show, and can be taken back', async () => {
  const { server, admin, visit } = await clinic();
  const mark = (hasArrived) => admin.call(calendar.markArrived, { bookingId: visit.id, hasArrived });
  await expectRefusal(mark(true), 'booking.locked');
  await workUntil(server, june(3, '10:05'));
  expect(await mark(true)).toMatchObject({
    hasArrived: true,
    actions: expect.not.arrayContaining(['noShow']),
  });
  await expectRefusal(admin.call(markNoShow, { bookingId: visit.id }), 'booking.locked');
  expect(await mark(false)).toMatchObject({ hasArrived: false });
  await mark(true);
  expect(await admin.call(moveBooking, { bookingId: visit.id, start: june(4) })).toMatchObject({
    hasArrived: false,
  });
});

test('On my way mails the client of a call-out once, on its day, from its own nurse', async () => {
  const { server, client, visit, mails } = await clinic();
  const [ana, bo] = [
    await newStaff(server, 'provider', { providerId: 'ana' }),
    await newStaff(server, 'provider', { providerId: 'bo' }),
  ];
  const { id: bookingId } = await client.book({
    visit: { ...atHome('10001'), providerId: 'ana' },
    address,
    start: june(3, '14:00'),
  });
  await expectRefusal(ana.call(calendar.markOnTheWay, { bookingId }), 'booking.locked');
  await workUntil(server, june(3, '09:00'));
  await expectRefusal(ana.call(calendar.markOnTheWay, { bookingId: visit.id }), 'booking.locked');
  await expectRefusal(bo.call(calendar.markOnTheWay, { bookingId }), 'desk.forbidden');
  await Promise.all([1, 2].map(() => ana.call(calendar.markOnTheWay, { bookingId })));
  expect((await mails()).filter(({ subject }) => subject === 'Example Clinic is on the way')).toHaveLength(1);
});

describe('a change of service or place', () => {
  const swap = ({ id: personId }, id: string) => ({
    add: [{ id, personId }],
    remove: [{ id: 'drip', personId }],
  });
  async function revise(admin, { id: bookingId }, change) {
    const { bill } = await admin.call(calendar.priceRevision, { bookingId, ...change });
    return admin.call(calendar.reviseVisit, { bookingId, expectedTotal: bill.total, ...change });
  }

  test('is repriced, takes its new length, and is mailed once', async () => {
    const { admin, client, visit, book, mails } = await clinic();
    await expectRefusal(
      admin.call(calendar.reviseVisit, {
        bookingId: visit.id,
        expectedTotal: 19900,
        ...swap(client, 'long'),
      }),
      'checkout.totalChanged',
    );
    expect(await revise(admin, visit, swap(client, 'long'))).toMatchObject({
      total: 30000,
      end: june(3, '12:00'),
      lines: [{ id: 'long' }],
    });
    await expectRefusal(book(june(3, '11:30')), 'time.taken');
    expect(await mails()).toMatchObject([
      { text: expect.stringMatching(/Your visit has changed.*\$300\.00/s) },
    ]);
  });

  test('changes nothing where there is no time or room for it, or a form rules it out', async () => {
    const { admin, client, visit, book, mails } = await clinic();
    await book(june(3, '11:00'));
    await book(june(3), { providerId: 'bo', serviceId: 'laser' });
    await expectRefusal(revise(admin, visit, swap(client, 'long')), 'time.taken');
    await expectRefusal(revise(admin, visit, swap(client, 'laser')), 'desk.noRoom');
    await sign(client, 'toradol', { answers: { pregnant: { yes: true } } });
    const before = await mails();
    await expectRefusal(revise(admin, visit, swap(client, 'toradol')), 'desk.needsClinician');
    expect(await admin.call(getDeskBooking, { id: visit.id })).toMatchObject({
      total: 19900,
      end: visit.end,
    });
    expect(await mails()).toEqual(before);
  });

  test('to a call-out takes its price, its fee and a license for its state', async () => {
    const { admin, visit, mails } = await clinic();
    const newJersey = { ...address, state: 'NJ', zip: '07030' };
    await expectRefusal(revise(admin, visit, { place: { address: newJersey } }), 'provider.notFound');
    const home = { ...address, line1: '9 Sample Road' };
    const moved = await revise(admin, visit, { place: { address: home }, providerId: 'bo', start: june(4) });
    expect(moved).toMatchObject({ kind: 'mobile', total: 27400, address: home, provider: { id: 'bo' } });
    expect(await mails()).toMatchObject([{ text: expect.stringContaining('9 Sample Road') }]);
    expect(await revise(admin, visit, { place: { facilityId: 'main' } })).toMatchObject({
      total: 19900,
      address,
    });
  });
});

describe('when a provider is away', () => {
  test('their visits go to whoever is free, and those that nobody can take stay', async () => {
    const { admin, visit, book, mails } = await clinic({
      providers: ['ana', 'bo', 'cy'].map((key) => nurse(key)),
    });
    const [noon, stuck] = [await book(june(3, '12:00')), await book(june(3, '15:00'))];
    for (const providerId of ['bo', 'cy']) await book(june(3, '15:00'), { providerId });
    await book(june(3, '12:00'), { providerId: 'bo' });
    await admin.call(addTimeOff, { providerId: 'ana', start: june(3, '00:00'), end: june(4, '00:00') });

    const ids = [visit.id, noon.id, stuck.id];
    const listed = await admin.call(calendar.listInTheWay, {});
    expect(listed.map(({ id, free }) => [id, free.map((each) => each.id).join()])).toEqual([
      [visit.id, 'bo,cy'],
      [noon.id, 'cy'],
      [stuck.id, ''],
    ]);
    expect(await admin.call(calendar.handOver, { ids: [visit.id], providerId: 'cy' })).toEqual({
      moved: 1,
      left: 0,
    });
    expect(await admin.call(calendar.handOver, { ids })).toEqual({ moved: 1, left: 1 });
    expect(await admin.call(calendar.getCalendar, { date: '2027-06-03' })).toMatchObject({
      inTheWay: [stuck.id],
    });
    expect(await mails()).toMatchObject([{ text: expect.stringContaining('Nurse cy') }]);
  });

  test('their calls go to another doctor, who is asked', async () => {
    const cast = await openDemo((business) => {
      for (const doctor of business.providers.filter(({ hours }) => hours.virtual))
        doctor.hours.virtual = { 'mon-sun': '09:00-17:00' };
    });
    const { server, reception } = cast;
    const { id, start } = await consult(cast);
    await reception.call(addTimeOff, { providerId: 'priya-raman', start, end: start + 60 * MINUTE });
    expect(await reception.call(calendar.listInTheWay, {})).toMatchObject([
      { id, kind: 'call', free: [{ id: 'samuel-adler' }] },
    ]);
    expect(await reception.call(calendar.handOver, { ids: [id] })).toEqual({ moved: 1, left: 0 });
    const { calls } = await (await staffOf(server, 'doctor2')).call(calendar.getCalendar, {});
    expect(calls).toMatchObject([{ id, providerId: 'samuel-adler' }]);
    expect((await server.outbox('samuel.adler@example.com')).at(-1).text).toContain('/rsvp/');
  });
});
