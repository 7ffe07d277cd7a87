import { expect, test } from 'vitest';
import { listTimes } from '../../../src/contract/availability';
import * as calls from '../../../src/contract/consultations';
import { getChart, getChartRecord } from '../../../src/contract/desk/charts';
import * as desk from '../../../src/contract/desk/consultations';
import { getDay } from '../../../src/contract/desk/schedule';
import { listClientTasks } from '../../../src/contract/next-steps';
import { joinVideo } from '../../../src/contract/video';
import { cards, sandboxToken } from '../../support/cards';
import { dropGateway } from '../../support/no-gateway';
import { expectFault, expectRefusal, tally } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';
import { sign } from '../../support/server-forms';
import {
  anOffer,
  castOf,
  consult,
  decide,
  inAustin,
  meet,
  openDemo,
  staffOf,
} from '../../support/server-virtual';

const read = ({ client }, { id }) => client.call(calls.getConsultation, { id });
const cancel = ({ client }, { id }, expectedFee) =>
  client.call(calls.cancelConsultation, { consultationId: id, expectedFee });
const moveTo = ({ client }, { id }, start) =>
  client.call(calls.moveConsultation, { consultationId: id, state: 'TX', start });

test('only doctors who are licensed where the client will be, on that day, can be booked', async () => {
  const cast = await openDemo(({ providers }) => {
    providers.find(({ key }) => key === 'samuel-adler').licenses[1].expires = '2027-06-02';
  });
  const { server } = cast;
  const namesIn = async (state) =>
    (await server.call(calls.listDoctors, { about: anOffer, state })).doctors.map(({ name }) => name);
  expect(
    (await server.call(calls.describeConsultation, { about: anOffer })).states.map(({ name }) => name),
  ).toEqual(['Arizona', 'New York', 'Texas']);
  expect([await namesIn('TX'), await namesIn('ny'), await namesIn('FL')]).toEqual([
    ['Priya Raman', 'Samuel Adler'],
    ['Samuel Adler'],
    [],
  ]);
  await expectRefusal(consult(cast, { state: 'NY', start: inAustin(2) }), 'provider.notFound');
  await expectRefusal(consult(cast, { state: 'NY', doctorId: undefined, start: inAustin(3) }), 'time.taken');
  await expectRefusal(
    consult(cast, { state: 'FL', doctorId: undefined, start: undefined }),
    'consultation.noDoctor',
  );
  await expectRefusal(
    consult(cast, { about: { kind: 'offer', id: 'program-consultation' } }),
    'service.notFound',
  );

  const july = await server.call(calls.listConsultationTimes, {
    about: anOffer,
    state: 'TX',
    month: '2027-07',
    timeZone: 'Asia/Tokyo',
  });
  expect(july.starts[0]).toBe(Date.parse('2027-07-01T00:00+09:00'));
});

test('consultations and visits share one calendar, and one time is booked and charged once', async () => {
  const cast = await openDemo();
  const { server, client, reception } = cast;
  const visit = {
    kind: 'facility',
    facilityId: 'downtown',
    providerId: 'priya-raman',
    lines: [{ id: 'annual-checkup', quantity: 1 }],
  };
  await client.book({ visit, start: inAustin(2, '15:00') });
  await expectRefusal(consult(cast, { start: inAustin(2, '15:30') }), 'time.taken');

  const start = inAustin(2, '11:00');
  const rivals = [await castOf(server), await castOf(server), await castOf(server)];
  expect(await tally(rivals.map((rival) => consult(rival, { start })))).toEqual({ ok: 1, 'time.taken': 2 });
  expect((await server.call(listTimes, { visit })).starts).not.toContain(start);
  const { providers } = await reception.call(getDay, { date: '2027-06-02' });
  expect(providers.find(({ id }) => id === 'priya-raman').busy).toMatchObject([{ start }]);

  const twice = [1, 2].map(() => consult(cast, { start: inAustin(3) }, { idempotencyKey: 'once' }));
  const [first, second] = await Promise.all(twice);
  expect(second.id).toBe(first.id);
  expect((await read(cast, first)).account).toMatchObject({ paid: 5900 });
});

test('a declined card or a changed fee leaves no consultation and no mail', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const { cardId } = await client.addCard(sandboxToken(cards.declinedOnPaying));
  await expectRefusal(consult(cast, { cardId, start: inAustin(2) }), 'payment.declined');
  await expectRefusal(consult(cast, { expectedFee: 100 }), 'checkout.totalChanged');
  await expectRefusal(consult(cast, { cardId: undefined }), 'payment.cardRequired');
  expect((await client.call(calls.listConsultations, {})).total).toBe(0);
  expect([
    ...(await server.outbox(client.email)),
    ...(await server.outbox('priya.raman@example.com')),
  ]).toEqual([]);
  expect(await consult(cast, { start: inAustin(2) })).toMatchObject({ status: 'scheduled' });
});

test('moving and cancelling are free until the cutoff, and only the new time is reminded of', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  expect((await cancel(cast, await consult(cast, { start: inAustin(9) }), 0)).account).toMatchObject({
    paid: 5900,
    refunded: 5900,
  });

  const booked = await consult(cast, { start: inAustin(3) });
  await expectRefusal(moveTo(cast, booked, inAustin(4, '03:00')), 'time.taken');
  await moveTo(cast, booked, inAustin(5));
  for (const time of [inAustin(2), inAustin(3, '09:30'), inAustin(4, '10:01')]) await workUntil(server, time);
  const reminders = (await server.outbox(client.email)).filter(({ subject }) => /^Reminder/.test(subject));
  expect(reminders.map(({ text }) => /June \d+/.exec(text)[0])).toEqual(['June 5']);

  await expectRefusal(moveTo(cast, booked, inAustin(6)), 'booking.pastCutoff');
  await expectRefusal(cancel(cast, booked, 0), 'booking.feeChanged');
  expect((await cancel(cast, booked, 2950)).account).toMatchObject({ paid: 5900, refunded: 2950 });
  await expectRefusal(cancel(cast, booked, 2950), 'consultation.cancelled');
});

test('one that nobody attends lapses, one that is unfinished cannot be cancelled, and both are rebooked free', async () => {
  const cast = await openDemo();
  const { server, client, doctor } = cast;
  const booked = await consult(cast, { start: inAustin(2) });
  const consultationId = booked.id;
  await workUntil(server, inAustin(2, '10:20'));
  expect(await read(cast, booked)).toMatchObject({
    status: 'lapsed',
    actions: ['rebook', 'cancel'],
    feeToCancel: 2950,
  });
  await expectRefusal(client.call(joinVideo, { consultationId }), 'video.closed');
  expect((await client.call(listClientTasks, {})).tasks).toMatchObject([{ task: 'rebookConsultation' }]);

  const again = await moveTo(cast, booked, inAustin(3));
  await expectRefusal(decide(cast, consultationId), 'consultation.notMet');
  await meet(cast, again);
  await doctor.call(desk.markIncomplete, { consultationId });
  await expectRefusal(cancel(cast, booked, 0), 'consultation.locked');
  expect(await moveTo(cast, booked, inAustin(4))).toMatchObject({
    status: 'scheduled',
    account: { paid: 5900 },
  });
});

test('a review needs its forms, and only its doctor reads them and decides', async () => {
  const cast = await openDemo(({ consultations }) => {
    consultations[0].forms = ['medicalConsent'];
  });
  const { server, client, doctor, reception } = cast;
  const ask = () => consult(cast, { start: undefined, note: 'I am often tired.' });
  await expectRefusal(ask(), 'consultation.formsFirst');
  const record = await sign(client, 'medicalConsent');
  const { id, status } = await ask();
  expect(status).toBe('pending');

  expect((await doctor.call(desk.listDeskConsultations, {})).consultations).toMatchObject([
    { id, actions: ['decline', 'decide', 'markIncomplete', 'cancel'] },
  ]);
  expect((await doctor.call(desk.getDeskConsultation, { id })).clinical.note).toBe('I am often tired.');
  expect((await doctor.call(getChart, { bookingId: id })).people[0].forms).toMatchObject([
    { record: { id: record.id } },
  ]);
  expect((await doctor.call(getChartRecord, { bookingId: id, recordId: record.id })).record.formId).toBe(
    'medicalConsent',
  );
  expect(JSON.stringify(await reception.call(desk.getDeskConsultation, { id }))).not.toContain('tired');

  const other = await staffOf(server, 'doctor2');
  expect((await other.call(desk.listDeskConsultations, {})).total).toBe(0);
  await expectRefusal(other.call(getChart, { bookingId: id }), 'desk.notClinician');
  await expectRefusal(decide({ server, doctor: other }, id), 'desk.notClinician');
  await expectFault(decide(cast, id, { validUntil: '2027-05-31' }), 'validUntil', 'field.invalid');
  expect(
    await tally([decide(cast, id, { message: 'Rest more.' }), decide(cast, id, { message: 'Rest more.' })]),
  ).toEqual({ ok: 1, 'consultation.decided': 1 });
  expect((await read(cast, { id })).decision).toMatchObject({ outcome: 'approved', message: 'Rest more.' });
  expect(JSON.stringify(await server.outbox())).not.toMatch(/tired|Rest more/);

  const stranger = await castOf(server);
  await expectRefusal(read(stranger, { id }), 'request.notFound');
  await expectRefusal(cancel(stranger, { id }, 0), 'request.notFound');
  await expectRefusal(moveTo(stranger, { id }, inAustin(5)), 'request.notFound');
  await expectRefusal(client.call(calls.getConsultation, { id }, { code: 'demo-ny' }), 'request.notFound');
});

test('with no gateway, the fee is owed, taken and handed back at the desk', async () => {
  const cast = await openDemo(dropGateway);
  const { id: consultationId, account } = await consult(cast, { start: inAustin(5) });
  const square = (amount) => cast.reception.call(desk.markConsultationPaid, { consultationId, amount });
  expect(account).toMatchObject({ card: null, owed: 5900 });
  await expectRefusal(square(5000), 'desk.amountChanged');
  await square(5900);
  expect(
    (await cast.reception.call(desk.cancelConsultationAtDesk, { consultationId })).account.refundDue,
  ).toBe(5900);
  expect((await square(5900)).account).toMatchObject({ paid: 5900, refunded: 5900, owed: 0, refundDue: 0 });
});
