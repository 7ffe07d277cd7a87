import { expect, test } from 'vitest';
import {
  cancelBooking,
  getBooking,
  getReceipt,
  listBookings,
  removeAttendee,
} from '../../src/contract/bookings';
import { addDependent, invitePerson, listPeople } from '../../src/contract/people';
import { getClient } from '../../src/contract/sign-in';
import { atClinic, expectFault, expectRefusal, june, openClinic, timesOn } from '../support/server-clinic';

const kim = { firstName: 'Kim', lastName: 'Example', birthDate: '2011-02-03' };
const lee = { firstName: 'Lee', lastName: 'Guest', email: 'lee@example.com' };

async function bookGroup() {
  const server = await openClinic();
  const client = await server.newClient();
  const guest = await client.call(invitePerson, lee);
  const booking = await client.book({
    visit: atClinic({ drip: 1, fluids: 1 }, { people: 2 }),
    start: june(4),
    note: 'Private',
    payment: await client.addCard(),
    attendees: [
      { serviceId: 'drip', personId: client.id },
      { serviceId: 'fluids', personId: guest.id },
    ],
  });
  const remove = (personId, expectedTotal) =>
    client.call(removeAttendee, { bookingId: booking.id, personId, expectedTotal });
  return { server, client, guest, booking, remove };
}

test('a parent books for themself and a 16-year-old under one email, as two patients', async () => {
  const server = await openClinic();
  const parent = await server.newClient();
  const child = await parent.call(addDependent, kim);
  const attendees = [parent, child].map(({ id }) => ({ serviceId: 'drip', personId: id }));
  const booking = await parent.book({ visit: atClinic({ drip: 2 }), start: june(3), attendees });

  expect(booking.attendees).toMatchObject([
    { id: parent.id, name: 'Pat Example' },
    { id: child.id, name: 'Kim Example' },
  ]);
  expect((await parent.call(listPeople, {})).map(({ relation }) => relation)).toEqual(['self', 'dependent']);
  expect((await parent.call(getClient, { id: parent.id })).firstName).toBe('Pat');
  expect(await server.outbox()).toMatchObject([{ to: parent.email }, { to: 'desk@example.com' }]);
});

test('a dependent is added once, with a birth date that can be true', async () => {
  const client = await (await openClinic()).newClient();
  await client.call(addDependent, kim);
  await expectRefusal(client.call(addDependent, { ...kim, firstName: 'KIM' }), 'person.exists');
  for (const birthDate of ['2027-06-02', '2011-02-30', '1899-12-31']) {
    await expectFault(client.call(addDependent, { ...kim, birthDate }), 'dateOfBirth', 'field.birthDate');
  }
});

test('an invitation answers alike whoever owns the address, and changes no account', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const known = await client.call(invitePerson, { ...lee, email: 'client@example.com' });
  const unknown = await client.call(invitePerson, lee);
  const owner = await server.signIn('client@example.com');

  expect({ ...known, id: '' }).toEqual({ ...unknown, id: '' });
  expect(known.id).not.toBe(owner.id);
  expect((await owner.call(getClient, { id: owner.id })).firstName).toBe('Casey');
  expect((await server.outbox(lee.email))[0].subject).toContain('Pat Example would like to book for you');
  await expectRefusal(client.call(invitePerson, lee), 'person.exists');
});

test("each service goes to as many of the client's own people as its quantity", async () => {
  const server = await openClinic();
  const [client, stranger] = [await server.newClient(), await server.newClient()];
  const bookFor = (...ids) =>
    client.book({
      visit: atClinic({ drip: 2 }),
      start: june(3),
      attendees: ids.map((personId) => ({ serviceId: 'drip', personId })),
    });
  await expectRefusal(bookFor(client.id), 'person.unassigned');
  await expectRefusal(bookFor(client.id, client.id), 'person.unassigned');
  await expectRefusal(bookFor(client.id, (await stranger.call(addDependent, kim)).id), 'person.notFound');
});

test('a guest learns of their own part alone, and can change nothing', async () => {
  const { server, booking } = await bookGroup();
  const guest = await server.newClient(lee.email);
  expect(await guest.call(getBooking, { id: booking.id })).toMatchObject({
    lines: [{ id: 'fluids' }],
    attendees: [{ name: 'Lee Guest' }],
    note: '',
    billing: null,
  });
  expect((await guest.call(listBookings, {})).bookings).toMatchObject([{ lines: [{ id: 'fluids' }] }]);
  expect((await guest.call(listBookings, { search: 'drip' })).total).toBe(0);
  expect((await server.outbox(lee.email)).at(-1).text).not.toMatch(/Drip|\$/);
  await expectRefusal(guest.call(getReceipt, { id: booking.id }), 'request.notFound');
  await expectRefusal(
    guest.call(cancelBooking, { bookingId: booking.id, expectedFee: 0 }),
    'request.notFound',
  );
});

test('removing one from a group prices the rest again, frees their time and tells them', async () => {
  const { server, client, guest, booking, remove } = await bookGroup();
  expect(booking.billing.bill.total).toBe(31320);
  expect(booking.attendees.map(({ totalWithout }) => totalWithout)).toEqual([14900, 19900]);
  expect(await timesOn(server, 4)).not.toContain('11:00');
  await expectRefusal(remove(guest.id, 17910), 'checkout.totalChanged');

  expect(await remove(guest.id, 19900)).toMatchObject({
    lines: [{ id: 'drip' }],
    billing: { bill: { total: 19900 } },
  });
  expect(await timesOn(server, 4)).toContain('11:00');
  expect((await server.outbox(lee.email)).at(-1).subject).toContain('is cancelled');
  expect((await (await server.newClient(lee.email)).call(listBookings, {})).total).toBe(0);
  await expectRefusal(remove(guest.id, 19900), 'person.notInBooking');
  await expectRefusal(remove(client.id, 0), 'person.lastInBooking');
});

test('a group cannot shrink past the cutoff', async () => {
  const { server, guest, remove } = await bookGroup();
  server.clock.set(june(3, '10:01'));
  await expectRefusal(remove(guest.id, 19900), 'booking.pastCutoff');
});
