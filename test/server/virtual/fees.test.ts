import { expect, test } from 'vitest';
import { getBooking } from '../../../src/contract/bookings';
import { cancelConsultation, getConsultation, moveConsultation } from '../../../src/contract/consultations';
import { callDoctor } from '../../../src/contract/desk/consultations';
import { cancelProgramAtDesk } from '../../../src/contract/desk/programs';
import { answerRsvp, getRsvp } from '../../../src/contract/rsvp';
import { expectRefusal } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';
import { consult, inAustin, openDemo, programAt, rsvpToken } from '../../support/server-virtual';

test("a visit's consultation is not sold again after a call by staff has lapsed", async () => {
  const cast = await openDemo();
  const { server, client, reception } = cast;
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'high-dose-c', quantity: 1 }] };
  const { id } = await client.book({ visit, start: inAustin(1, '15:00') });
  const review = { about: { kind: 'booking', id }, start: undefined };
  const paid = await consult(cast, review);
  await workUntil(server, inAustin(1, '09:00'));
  await reception.call(callDoctor, { bookingId: id });
  await workUntil(server, inAustin(1, '11:00'));

  expect((await client.call(getBooking, { id })).consultation).toMatchObject({
    state: 'booked',
    id: paid.id,
  });
  await expectRefusal(consult(cast, review), 'consultation.exists');
});

test('rebooking a missed call does not undo its fee', async () => {
  const cast = await openDemo();
  const { id } = await consult(cast, { start: inAustin(2) });
  const read = () => cast.client.call(getConsultation, { id });
  await workUntil(cast.server, inAustin(2, '12:00'));
  expect(await read()).toMatchObject({ status: 'lapsed', feeToCancel: 2950 });
  await cast.client.call(moveConsultation, { consultationId: id, state: 'TX' });
  expect(await read()).toMatchObject({ status: 'pending', feeToCancel: 2950 });
});

test('only one of two programs that were started together goes to a doctor', async () => {
  const cast = await openDemo();
  const [first, second] = [
    await programAt(cast, 'bookConsultation'),
    await programAt(cast, 'bookConsultation', 'nad-course'),
  ];
  await consult(cast, { about: { kind: 'program', id: first.id } });
  await expectRefusal(
    consult(cast, { about: { kind: 'program', id: second.id } }),
    'program.consultationPending',
  );
});

test('the desk gives the fee back unasked when no doctor came', async () => {
  const cast = await openDemo();
  const { server, reception } = cast;
  const { id: programId } = await programAt(cast, 'bookConsultation');
  await consult(cast, { about: { kind: 'program', id: programId }, start: inAustin(3) });
  for (const doctor of ['priya.raman', 'samuel.adler'])
    await server.call(answerRsvp, { token: await rsvpToken(server, doctor), answer: 'no' });

  const { account } = await reception.call(cancelProgramAtDesk, { programId, refundFee: false });
  expect(account.paid - account.refunded).toBe(0);
});

test('a link that was answered with yes is withdrawn when its consultation is cancelled', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const { id } = await consult(cast, { start: inAustin(3) });
  const token = await rsvpToken(server);
  await server.call(answerRsvp, { token, answer: 'yes' });
  await client.call(cancelConsultation, { consultationId: id, expectedFee: 0 });
  await expectRefusal(server.call(getRsvp, { token }), 'rsvp.withdrawn');
});
