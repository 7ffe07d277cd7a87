import { expect, test } from 'vitest';
import { cancelBooking, getBooking, rescheduleBooking } from '../../src/contract/bookings';
import { reserveTime } from '../../src/contract/checkout';
import { bookForClient } from '../../src/contract/desk/phone-booking';
import { addDependent, invitePerson } from '../../src/contract/people';
import { atClinic, expectRefusal, june, nurse, openClinic, tally } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';

const providers = ['ana', 'bo', 'cy'].map((key) => nurse(key));
const visit = atClinic();
const withNurse = (providerId) => atClinic({ drip: 1 }, { providerId });
const only = ({ id }) => [{ serviceId: 'drip', personId: id }];

test('nobody is booked into two visits at once, though their child can be seen meanwhile', async () => {
  const client = await (await openClinic({ providers })).newClient();
  const child = await client.call(addDependent, {
    firstName: 'Kim',
    lastName: 'Example',
    birthDate: '2011-02-03',
  });
  const first = await client.book({ visit, start: june(3, '10:00') });

  for (const time of ['09:30', '10:00', '10:30'])
    await expectRefusal(client.book({ visit, start: june(3, time) }), 'person.busy');
  await client.book({ visit, start: june(3, '10:00'), attendees: only(child) });
  await expectRefusal(client.book({ visit, start: june(3, '10:15'), attendees: only(child) }), 'person.busy');

  // The buffer after a visit is the nurse's, and the client is free by then.
  await client.book({ visit, start: june(3, '10:45') });
  await client.call(cancelBooking, { bookingId: first.id, expectedFee: 0 });
  await client.book({ visit, start: june(3, '10:00') });
});

test('nor by moving a visit, or from several tabs', async () => {
  const client = await (await openClinic({ providers })).newClient();
  const tabs = providers.map(({ key }) => client.book({ visit: withNurse(key), start: june(5) }));
  expect(await tally(tabs)).toEqual({ ok: 1, 'person.busy': 2 });

  await client.book({ visit: withNurse('ana'), start: june(3) });
  const { id } = await client.book({ visit: withNurse('bo'), start: june(4) });
  await expectRefusal(client.call(rescheduleBooking, { bookingId: id, start: june(3) }), 'person.busy');
  expect((await client.call(getBooking, { id })).start).toBe(june(4));
  await client.call(rescheduleBooking, { bookingId: id, start: june(4, '10:15') });
});

test('naming somebody as a guest neither takes their time nor tells of their own visits', async () => {
  const server = await openClinic({ providers });
  const [host, other] = [await server.newClient(), await server.newClient()];
  const guest = await host.call(invitePerson, { firstName: 'Lee', lastName: 'Guest', email: other.email });
  await other.book({ visit, start: june(3) });
  for (const day of [3, 4]) await host.book({ visit, start: june(day), attendees: only(guest) });
  expect((await other.book({ visit, start: june(4) })).status).toBe('upcoming');
});

test('one account holds only so many visits to come, and the desk can add more', async () => {
  const server = await openClinic({ providers, scheduling: { maxUpcoming: 2 } });
  const client = await server.newClient();
  const tabs = providers.map(({ key }, index) =>
    client.book({ visit: withNurse(key), start: june(3 + index) }),
  );
  expect(await tally(tabs)).toEqual({ ok: 2, 'account.tooManyVisits': 1 });
  await expectRefusal(client.call(reserveTime, { visit, start: june(8) }), 'account.tooManyVisits');

  const order = await client.prepare({ visit, start: june(8) });
  await (await demoStaff(server)).call(bookForClient, { ...order, clientId: client.id });

  server.clock.set(june(6));
  await client.book({ visit, start: june(9) });
  await expectRefusal(client.book({ visit, start: june(10) }), 'account.tooManyVisits');
});
