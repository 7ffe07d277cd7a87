import { expect, test } from 'vitest';
import { listProviders, listTimes } from '../../src/contract/availability';
import { cancelBooking, removeAttendee, rescheduleBooking } from '../../src/contract/bookings';
import { reserveTime } from '../../src/contract/checkout';
import { markNoShow, moveBooking, undoNoShow } from '../../src/contract/desk/bookings';
import { changeBill, getDeskBill } from '../../src/contract/desk/visit-bill';
import { addDependent } from '../../src/contract/people';
import { openWidget } from '../../src/contract/widget';
import { MINUTE } from '../../src/domain/time';
import { revise } from '../../src/server/office/settings/revise';
import {
  address,
  atClinic,
  atHome,
  drip,
  expectRefusal,
  facility,
  june,
  laser,
  laserClinic,
  openClinic,
  tally,
  timesOn,
} from '../support/server-clinic';
import { demoStaff, workUntil } from '../support/server-desk';

const visit = atClinic({ laser: 1 });
const book = async (server, start: number, wanted = visit) =>
  (await server.newClient()).book({ visit: wanted, start, address });

test('with two nurses and one laser booked from 10 to 11, a second laser waits until 11 and a drip does not', async () => {
  const server = await openClinic(laserClinic());
  await book(server, june(3));
  expect((await timesOn(server, 3, visit)).slice(0, 2)).toEqual(['09:00', '11:00']);
  for (const time of ['10:00', '10:30']) await expectRefusal(book(server, june(3, time)), 'time.taken');
  expect(await timesOn(server, 3)).toContain('10:00');
  await book(server, june(3), atClinic());
  await book(server, june(3, '11:00'));
});

test('each is held for its own line’s part of the visit', async () => {
  const server = await openClinic(laserClinic());
  await book(server, june(3), atClinic({ drip: 1, laser: 1 }));
  const times = await timesOn(server, 3, visit);
  expect(times.slice(4, 6)).toEqual(['10:00', '12:00']);
  const dripFirst = await timesOn(server, 3, atClinic({ drip: 1, laser: 1 }));
  expect(dripFirst.slice(0, 2)).toEqual(['09:00', '11:00']);
});

test('an add-on that takes no time holds its device throughout', async () => {
  const light = { key: 'light', name: 'Light', addOn: true, duration: 0, price: 20, needs: ['laser'] };
  const server = await openClinic({ ...laserClinic(), services: [drip, laser, light] });
  await book(server, june(3), atClinic({ drip: 1, light: 1 }));
  expect((await timesOn(server, 3, visit)).slice(0, 2)).toEqual(['09:00', '11:00']);
});

test('as many are booked as there are, however many ask at once', async () => {
  const server = await openClinic(laserClinic({ count: 2, nurses: ['ana', 'bo', 'cy', 'di'] }));
  const asking = ['ana', 'bo', 'cy', 'di'].map(async (providerId) => [await server.newClient(), providerId]);
  const bookings = (await Promise.all(asking)).map(([client, providerId]) =>
    client.book({ visit: { ...visit, providerId }, start: june(3) }),
  );
  expect(await tally(bookings)).toEqual({ ok: 2, 'time.taken': 2 });
});

test('a reservation holds the laser from everyone else, and a cancellation frees it', async () => {
  const server = await openClinic(laserClinic());
  const client = await server.newClient();
  await client.call(reserveTime, { visit, start: june(3) });
  expect(await timesOn(server, 3, visit)).not.toContain('10:00');
  const { id } = await client.book({ visit, start: june(3) });
  await client.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  expect(await timesOn(server, 3, visit)).toContain('10:00');
});

test('a visit moves over its own time, and never onto another’s laser', async () => {
  const server = await openClinic(laserClinic());
  const client = await server.newClient();
  const { id: bookingId } = await client.book({ visit, start: june(3) });
  await book(server, june(3, '12:00'));
  await client.call(rescheduleBooking, { bookingId, start: june(3, '10:30') });
  await expectRefusal(client.call(rescheduleBooking, { bookingId, start: june(3, '11:30') }), 'time.taken');
  const desk = await demoStaff(server);
  await expect(
    desk.call(moveBooking, { bookingId, start: june(3, '12:00'), providerId: 'bo' }),
  ).rejects.toMatchObject({ status: 409 });
});

test('a no-show cannot be undone once its laser has gone to somebody else', async () => {
  const server = await openClinic(laserClinic());
  const desk = await demoStaff(server);
  const { id: bookingId } = await book(server, june(3));
  await workUntil(server, june(3) + 10 * MINUTE);
  await desk.call(markNoShow, { bookingId });
  await book(server, june(3, '10:30'), { ...visit, providerId: 'bo' });
  await expectRefusal(desk.call(undoNoShow, { bookingId }), 'desk.timeGone');
});

test('a facility with no laser does not give the service, and a call-out needs none', async () => {
  const clinic = laserClinic();
  const annex = { ...clinic.facilities[0], key: 'annex' };
  const server = await openClinic({ ...clinic, facilities: [facility, annex] });
  expect((await server.call(listProviders, { visit })).providers).toEqual([]);
  expect((await server.call(listTimes, { visit })).starts).toEqual([]);
  expect((await server.call(openWidget, { code: 'clinic' })).facilities[0].serviceIds).toEqual(['drip']);
  await book(server, june(3), atHome('10001', { laser: 1 }));
  await book(server, june(3), atHome('10001', { laser: 1 }));
});

const change = (server, edit, accepts?: string[]) =>
  revise(
    { ...server.context, staff: { id: null } },
    async ({ document }) => {
      edit(document.businesses[0]);
      return document;
    },
    accepts,
  );

test.each([
  [
    'a count that shrinks',
    'laser',
    2,
    (business) => Object.assign(business.facilities[0].resources[0], { count: 1 }),
  ],
  [
    'a need that is added',
    'drip',
    1,
    (business) => Object.assign(business.services[0], { needs: ['laser'] }),
  ],
])('%s names the visits that it leaves short, and counts those booked before', async (_, id, count, edit) => {
  const server = await openClinic(laserClinic({ count }));
  const wanted = atClinic({ [id]: 1 });
  const clashing = [await book(server, june(3), wanted), await book(server, june(3, '10:30'), wanted)];
  await book(server, june(4), wanted);
  expect(await timesOn(server, 4, wanted)).toContain('10:00');

  const ids = clashing.map((each) => each.id);
  expect(await change(server, edit)).toMatchObject({
    outcome: 'toConfirm',
    findings: [{ code: 'shortOfResource', values: { name: 'Laser' }, affected: ids.map((id) => ({ id })) }],
  });
  expect(await change(server, edit, ids)).toMatchObject({ outcome: 'saved' });
  expect(await timesOn(server, 4, wanted)).not.toContain('10:00');
  expect(await change(server, (business) => Object.assign(business, { name: 'Renamed' }))).toMatchObject({
    outcome: 'saved',
  });
});

test('a need that no facility has is refused', async () => {
  const server = await openClinic(laserClinic());
  expect(
    await change(server, (business) => Object.assign(business.services[0], { needs: ['lazer'] })),
  ).toMatchObject({
    outcome: 'refused',
    findings: [{ code: 'unknown', path: ['businesses', 0, 'services', 0, 'needs', 0] }],
  });
});

test('a group cannot shrink so that its laser comes forward onto another’s', async () => {
  const server = await openClinic(laserClinic());
  const client = await server.newClient();
  const child = await client.call(addDependent, {
    firstName: 'Kit',
    lastName: 'Example',
    birthDate: '2005-01-15',
  });
  const attendees = [
    { serviceId: 'drip', personId: child.id },
    { serviceId: 'laser', personId: client.id },
  ];
  const group = await client.book({
    visit: atClinic({ drip: 1, laser: 1 }, { people: 2 }),
    start: june(3),
    attendees,
  });
  const other = await server.newClient();
  const { id } = await other.book({ visit, start: june(3) });

  const shrink = () =>
    client.call(removeAttendee, { bookingId: group.id, personId: child.id, expectedTotal: 19900 });
  await expectRefusal(shrink(), 'booking.resourceTaken');
  await other.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  await shrink();
  expect((await timesOn(server, 3, visit)).slice(0, 2)).toEqual(['09:00', '11:00']);
});

test('the desk cannot add a laser that is taken to a visit that has yet to begin', async () => {
  const server = await openClinic(laserClinic());
  const desk = await demoStaff(server);
  const { id: bookingId } = await book(server, june(1), atClinic({ drip: 1 }, { providerId: 'ana' }));
  await book(server, june(1, '11:00'), { ...visit, providerId: 'bo' });
  const add = async () => {
    const { version } = await desk.call(getDeskBill, { id: bookingId });
    return desk.call(changeBill, { bookingId, version, change: { kind: 'add', id: 'laser' } });
  };
  await expectRefusal(add(), 'booking.resourceTaken');
  await workUntil(server, june(1, '10:30'));
  await add();
});
