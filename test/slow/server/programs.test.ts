import { expect, test } from 'vitest';
import { cancelBooking } from '../../../src/contract/bookings';
import { removeCard } from '../../../src/contract/cards';
import { completeVisit, markNoShow } from '../../../src/contract/desk/bookings';
import { answerAtDesk } from '../../../src/contract/desk/consultations';
import * as desk from '../../../src/contract/desk/programs';
import { getDeskSale } from '../../../src/contract/desk/sales';
import { listClientTasks } from '../../../src/contract/next-steps';
import * as programs from '../../../src/contract/programs';
import { DAY } from '../../../src/domain/time';
import { bookingsAtStake } from '../../../src/server/office/settings/bookings-at-stake';
import { cards, sandboxToken } from '../../support/cards';
import { expectFault, expectRefusal, tally } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';
import { headersOf, lift, sign } from '../../support/server-forms';
import {
  advanceTo,
  castOf,
  consult,
  decide,
  home,
  inAustin,
  moves,
  openDemo,
  programAt,
  renewAutomatically,
  staffOf,
} from '../../support/server-virtual';
import { startWebServer } from '../../support/server-web';

const read = ({ client }, { id }) => client.call(programs.getProgram, { id });
const order = ({ client }, { id }, changes = {}, options = {}) =>
  client.call(
    programs.orderMedication,
    { programId: id, address: home, expectedTotal: 19_800, ...changes },
    options,
  );
const checkOut = (cast, { id }, changes = {}) =>
  consult(cast, { about: { kind: 'program', id }, ...changes });
const cancel = ({ client }, { id }) => client.call(programs.cancelProgram, { programId: id });
const mailsWith = async ({ server, client }, words) =>
  (await server.outbox(client.email)).map(({ text }) => text).filter((text) => text.includes(words));
const wait = ({ server }, days) => workUntil(server, server.clock.now() + days * DAY);

test('a failed pre-assessment stops with no charge, and a client has one program at a time', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const start = ({ id }) => client.call(programs.startProgram, { offerId: 'weight-loss', recordId: id });
  const weighing = (weight) =>
    sign(client, 'weightLossAssessment', {
      answers: { bodySize: { height: 200, heightUnit: 'cm', weight, weightUnit: 'kg' } },
    });
  const failed = await weighing(107.6);
  expect(failed.screening.findings).toMatchObject([{ id: 'lowBmi' }]);
  await expectRefusal(start(failed), 'program.notEligible');
  await expectRefusal(start(await sign(client, 'generalAssessment')), 'program.assessmentFirst');

  await expectRefusal(start(await weighing(108)), 'program.notEligible');
  await lift(cast.doctor, failed.id);
  const passed = await weighing(108);
  const first = await start(passed);
  expect((await start(passed)).id).toBe(first.id);
  const body = JSON.stringify({ serviceId: 'weight-loss', recordId: (await weighing(120)).id });
  const reply = await fetch(`${server.url}/api/v1/${programs.startProgram.name}`, {
    method: 'POST',
    body,
    headers: { ...headersOf(client, 'demo'), 'Content-Type': 'application/json' },
  });
  expect(await reply.json()).toMatchObject({
    message: 'program.alreadyBooked',
    data: { reference: first.reference },
  });

  await advanceTo(cast, first.id, 'awaitConsultation');
  expect((await client.call(programs.checkProgram, { offerId: 'nad-course' })).obstacle).toEqual({
    reason: 'program.consultationPending',
    programId: first.id,
    reference: first.reference,
  });
  await expectRefusal(programAt(cast, 'bookConsultation', 'nad-course'), 'program.consultationPending');
  await expectRefusal(client.call(removeCard, { cardId: cast.cardId }), 'card.inUse');

  const catalog = await server.context.catalogs.current();
  const [business, ...others] = catalog.businesses;
  const without = { ...catalog, businesses: [{ ...business, providers: [] }, ...others] };
  expect((await bookingsAtStake(server.context, catalog, without)).harms).toEqual([
    expect.objectContaining({ code: 'dropsDoctor' }),
  ]);

  const stranger = await castOf(server);
  for (const attempt of [read, cancel, order, checkOut])
    await expectRefusal(attempt(stranger, first), 'request.notFound');
});

test('each step out of order is refused with what must come first', async () => {
  const cast = await openDemo();
  const { client, reception } = cast;
  const program = await programAt(cast, 'signForms');
  const programId = program.id;
  await expectRefusal(checkOut(cast, program), 'consultation.formsFirst');
  await expectRefusal(
    reception.call(desk.recordLab, { programId, status: 'completed' }),
    'program.outOfOrder',
  );
  await advanceTo(cast, programId, 'bookLab');
  await expectFault(
    client.call(programs.bookLab, { programId, placeId: 'north-lab', date: '2027-05-31' }),
    'date',
    'field.invalid',
  );
  await advanceTo(cast, programId, 'bookConsultation');
  await expectRefusal(order(cast, program), 'program.consultationFirst');

  await wait(cast, 91);
  expect(await read(cast, program)).toMatchObject({ lab: { status: 'expired' }, next: { step: 'bookLab' } });
  await expectRefusal(checkOut(cast, program), 'program.labsFirst');
  const { consultation } = await advanceTo(cast, programId, 'awaitDecision');
  await expectRefusal(order(cast, program), 'program.withDoctor');
  await expectRefusal(cancel(cast, program), 'program.withDoctor');
  await expectFault(decide(cast, consultation.id, { dose: '' }), 'dose', 'field.required');
  await expectFault(decide(cast, consultation.id, { sessions: 5 }), 'sessions', 'field.invalid');
  await decide(cast, consultation.id);

  await expectRefusal(order(cast, program, { expectedTotal: 29_700 }), 'checkout.totalChanged');
  await expectRefusal(
    order(cast, program, { address: { ...home, state: 'NY', zip: '10001' } }),
    'program.otherState',
  );
  await expectFault(
    order(cast, program, { address: { ...home, zip: '10001' } }),
    'address.zipcode',
    'field.zip',
  );
  expect((await tally([order(cast, program), order(cast, program)])).ok).toBe(1);
  await expectRefusal(client.call(programs.confirmDelivery, { programId }), 'program.orderOnItsWay');
  await advanceTo(cast, programId, 'awaitRefill');
  await expectRefusal(order(cast, program, { expectedTotal: 29_700 }), 'program.refillNotDue');
  await expectRefusal(
    reception.call(desk.recordPharmacy, { programId, status: 'partial' }),
    'program.outOfOrder',
  );
  expect((await read(cast, program)).account.paid).toBe(29_700);
});

test('cancelling releases the hold, and the fee stays unless the clinic was at fault', async () => {
  const cast = await openDemo();
  expect(await cancel(cast, await programAt(cast, 'awaitConsultation'))).toMatchObject({
    status: 'bookingCancelled',
    consultation: { status: 'cancelled' },
    account: { paid: 9900, refunded: 0, authorized: 0 },
  });

  const program = await programAt(cast, 'awaitConsultation');
  for (const doctor of [cast.doctor, await staffOf(cast.server, 'doctor2')])
    await doctor.call(answerAtDesk, { consultationId: program.consultation.id, answer: 'no' });
  expect(await read(cast, program)).toMatchObject({
    next: { step: 'rebookConsultation' },
    refundIfCancelled: 9900,
  });
  expect((await cancel(cast, program)).account).toMatchObject({ paid: 9900, refunded: 9900, authorized: 0 });
  expect(await mailsWith(cast, 'may still arrive')).toEqual([]);

  const unused = await programAt(cast, 'awaitDecision');
  await decide(cast, unused.consultation.id, { validUntil: '2027-06-02' });
  await wait(cast, 2);
  expect(await read(cast, unused)).toMatchObject({
    status: 'consultationExpired',
    account: { paid: 9900, authorized: 0 },
  });
  expect(await mailsWith(cast, 'Your program has ended')).toEqual([expect.stringContaining('Jun 2, 2027')]);
});

test('a decline can be tried again, another card is the one charged, and a lapsed hold gives way to a charge', async () => {
  const cast = await openDemo();
  const { client } = cast;
  const [bad, other] = [
    await client.addCard(sandboxToken(cards.declinedOnPaying)),
    await client.addCard(sandboxToken(cards.masterCard)),
  ];
  const program = await programAt(cast, 'bookConsultation');
  await expectRefusal(checkOut(cast, program, { cardId: bad.cardId }), 'payment.declined');
  expect(await read(cast, program)).toMatchObject({
    consultation: null,
    account: { paid: 0, authorized: 0 },
  });

  await advanceTo(cast, program.id, 'order');
  for (const _ of [1, 2])
    await expectRefusal(
      order(cast, program, { cardId: bad.cardId }, { idempotencyKey: 'a' }),
      'payment.declined',
    );
  for (const _ of [1, 2]) await order(cast, program, { cardId: other.cardId }, { idempotencyKey: 'b' });
  expect(await read(cast, program)).toMatchObject({
    orders: [{ number: 1 }],
    account: { paid: 29_700, authorized: 0, card: { brand: 'MasterCard' } },
  });

  const slow = await castOf(cast.server);
  const approved = await programAt(slow, 'order');
  await wait(slow, 40);
  expect((await order(slow, approved)).account).toMatchObject({ paid: 29_700, authorized: 0 });
});

test('check-ins gate orders, an upgrade needs a manual reorder, and only the pharmacy hears of the medicine', async () => {
  const peer = await startWebServer();
  const hook = (path, events?) => ({ url: peer.url + path, secretEnv: 'HOOK_SECRET', events });
  const environment = {
    HOOK_SECRET: `whsec_${btoa('0123456789abcdef0123456789abcdef')}`,
    ALLOW_INTERNAL_ADDRESSES: 'true',
  };
  const cast = await openDemo(
    (business) => {
      business.webhooks = [hook('/all'), hook('/pharmacy', ['order.placed'])];
      Object.assign(business.programs[0], { checkIns: 'start', serviceFeePercent: 5 });
      business.programs[0].labs.when = 'after';
      business.providers.find(({ key }) => key === 'priya-raman').deaRegistrations = [
        { state: 'TX', number: 'AB1234563', expires: '2027-05-31' },
        { state: 'TX', number: 'BB1234563' },
      ];
    },
    { environment },
  );
  const { server, client, doctor, reception } = cast;
  const { id: programId, approval } = await programAt(cast, 'bookLab');
  expect(approval).toMatchObject({ dose: '0.25 mg weekly' });
  async function review(kind, answer) {
    const { reviews } = await client.call(programs.askDoctor, { programId, kind, note: 'No nausea.' });
    return doctor.call(desk.answerReview, { programId, reviewId: reviews.at(-1).id, ...answer });
  }

  await advanceTo(cast, programId, 'checkIn');
  expect((await review('checkIn', { outcome: 'denied' })).status).toBe('checkinDenied');
  await expectRefusal(order(cast, { id: programId }), 'program.checkInFirst');
  expect((await review('checkIn', { outcome: 'approved' })).status).toBe('checkinApproved');
  expect((await advanceTo(cast, programId, 'awaitRefill')).account.paid).toBe(29_700 + 1485);
  expect((await review('upgrade', { outcome: 'newDose', dose: '0.5 mg weekly' })).next.step).toBe('reorder');
  await sign(client, 'medicalConsent', { answers: { allergies: { yes: true, details: 'Latex: hives' } } });
  expect((await read(cast, { id: programId })).patient).toMatchObject({
    name: 'Pat Example',
    gender: 'F',
    allergies: 'Latex: hives',
  });
  await advanceTo(cast, programId, 'awaitRefill');
  expect((await review('upgrade', { outcome: 'stopped' })).status).toBe('upgradeStopped');
  expect((await read(cast, { id: programId })).actions).not.toContain('requestUpgrade');
  expect(JSON.stringify(await reception.call(desk.getDeskProgram, { id: programId }))).not.toMatch(
    /mg weekly|nausea|within range/,
  );

  expect(JSON.stringify(await server.outbox())).not.toMatch(/mg weekly|nausea|within range/);
  const orders = peer.requests.filter(({ body }) => /mg weekly/.test(body));
  expect(orders.map(({ body }) => JSON.parse(body).data)).toMatchObject([
    {
      orderNumber: 1,
      medication: { dose: '0.25 mg weekly' },
      shipTo: home,
      patient: { name: 'Pat Example', gender: 'F', allergies: '' },
    },
    {
      orderNumber: 2,
      medication: { dose: '0.5 mg weekly' },
      prescriber: { name: 'Priya Raman', license: 'DEMO-1003', dea: 'BB1234563' },
      patient: { allergies: 'Latex: hives' },
    },
  ]);
  expect(orders[0].headers['webhook-signature']).toMatch(/^v1,/);
});

test('reception starts a course in the clinic, whose approved sessions are numbered and run out', async () => {
  const cast = await openDemo();
  const { server, client, reception } = cast;
  const starting = { clientId: client.id, offerId: 'nad-course' };
  await expectFault(
    reception.call(desk.startProgramForClient, { ...starting, confirmed: false }),
    'confirmed',
    'field.required',
  );
  const { id: programId } = await reception.call(desk.startProgramForClient, {
    ...starting,
    confirmed: true,
  });
  expect((await client.call(listClientTasks, {})).tasks).toMatchObject([
    { task: 'preAssess', on: 'program' },
  ]);
  const { consultation } = await advanceTo(cast, programId, 'awaitDecision');
  await decide(cast, consultation.id, { sessions: 2, validUntil: '2027-06-20' });
  const book = (day) =>
    client.call(programs.bookSession, { programId, facilityId: 'downtown', start: inAustin(day) });
  await expectRefusal(book(3), 'program.outOfOrder');
  expect(await moves.order(cast, await read(cast, { id: programId }))).toMatchObject({
    status: 'confirmed',
    account: { paid: 122_400 },
  });

  await expectRefusal(book(21), 'program.pastApproval');
  const [first] = (await book(3)).sessions;
  await client.call(cancelBooking, { bookingId: first.bookingId, expectedFee: 0 });
  expect((await tally([book(4), book(7), book(8)])).ok).toBe(2);
  const { sessions, sessionNumber } = await read(cast, { id: programId });
  expect([sessions.map(({ number }) => number), sessionNumber]).toEqual([[1, 1, 2], 1]);

  await workUntil(server, inAustin(9));
  for (const { bookingId } of sessions.slice(1))
    expect((await reception.call(completeVisit, { bookingId })).total).toBe(0);
  expect(await read(cast, { id: programId })).toMatchObject({
    status: 'completed',
    account: { paid: 122_400 },
  });
});

test('a client whose approval runs out between refills is asked once for a re-assessment', async () => {
  const cast = await openDemo();
  const { id, consultation } = await programAt(cast, 'awaitDecision');
  await decide(cast, consultation.id, { validUntil: '2027-06-30' });
  await advanceTo(cast, id, 'reorder');
  await workUntil(cast.server, inAustin(30, '23:59'));
  expect(await mailsWith(cast, 're-assessment')).toEqual([]);
  await wait(cast, 1);
  expect(await mailsWith(cast, 're-assessment')).toEqual([expect.stringContaining('Jun 30, 2027')]);
  await cast.client.call(programs.changeProgramCard, { programId: id, cardId: cast.cardId });
  expect(await mailsWith(cast, 're-assessment')).toHaveLength(1);
});

test.each([
  [1, 0],
  [2, 1],
])('of %i sessions one is booked, so the approval runs out with %i mails', async (sessions, mails) => {
  const cast = await openDemo();
  const { id: programId, consultation } = await programAt(cast, 'awaitDecision', 'nad-course');
  await decide(cast, consultation.id, { sessions, validUntil: '2027-06-03' });
  await advanceTo(cast, programId, 'bookSession');
  await cast.client.call(programs.bookSession, { programId, facilityId: 'downtown', start: inAustin(3) });
  await workUntil(cast.server, inAustin(4));
  expect(await mailsWith(cast, 'Your program has ended')).toHaveLength(mails);
});

test('the status tells a missed session from a cancelled one, whichever has the later date', async () => {
  const cast = await openDemo();
  const { server, client, reception } = cast;
  const program = await programAt(cast, 'bookSession', 'nad-course');
  async function book(day) {
    const start = inAustin(day);
    const request = { programId: program.id, facilityId: 'downtown', start };
    const { sessions } = await client.call(programs.bookSession, request);
    return { bookingId: sessions.find((each) => each.start === start).bookingId };
  }
  await client.call(cancelBooking, { ...(await book(15)), expectedFee: 0 });
  expect((await read(cast, program)).status).toBe('sessionCancelled');

  const missed = await book(3);
  await workUntil(server, inAustin(3, '10:30'));
  await reception.call(markNoShow, missed);
  expect(await read(cast, program)).toMatchObject({ status: 'incomplete', next: { step: 'bookSession' } });

  await client.call(cancelBooking, { ...(await book(10)), expectedFee: 0 });
  expect((await read(cast, program)).status).toBe('sessionCancelled');
});

test('the desk names the card that a renewal was declined on, and a cancelled program expects no delivery', async () => {
  const cast = await openDemo();
  const { client, reception } = cast;
  const program = await programAt(cast, 'awaitRefill');
  const { id } = program;
  await renewAutomatically(cast, program);
  const { cardId } = await client.addCard(sandboxToken(cards.declinedOnPaying));
  await client.call(programs.changeProgramCard, { programId: id, cardId });
  await advanceTo(cast, id, 'mendPayment');
  expect((await reception.call(getDeskSale, { id })).account.card.id).toBe(cardId);

  await order(cast, program, { cardId: cast.cardId, expectedTotal: 29_700 });
  const { orders } = await reception.call(desk.cancelProgramAtDesk, { programId: id, refundFee: false });
  expect(orders.at(-1)).toMatchObject({ pharmacy: 'open', expectedOn: null });
  expect(await mailsWith(cast, 'Your program is cancelled')).toEqual([
    expect.stringContaining('may still arrive'),
  ]);
});
