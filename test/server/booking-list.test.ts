import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { cancelBooking, listBookings } from '../../src/contract/bookings';
import { invitePerson } from '../../src/contract/people';
import { startServer, type TestServer } from '../support/server';
import { atClinic, clinicFile, june } from '../support/server-clinic';
import { completeVisit, markNoShow } from '../support/server-visits';

let server: TestServer;
let client: Awaited<ReturnType<TestServer['newClient']>>;
const onDay = {};

beforeAll(async () => {
  server = await startServer({ file: clinicFile() });
  client = await server.newClient();
  for (const day of [20, 2, 12, 3, 15]) {
    const visit = atClinic(day === 12 ? { fluids: 1 } : { drip: 1 });
    onDay[day] = await client.book({ visit, start: june(day) });
  }
  server.clock.set(june(5));
  await completeVisit(server.context, onDay[2].id);
  await markNoShow(server.context, onDay[3].id);
  await client.call(cancelBooking, { bookingId: onDay[15].id, expectedFee: 0 });
});
afterAll(() => server.close());

test.each([
  [{}, [12, 20, 15, 3, 2]],
  [{ status: 'upcoming' }, [12, 20]],
  [{ status: 'completed' }, [2]],
  [{ status: 'cancelled' }, [15]],
  [{ status: 'incomplete' }, [3]],
  [{ fromDate: '2027-06-03', toDate: '2027-06-15' }, [12, 15, 3]],
  [{ search: 'FLUIDS ana main' }, [12]],
  [{ search: 'eclair', status: 'upcoming' }, [20]],
  [{ search: '%' }, []],
  [{ search: '_' }, []],
  [{ page: 2, pageSize: 2 }, [15, 3], 5],
  [{ page: 4, pageSize: 2 }, [], 5],
])('%j lists the visits of June %j', async (filter, days, total = days.length) => {
  const found = await client.call(listBookings, filter);
  expect(found.bookings.map(({ id }) => id)).toEqual(days.map((day) => onDay[day].id));
  expect(found.total).toBe(total);
});

test('a booking is found by its reference', async () => {
  const { id, reference } = onDay[3];
  expect((await client.call(listBookings, { search: reference })).bookings).toMatchObject([{ id }]);
});

test("visits as a guest take their places among one's own, page by page", async () => {
  const [host, guest] = [await server.newClient(), await server.newClient()];
  const invited = await host.call(invitePerson, { firstName: 'Lee', lastName: 'Guest', email: guest.email });
  const attendees = [{ serviceId: 'drip', personId: invited.id }];
  const book = (who, day, more = {}) => who.book({ visit: atClinic(), start: june(day, '14:00'), ...more });
  for (const day of [6, 8, 10]) await book(guest, day);
  for (const day of [7, 9, 11]) await book(host, day, { attendees });
  server.clock.set(june(9));
  onTestFinished(() => server.clock.set(june(5)));

  const pages = await Promise.all([1, 2, 3].map((page) => guest.call(listBookings, { page, pageSize: 2 })));
  expect(pages.flatMap(({ bookings }) => bookings.map(({ start }) => start))).toEqual(
    [9, 10, 11, 8, 7, 6].map((day) => june(day, '14:00')),
  );
  expect((await guest.call(listBookings, { status: 'upcoming' })).total).toBe(3);
  expect(pages.map(({ total }) => total)).toEqual([6, 6, 6]);
});
