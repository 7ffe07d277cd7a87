import { expect, test } from 'vitest';
import { checkServiceArea, findZip } from '../../src/contract/availability';
import {
  address,
  atHome,
  expectFault,
  expectRefusal,
  june,
  openClinic,
  timesOn,
} from '../support/server-clinic';

// From the base at 10001, these lie about 3 and 12 miles off.
const [near, far] = ['10038', '10471'];

test('the gap after a call-out, and before one, grows with the distance', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  await client.book({ visit: atHome('10001'), start: june(3, '09:00'), address });
  expect((await timesOn(server, 3, atHome(near)))[0]).toBe('10:15');
  expect((await timesOn(server, 3, atHome(far)))[0]).toBe('10:30');

  await client.book({ visit: atHome('10001'), start: june(4, '16:00'), address });
  expect((await timesOn(server, 4, atHome(near))).at(-1)).toBe('14:45');
  expect((await timesOn(server, 4, atHome(far))).at(-1)).toBe('14:30');
  expect((await timesOn(server, 4)).at(-1)).toBe('14:45');
});

test('the service area sets the fee, and says why an address is not served', async () => {
  const server = await openClinic();
  expect(await server.call(checkServiceArea, { zip: `${near}-1234` })).toEqual({
    state: 'NY',
    travelFee: 2500,
  });
  expect(await server.call(checkServiceArea, { zip: far })).toEqual({ state: 'NY', travelFee: 4000 });
  await expectRefusal(server.call(checkServiceArea, { zip: '78701' }), 'area.notServed');
  await expectRefusal(server.call(checkServiceArea, { zip: '00000' }), 'area.zipNotFound');
  await expectRefusal(server.call(checkServiceArea, { zip: '07030' }), 'area.noProvider');
  await expectFault(server.call(checkServiceArea, { zip: '1000' }), 'zipcode', 'field.zip');
  expect(await server.call(findZip, { latitude: 40.7506, longitude: -73.9972 })).toEqual({
    zip: '10001',
    state: 'NY',
  });
});

test('a service area may be a list of ZIP codes', async () => {
  const server = await openClinic({
    callOuts: { baseZip: '10001', zips: [far], bands: [{ upToMiles: 5, minutes: 15, fee: 10 }] },
  });
  expect(await server.call(checkServiceArea, { zip: far })).toMatchObject({ travelFee: 1000 });
  await expectRefusal(server.call(checkServiceArea, { zip: near }), 'area.notServed');
});

test('the address must be the one that was priced, and is stored sealed with the note', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const order = { visit: atHome('10001'), start: june(3), note: 'Allergic to latex' };
  await expectFault(client.book(order), 'address', 'field.required');
  await expectFault(
    client.book({ ...order, address: { ...address, zip: far } }),
    'address.zipcode',
    'field.zip',
  );
  await expectFault(
    client.book({ ...order, address: { ...address, state: 'NJ' } }),
    'address.state',
    'field.state',
  );

  expect(await client.book({ ...order, address })).toMatchObject({
    address,
    note: order.note,
    facility: null,
  });
  await server.runJobs();
  for (const table of ['bookings', 'calendarEntries', 'jobs', 'outbox']) {
    expect(JSON.stringify(await server.db.selectFrom(table).selectAll().execute())).not.toMatch(
      /latex|Example Street/,
    );
  }
});
