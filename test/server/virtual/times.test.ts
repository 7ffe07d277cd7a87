import { expect, test } from 'vitest';
import { listTimes } from '../../../src/contract/availability';
import { rescheduleBooking } from '../../../src/contract/bookings';
import { releaseTime } from '../../../src/contract/checkout';
import * as calls from '../../../src/contract/consultations';
import { listDeskTimesToMove } from '../../../src/contract/desk/bookings';
import { listDeskTimes } from '../../../src/contract/desk/phone-booking';
import { MINUTE } from '../../../src/domain/time';
import { cards, sandboxToken } from '../../support/cards';
import { expectRefusal, tally } from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { anOffer, castOf, consult, inAustin, openDemo } from '../../support/server-virtual';

const where = { about: anOffer, state: 'TX', doctorId: 'priya-raman' };
const start = inAustin(3);
const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
const reserve = ({ client }, at = start) => client.call(calls.reserveConsultation, { ...where, start: at });
const offered = async (caller) => (await caller.call(calls.listConsultationTimes, where)).starts;

test('a reserved call is kept from others for ten minutes, through a declined card', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const rival = await castOf(server);
  expect((await reserve(cast)).reservation).toMatchObject({ providerName: 'Priya Raman', secondsLeft: 600 });
  expect(await offered(client)).toContain(start);
  expect(await offered(rival.client)).not.toContain(start);

  const { cardId } = await client.addCard(sandboxToken(cards.declinedOnPaying));
  await expectRefusal(consult(cast, { start, cardId }), 'payment.declined');
  await expectRefusal(consult(rival, { start }), 'time.taken');
  await workUntil(server, server.clock.now() + 10 * MINUTE);
  const { reservation } = await reserve(rival);
  await expectRefusal(consult(cast, { start }), 'time.taken');
  await rival.client.call(releaseTime, { reservationId: reservation.id });

  await reserve(cast);
  const { id } = await consult(cast, { start });
  await client.call(calls.cancelConsultation, { consultationId: id, expectedFee: 0 });
  expect(await offered(server)).toContain(start);
});

test('of three who reserve one time at once, one does', async () => {
  const cast = await openDemo();
  const rivals = [cast, await castOf(cast.server), await castOf(cast.server)];
  expect(await tally(rivals.map((each) => reserve(each)))).toEqual({ ok: 1, 'time.taken': 2 });
});

test("a person's visits and calls cannot overlap, whichever is booked or moved second", async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const later = inAustin(4);
  const booking = await client.book({ visit, start });
  expect(await offered(server)).toContain(start);
  expect(await offered(client)).not.toContain(start);
  expect((await client.call(calls.priceConsultation, { about: anOffer, start })).problem).toBe('person.busy');
  await expectRefusal(consult(cast, { start }), 'person.busy');

  const { id: consultationId } = await consult(cast, { start: later });
  expect((await server.call(listTimes, { visit })).starts).toContain(later);
  expect((await client.call(listTimes, { visit })).starts).not.toContain(later);
  await expectRefusal(client.book({ visit, start: later }), 'person.busy');
  await expectRefusal(client.call(rescheduleBooking, { bookingId: booking.id, start: later }), 'person.busy');
  const moveTo = (at) => client.call(calls.moveConsultation, { consultationId, state: 'TX', start: at });
  await expectRefusal(moveTo(start), 'person.busy');
  expect((await moveTo(inAustin(4, '11:00'))).status).toBe('scheduled');

  const both = [client.book({ visit, start: inAustin(8) }), consult(cast, { start: inAustin(8) })];
  expect(await tally(both)).toEqual({ ok: 1, 'person.busy': 1 });
});

test("the desk is offered no time that overlaps the client's call, unless the visit is for somebody else", async () => {
  const cast = await openDemo();
  const { id: bookingId } = await cast.client.book({ visit, start: inAustin(4) });
  await consult(cast, { start });
  const desk = await demoStaff(cast.server, 'reception', 'demo');
  const startsFor = async (personId?: string) => {
    const attendees = personId ? [{ serviceId: 'hydration', personId }] : [];
    return (await desk.call(listDeskTimes, { visit, clientId: cast.client.id, attendees })).starts;
  };
  expect(await startsFor()).not.toContain(start);
  expect(await startsFor(cast.client.id)).not.toContain(start);
  expect(await startsFor('somebody-else')).toContain(start);

  const { times } = await desk.call(listDeskTimesToMove, { bookingId });
  expect(times.starts).not.toContain(start);
  expect(times.starts).toContain(inAustin(4));
});
