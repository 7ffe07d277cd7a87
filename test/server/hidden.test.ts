import { expect, test } from 'vitest';
import { listProviders } from '../../src/contract/availability';
import { listTimesToMove } from '../../src/contract/bookings';
import { listDoctors } from '../../src/contract/consultations';
import { getDeskMenu, listDeskProviders } from '../../src/contract/desk/menu';
import { listDeskTimes } from '../../src/contract/desk/phone-booking';
import { getDay, getProviderSchedule } from '../../src/contract/desk/schedule';
import { openWidget } from '../../src/contract/widget';
import { demoFile } from '../support/server';
import {
  atClinic,
  clinicFile,
  drip,
  expectRefusal,
  facility,
  june,
  nurse,
  openClinic,
  timesOn,
} from '../support/server-clinic';
import { newStaff } from '../support/server-desk';
import { anOffer, consult, inAustin, openDemo } from '../support/server-virtual';

const ids = (items) => items.map(({ id }) => id);
const secret = { ...drip, key: 'friends', name: 'Friends Only', hidden: true };

test('a hidden service is listed only to who names it, and to staff', async () => {
  const server = await openClinic({
    services: [drip, secret],
    callOuts: undefined,
    providers: [nurse('ana', { hours: { main: { 'mon-sun': '09:00-17:00' } } })],
  });
  const read = async (path) => (await fetch(server.url + path)).text();
  const opening = `/api/v1/${openWidget.name}/clinic?markup=en`;
  expect(await read(`${opening}&services=friends`)).toContain('Friends Only');
  expect(await read(opening)).not.toMatch(/friends/i);
  expect(await read('/widget-business/clinic')).not.toMatch(/friends/i);
  expect(ids((await (await newStaff(server, 'admin')).call(getDeskMenu, {})).services)).toEqual([
    'drip',
    'friends',
  ]);
  await (await server.newClient()).book({ visit: atClinic({ friends: 1 }), start: june(3) });
});

test('a hidden provider is booked by staff and by their own code, and their visits can be moved', async () => {
  const evenings = { hours: { main: { 'mon-sun': '18:00-20:00' } } };
  const server = await openClinic({ providers: [nurse('ana'), nurse('bea', evenings)] });
  const client = await server.newClient();
  const hers = await client.book({ visit: atClinic(), start: june(4, '18:00') });
  const other = await client.book({ visit: atClinic(), start: june(5) });
  await server.apply(clinicFile({ providers: [nurse('ana'), nurse('bea', { ...evenings, hidden: true })] }));

  const visit = atClinic();
  expect(await timesOn(server, 3)).not.toContain('18:00');
  expect(ids((await server.call(listProviders, { visit })).providers)).toEqual(['ana']);
  await expectRefusal(client.book({ visit, start: june(3, '18:00') }), 'time.taken');
  expect(ids((await server.call(listProviders, { visit }, { code: 'clinic~bea' })).providers)).toEqual([
    'bea',
  ]);
  await expectRefusal(server.call(openWidget, { code: 'clinic~nobody' }), 'widget.notFound');

  const toMove = async ({ id }) =>
    (await client.call(listTimesToMove, { bookingId: id, month: '2027-06' })).starts;
  expect(await toMove(hers)).toContain(june(3, '18:00'));
  expect(await toMove(other)).not.toContain(june(3, '18:00'));

  const admin = await newStaff(server, 'admin');
  expect(ids(await admin.call(listDeskProviders, { visit }))).toEqual(['ana', 'bea']);
  expect((await admin.call(listDeskTimes, { visit: { ...visit, providerId: 'bea' } })).starts).toContain(
    june(3, '18:00'),
  );
});

test('a hidden doctor is offered only for moving their own consultation', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const { id, doctor } = await consult(cast, { start: inAustin(8) });
  const file = demoFile();
  for (const each of file.businesses.flatMap(({ providers = [] }) => providers)) each.hidden = true;
  await server.apply(file);
  await expectRefusal(client.call(listDoctors, { about: anOffer, state: 'TX' }), 'service.notFound');
  const { doctors } = await client.call(listDoctors, { about: { kind: 'consultation', id }, state: 'TX' });
  expect(ids(doctors)).toEqual([doctor.id]);
});

test('a place’s own closure shows on the desk’s day and beside a provider’s hours', async () => {
  const server = await openClinic({ facilities: [{ ...facility, holidays: ['2027-05-01', '2027-06-03'] }] });
  const admin = await newStaff(server, 'admin');
  expect(await admin.call(getDay, { date: '2027-06-03' })).toMatchObject({
    closedPlaces: ['Main Clinic'],
    providers: [{ hours: [{ placeId: 'main', openings: [] }, { openings: [{}] }] }],
  });
  expect((await admin.call(getProviderSchedule, { providerId: 'ana' })).closures).toEqual([
    { name: 'Main Clinic', dates: ['2027-06-03'] },
  ]);
});
