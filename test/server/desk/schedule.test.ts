import { expect, test } from 'vitest';
import * as desk from '../../../src/contract/desk/schedule';
import {
  address,
  atClinic,
  atHome,
  clinicFile,
  expectFault,
  expectRefusal,
  june,
  nurse,
  openClinic,
  timesOn,
} from '../../support/server-clinic';
import { demoStaff, newStaff } from '../../support/server-desk';

const providerId = 'ana';
const hours = (opens, closes) => ({ opens: opens * 60, closes: closes * 60 });

async function busyDay(changes = {}) {
  const server = await openClinic(changes);
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const morning = await client.book({ visit: atClinic(), start: june(3) });
  const afternoon = await client.book({ visit: atHome('10001'), address, start: june(3, '14:00') });
  const column = async (date = '2027-06-03') => (await admin.call(desk.getDay, { date })).providers[0];
  return { server, client, admin, morning, afternoon, column };
}

test("a day has each provider's hours and bookings, those of one who has left too", async () => {
  const { server, admin, client, morning, column } = await busyDay();
  expect(await admin.call(desk.getDay, {})).toMatchObject({
    date: '2027-06-01',
    start: june(1, '00:00'),
    end: june(2, '00:00'),
    providers: [{ bookings: [] }],
  });
  expect(await column()).toMatchObject({
    name: 'Nurse ana',
    hours: [
      {
        placeId: 'main',
        placeName: 'Main Clinic',
        openings: [{ start: june(3, '09:00'), end: june(3, '17:00') }],
      },
      { placeId: 'callOuts', placeName: null, shifts: [hours(9, 17)], isDated: false },
    ],
    bookings: [
      { id: morning.id, client: { name: 'Pat Example', email: client.email }, owed: 19900 },
      { kind: 'mobile' },
    ],
  });
  await server.apply(clinicFile({ providers: [nurse('bo')] }));
  const { providers } = await admin.call(desk.getDay, { date: '2027-06-03' });
  expect(providers.map(({ id, bookings }) => [id, bookings.length])).toEqual([
    ['bo', 0],
    ['ana', 2],
  ]);
});

test('time off names its clashes, keeps them, and takes the other times until it is removed', async () => {
  const { server, admin, afternoon, column } = await busyDay();
  const timeOff = { providerId, start: june(3, '12:00'), end: june(4, '12:00'), note: 'Course' };
  expect(await admin.call(desk.addTimeOff, { ...timeOff, dryRun: true })).toMatchObject({
    clashes: [{ id: afternoon.id }],
  });
  expect((await timesOn(server, 4))[0]).toBe('09:00');
  await Promise.all([1, 2].map(() => admin.call(desk.addTimeOff, timeOff)));
  expect((await timesOn(server, 4))[0]).toBe('12:00');
  expect(await column()).toMatchObject({
    timeOff: [{ note: 'Course' }],
    bookings: [{}, { status: 'upcoming' }],
  });

  const [{ id: timeOffId }] = (await admin.call(desk.getProviderSchedule, { providerId })).timeOff;
  await admin.call(desk.removeTimeOff, { providerId, timeOffId });
  expect((await timesOn(server, 4))[0]).toBe('09:00');
  await expectFault(admin.call(desk.addTimeOff, { ...timeOff, end: timeOff.start }), 'end', 'field.invalid');
});

test("dated hours replace one place's day, and name the bookings that they leave out", async () => {
  const { server, admin, morning, column } = await busyDay();
  const set = (shifts, more) =>
    admin.call(desk.setDatedHours, { providerId, placeId: 'main', date: '2027-06-03', shifts, ...more });
  expect(await set([], { dryRun: true })).toMatchObject({ clashes: [{ id: morning.id }] });
  expect((await column()).hours[0].isDated).toBe(false);
  expect(await set([hours(18, 19), hours(10, 11)])).toEqual({ clashes: [], calls: [] });
  expect(await timesOn(server, 3)).toEqual(['18:00']);
  expect((await admin.call(desk.getProviderSchedule, { providerId })).datedHours).toEqual([
    { placeId: 'main', date: '2027-06-03', shifts: [hours(10, 11), hours(18, 19)] },
  ]);
  await set(null);
  expect((await timesOn(server, 3))[0]).toBe('09:00');

  await expectFault(set([hours(9, 12), hours(11, 14)]), 'shifts', 'field.invalid');
  await expectFault(set([hours(12, 9)]), 'shifts.0', 'field.invalid');
  await expectFault(set([], { date: '2027-05-31' }), 'date', 'field.invalid');
  await expectRefusal(set([], { placeId: 'nowhere' }), 'facility.notFound');
});

test('closing a night shift clashes with a visit after midnight', async () => {
  const server = await openClinic({
    providers: [nurse('ana', { hours: { main: { 'mon-sun': '20:00-02:00' } } })],
  });
  const { id } = await (await server.newClient()).book({ visit: atClinic(), start: june(4, '00:30') });
  const admin = await demoStaff(server);
  const close = (date) =>
    admin.call(desk.setDatedHours, { providerId, placeId: 'main', date, shifts: [], dryRun: true });
  expect(await close('2027-06-03')).toMatchObject({ clashes: [{ id }] });
  expect(await close('2027-06-04')).toEqual({ clashes: [], calls: [] });
});

test("a provider sets their own hours and nobody else's", async () => {
  const server = await openClinic({ providers: [nurse('ana'), nurse('bo')] });
  const bo = await newStaff(server, 'provider', { providerId: 'bo' });
  const input = {
    start: june(3),
    end: june(4),
    timeOffId: 'x',
    placeId: 'main',
    date: '2027-06-03',
    shifts: [],
  };
  for (const call of [desk.addTimeOff, desk.removeTimeOff, desk.setDatedHours, desk.resetCalendarFeed]) {
    await expectRefusal(bo.call(call, { ...input, providerId }), 'desk.forbidden');
    await bo.call(call, { ...input, providerId: 'bo' });
  }
  await expectRefusal(bo.call(desk.getProviderSchedule, { providerId }), 'desk.forbidden');
});
