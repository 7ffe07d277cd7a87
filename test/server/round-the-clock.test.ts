import { expect, test } from 'vitest';
import { setDatedHours } from '../../src/contract/desk/schedule';
import { atClinic, june, nurse, openClinic, timesOn } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';

test('a visit books across midnight, and closing either day names it', async () => {
  const server = await openClinic({
    providers: [nurse('ana', { hours: { main: { 'mon-sun': '00:00-24:00' } } })],
  });
  expect((await timesOn(server, 3)).slice(-3)).toEqual(['23:15', '23:30', '23:45']);
  const { id } = await (await server.newClient()).book({ visit: atClinic(), start: june(3, '23:30') });
  expect((await timesOn(server, 4))[0]).toBe('00:30');

  const admin = await demoStaff(server);
  const clashesOf = async (date, shifts) => {
    const change = { providerId: 'ana', placeId: 'main', date, shifts, dryRun: true };
    return (await admin.call(setDatedHours, change)).clashes.map((booking) => booking.id);
  };
  expect(await clashesOf('2027-06-03', [])).toEqual([id]);
  expect(await clashesOf('2027-06-04', [])).toEqual([id]);
  expect(await clashesOf('2027-06-03', [{ opens: 22 * 60, closes: 24 * 60 }])).toEqual([]);
});
