import { expect, test } from 'vitest';
import { checkServiceArea } from '../../src/contract/availability';
import { atHome, expectRefusal, facility, june, nurse, openClinic, timesOn } from '../support/server-clinic';

// The Census has no center for 85288 (Tempe), 85144 (San Tan Valley) or 84048 (Lehi, Utah).
const bands = [
  { upToMiles: 20, minutes: 15, fee: 25 },
  { upToMiles: 100, minutes: 120, fee: 80 },
];
const inTempe = { line1: '1 Example Street', city: 'Tempe', state: 'AZ', zip: '85288' };

const openInArizona = (callOuts, changes = {}) =>
  openClinic({
    providers: [nurse('ana', { licenses: [{ state: 'AZ' }] })],
    callOuts: { baseZip: '85004', bands, ...callOuts },
    ...changes,
  });

test('a listed ZIP code is served, by someone who is licensed in its state', async () => {
  const server = await openInArizona({ zips: ['85288', '85144', '84048'] });
  expect(await server.call(checkServiceArea, { zip: '85288' })).toEqual({ state: 'AZ', travelFee: 2500 });
  expect(await server.call(checkServiceArea, { zip: '85144' })).toEqual({ state: 'AZ', travelFee: 8000 });
  await expectRefusal(server.call(checkServiceArea, { zip: '84048' }), 'area.noProvider');
  const client = await server.newClient();
  const booking = await client.book({ visit: atHome('85288'), start: june(3), address: inTempe });
  expect(booking.start).toBe(june(3));
});

test('a radius takes in such a code, unless all its neighbors are outside', async () => {
  const server = await openInArizona({ radiusMiles: 15 });
  expect(await server.call(checkServiceArea, { zip: '85288' })).toEqual({ state: 'AZ', travelFee: 2500 });
  await expectRefusal(server.call(checkServiceArea, { zip: '85144' }), 'area.notServed');
  await expectRefusal(server.call(checkServiceArea, { zip: '84048' }), 'area.notServed');
});

test('a radius takes in Lehi, though the code with the closest number is far from it', async () => {
  const server = await openClinic({
    providers: [nurse('ana', { licenses: [{ state: 'UT' }] })],
    callOuts: { baseZip: '84043', radiusMiles: 5, bands: [{ ...bands[0], upToMiles: 5 }, bands[1]] },
  });
  expect(await server.call(checkServiceArea, { zip: '84048' })).toEqual({ state: 'UT', travelFee: 2500 });
});

test('a clinic may stand in such a code, and travels from there', async () => {
  const server = await openInArizona(
    { baseZip: '85288', radiusMiles: 15 },
    { facilities: [{ ...facility, address: inTempe }] },
  );
  const client = await server.newClient();
  await client.book({
    visit: atHome('85281'),
    start: june(3, '09:00'),
    address: { ...inTempe, zip: '85281' },
  });
  expect((await timesOn(server, 3))[0]).toBe('10:15');
});
