import { expect, test } from 'vitest';
import { cancelBooking, getBooking, listBookings, rescheduleBooking } from '../../../src/contract/bookings';
import { getConsultation } from '../../../src/contract/consultations';
import { startVisit } from '../../../src/contract/desk/bookings';
import { callDoctor, markIncomplete } from '../../../src/contract/desk/consultations';
import { listClientTasks } from '../../../src/contract/next-steps';
import { expectFault, expectRefusal } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';
import { consult, decide, inAustin, meet, openDemo } from '../../support/server-virtual';

const visitOf = (quantity = 1) => ({
  kind: 'facility',
  facilityId: 'downtown',
  lines: [{ id: 'high-dose-c', quantity }],
});
const request = ({ client, cardId }, day, visit = visitOf()) =>
  client.book({ visit, start: inAustin(day), payment: { method: 'card', cardId } });
const consultOn = (cast, { id }, start?) => consult(cast, { about: { kind: 'booking', id }, start });
const read = ({ client }, { id }) => client.call(getBooking, { id });

test('a visit waits as a request until its consultation approves it, and the approval covers the next', async () => {
  const cast = await openDemo();
  const { client, reception } = cast;
  await expectRefusal(request(cast, 3, visitOf(2)), 'consultation.onePatient');
  const booking = await request(cast, 3);
  expect(booking).toMatchObject({ status: 'requested', consultation: { state: 'toBook', id: null } });
  expect((await client.call(listClientTasks, {})).tasks).toMatchObject([
    { task: 'bookConsultation', id: booking.id },
  ]);
  const listed = async () =>
    (await client.call(listBookings, {})).bookings.find(({ id }) => id === booking.id);
  expect((await listed()).consultation.state).toBe('toBook');
  await expectRefusal(reception.call(startVisit, { bookingId: booking.id }), 'booking.locked');
  await expectRefusal(consultOn(cast, booking, inAustin(3, '12:00')), 'time.taken');

  const { id } = await consultOn(cast, booking);
  await expectRefusal(consultOn(cast, booking), 'consultation.exists');
  expect((await read(cast, booking)).consultation).toMatchObject({ state: 'booked', id });
  expect((await listed()).consultation.state).toBe('booked');
  await expectFault(decide(cast, id, { validUntil: '2027-06-02' }), 'validUntil', 'field.invalid');
  await decide(cast, id, { validUntil: '2027-06-10' });
  expect(await read(cast, booking)).toMatchObject({
    status: 'upcoming',
    consultation: { state: 'confirmed' },
  });

  expect(await request(cast, 10)).toMatchObject({ status: 'upcoming', consultation: { state: 'confirmed' } });
  expect(await request(cast, 11)).toMatchObject({ status: 'requested' });
  await expectRefusal(
    client.call(rescheduleBooking, { bookingId: booking.id, start: inAustin(14) }),
    'time.taken',
  );
});

test('a request that is denied, or never consulted on, is cancelled at no charge', async () => {
  const cast = await openDemo();
  const [denied, forgotten] = [await request(cast, 1), await request(cast, 2)];
  expect(denied.billing.authorized).toBe(27_900);
  await decide(cast, (await consultOn(cast, denied)).id, { outcome: 'denied' });
  await workUntil(cast.server, inAustin(2, '12:00'));
  const free = { status: 'cancelled', billing: { fee: 0, paid: 0, authorized: 0 } };
  expect(await read(cast, denied)).toMatchObject({ ...free, consultation: { state: 'denied' } });
  expect(await read(cast, forgotten)).toMatchObject(free);
});

test('cancelling a request cancels its consultation, unless that is under way or unfinished', async () => {
  const cast = await openDemo();
  const { server, client, doctor } = cast;
  const cancel = ({ id }) => client.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  const first = await request(cast, 8);
  const { id } = await consultOn(cast, first, inAustin(4));
  await cancel(first);
  await server.runJobs();
  expect(await client.call(getConsultation, { id })).toMatchObject({
    status: 'cancelled',
    account: { refunded: 3500 },
  });

  const second = await request(cast, 8);
  const held = await consultOn(cast, second, inAustin(4));
  await meet(cast, held);
  await expectRefusal(cancel(second), 'consultation.unfinished');
  await doctor.call(markIncomplete, { consultationId: held.id });
  await expectRefusal(cancel(second), 'consultation.unfinished');
  expect((await read(cast, second)).billing.feeToCancel).toBeNull();
});

test('staff call a doctor during a visit, at no charge, and the approval lets it start', async () => {
  const cast = await openDemo();
  const { server, client, reception } = cast;
  const { id: bookingId } = await request(cast, 2);
  await expectRefusal(reception.call(callDoctor, { bookingId }), 'booking.locked');
  await workUntil(server, inAustin(2, '10:02'));
  const { id } = await reception.call(callDoctor, { bookingId });
  expect((await reception.call(callDoctor, { bookingId })).id).toBe(id);
  expect(await client.call(getConsultation, { id })).toMatchObject({
    type: 'inSession',
    fee: 0,
    actions: ['join', 'cancel'],
  });
  await meet(cast, { id, start: 0 });
  await decide(cast, id);
  expect((await reception.call(startVisit, { bookingId })).status).toBe('inProgress');
});
