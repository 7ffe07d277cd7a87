import { expect, test } from 'vitest';
import { rescheduleBooking } from '../../src/contract/bookings';
import { bookForClient } from '../../src/contract/desk/phone-booking';
import { atClinic, drip, expectRefusal, june, openClinic, timesOn } from '../support/server-clinic';
import { newStaff } from '../support/server-desk';

async function withDose(service) {
  const server = await openClinic({ services: [{ ...drip, ...service }] });
  const client = await server.newClient();
  await client.book({ visit: atClinic(), start: june(10) });
  return { server, client, book: (day) => client.book({ visit: atClinic(), start: june(day) }) };
}

test.each([
  [{ minDaysApart: 3 }, 3],
  [{ forms: ['nadInformedConsent'] }, 3],
  [{ forms: ['zofran'] }, 8],
  [{ forms: ['toradol'] }, 15],
])('%o keeps doses %i days apart, and offers no day between', async (service, days) => {
  const { client, book } = await withDose(service);
  await expectRefusal(book(9), 'dose.tooClose');
  await expectRefusal(book(9 + days), 'dose.tooClose');
  expect(await timesOn(client, 9 + days)).toEqual([]);
  const { id } = await book(10 + days);
  await expectRefusal(
    client.call(rescheduleBooking, { bookingId: id, start: june(9 + days) }),
    'dose.tooClose',
  );
});

test('a clinician can allow a shorter gap, with a reason, and reception cannot', async () => {
  const { server, client } = await withDose({ minDaysApart: 3 });
  const [doctor, reception] = [await newStaff(server, 'doctor'), await newStaff(server, 'receptionist')];
  const order = { ...(await client.prepare({ visit: atClinic(), start: june(11) })), clientId: client.id };
  const doseReason = 'A loading course.';
  await expectRefusal(doctor.call(bookForClient, order), 'dose.tooClose');
  await expectRefusal(reception.call(bookForClient, { ...order, doseReason }), 'desk.forbidden');
  const { doses } = await doctor.call(bookForClient, { ...order, doseReason });
  expect(doses.overrides).toMatchObject([{ name: 'Sam doctor', reason: doseReason }]);
});

test('one person cannot have two services of one treatment in one visit, unless a clinician allows it', async () => {
  const forms = ['nadInformedConsent'];
  const server = await openClinic({
    services: [
      { ...drip, forms },
      { ...drip, key: 'shot', forms },
    ],
  });
  const client = await server.newClient();
  const wanted = { visit: atClinic({ drip: 1, shot: 1 }), start: june(10) };
  await expectRefusal(client.book(wanted), 'dose.twice');
  const order = { ...(await client.prepare(wanted)), clientId: client.id, doseReason: 'A split dose.' };
  const { doses } = await (await newStaff(server, 'doctor')).call(bookForClient, order);
  expect(doses).toMatchObject({ tooClose: [], overrides: [{ reason: order.doseReason }] });
});
