import { expect, test } from 'vitest';
import { listActionItems } from '../../../src/contract/desk/action-items';
import { answerReview, getDeskProgram } from '../../../src/contract/desk/programs';
import { listClientTasks } from '../../../src/contract/next-steps';
import * as programs from '../../../src/contract/programs';
import { settleSale } from '../../../src/server/clinic/sales/settle';
import { cards, sandboxToken } from '../../support/cards';
import { expectRefusal, sandboxLedger, tally } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';
import { lift, sign } from '../../support/server-forms';
import {
  advanceTo,
  decide,
  home,
  openDemo,
  programAt,
  renewAutomatically,
} from '../../support/server-virtual';

const onDay = (date: string, time = '09:00') => Date.parse(`${date}T${time}-06:00`);
const inJanuary = () => openDemo(undefined, { now: '2027-01-04T15:00:00Z' });
const read = ({ client }, { id }) => client.call(programs.getProgram, { id });
const subjectsTo = async (server, to) => (await server.outbox(to)).map(({ subject }) => subject);

/** What the gateway did for this client. The demo's member has paid for their plan before, and goes on paying. */
const moneyOf = async ({ server }) =>
  (await sandboxLedger(server))
    .filter(({ amount }) => amount !== 16_900)
    .map(({ state, amount }) => `${state === 'settled' ? 'captured' : state} ${amount / 100}`);

/** Delivered on January 10, with auto-renewal on. */
async function renewing(cast) {
  const shipped = await programAt(cast, 'confirmDelivery');
  await renewAutomatically(cast, shipped);
  await workUntil(cast.server, onDay('2027-01-10'));
  return cast.client.call(programs.confirmDelivery, { programId: shipped.id });
}

test('a weight-loss program runs from its pre-assessment to its second renewal, with every charge', async () => {
  const cast = await inJanuary();
  const { server, client } = cast;
  const { id } = await programAt(cast, 'signForms');
  const path = [
    ['signForms', 'pendingConsultation', []],
    ['bookLab', 'pendingConsultation', []],
    ['awaitLab', 'labTestBooked', []],
    ['bookConsultation', 'labReportReceived', []],
    ['awaitConsultation', 'awaitingConsultation', ['captured 99', 'authorized 198']],
    ['awaitDecision', 'awaitingConsultation', ['captured 99', 'authorized 198']],
    ['order', 'pendingMedicationOrder', ['captured 99', 'authorized 198']],
    ['awaitPharmacy', 'pendingMedicationDelivery', ['captured 99', 'captured 198']],
    ['confirmDelivery', 'pendingMedicationDelivery', ['captured 99', 'captured 198']],
  ];
  for (const [step, status, money] of path) {
    const program = await advanceTo(cast, id, step);
    expect([program.status, await moneyOf(cast)], step).toEqual([status, money]);
    expect(program.timeline.filter(({ state }) => state === 'current')).toHaveLength(1);
  }

  await renewAutomatically(cast, await read(cast, { id }));
  await workUntil(server, onDay('2027-01-10'));
  expect(await client.call(programs.confirmDelivery, { programId: id })).toMatchObject({
    status: 'selfMedicationProgramUpcoming',
    autoRenewal: { state: 'on', amount: 29_700, nextChargeOn: '2027-01-31' },
  });

  const notices = async () =>
    (await subjectsTo(server, client.email)).filter((each) => /will charge/.test(each));
  await workUntil(server, onDay('2027-01-27', '23:59'));
  expect(await notices()).toEqual([]);
  await workUntil(server, onDay('2027-01-28', '00:00'));
  expect(await notices()).toEqual(['Juniper Wellness Austin will charge your card on Jan 31, 2027']);
  await workUntil(server, onDay('2027-01-30', '23:59'));
  expect(await moneyOf(cast)).toHaveLength(2);
  await workUntil(server, onDay('2027-01-31', '00:00'));
  expect(await moneyOf(cast)).toEqual(['captured 99', 'captured 198', 'captured 297']);

  // The next is counted from the delivery, and not from the charge.
  await workUntil(server, onDay('2027-02-05'));
  expect((await advanceTo(cast, id, 'awaitRenewal')).next.date).toBe('2027-02-26');
  await workUntil(server, onDay('2027-02-23'));
  await workUntil(server, onDay('2027-02-26'));
  expect(await moneyOf(cast)).toEqual(['captured 99', 'captured 198', 'captured 297', 'captured 297']);
  expect(await notices()).toHaveLength(2);
  expect(await read(cast, { id })).toMatchObject({
    account: { paid: 89_100, refunded: 0, authorized: 0 },
    approval: { sessionsLeft: 1 },
    orders: [
      { number: 1, isRenewal: false, bill: { price: 29_700, credit: 9900, total: 19_800 } },
      { number: 2, isRenewal: true, bill: { credit: 0, total: 29_700 }, deliveredOn: '2027-02-05' },
      { number: 3, isRenewal: true, address: home, pharmacy: 'open' },
    ],
  });
});

test('a form that rules the client out holds the renewal, which then waits for a new notice', async () => {
  const cast = await inJanuary();
  const { server, client } = cast;
  const program = await renewing(cast);
  await workUntil(server, onDay('2027-01-29'));
  const slip = await sign(client, 'semaglutideInformedConsent', {
    answers: { exclusions: { chosen: ['pregnancy'] } },
  });
  await workUntil(server, onDay('2027-02-01'));
  expect(await read(cast, program)).toMatchObject({
    status: 'pending',
    next: { step: 'onHold' },
    actions: ['disableAutoRenewal', 'changeCard', 'cancel'],
  });
  expect(await subjectsTo(server, 'priya.raman@example.com')).toContain(
    `Program ${program.reference} is on hold`,
  );
  const order = { programId: program.id, expectedTotal: 29_700 };
  await expectRefusal(client.call(programs.orderMedication, order), 'program.onHold');

  await sign(client, 'semaglutideInformedConsent');
  await lift(cast.doctor, slip.id);
  await workUntil(server, onDay('2027-02-02'));
  expect((await read(cast, program)).next).toMatchObject({ step: 'awaitRenewal', date: '2027-02-05' });
  expect(await moneyOf(cast)).toEqual(['captured 99', 'captured 198']);
  await workUntil(server, onDay('2027-02-05'));
  expect(await moneyOf(cast)).toEqual(['captured 99', 'captured 198', 'captured 297']);
});

test('a screening that allows other services is a valid consultation through its last day', async () => {
  const cast = await inJanuary();
  const program = await programAt(cast, 'awaitDecision');
  const screened = { outcome: 'screened', serviceIds: ['high-dose-c'], validUntil: '2027-01-06' };
  await decide(cast, program.consultation.id, screened);
  await workUntil(cast.server, onDay('2027-01-06', '23:00'));
  expect((await read(cast, program)).status).toBe('validConsultation');
  await workUntil(cast.server, onDay('2027-01-07', '00:00'));
  expect((await read(cast, program)).status).toBe('consultationComplete');
});

test.each([
  ['denied', 'unapprovedByProfessional'],
  ['screened', 'consultationComplete'],
])('a program that is %s leaves only the fee, and cannot be ordered', async (outcome, status) => {
  const cast = await inJanuary();
  const program = await programAt(cast, 'awaitDecision');
  await decide(cast, program.consultation.id, { outcome, message: 'Please see your own doctor.' });
  expect(await read(cast, program)).toMatchObject({
    status,
    actions: [],
    message: 'Please see your own doctor.',
  });
  const order = { programId: program.id, address: home, expectedTotal: 19_800 };
  await expectRefusal(cast.client.call(programs.orderMedication, order), 'program.ended');
  await expectRefusal(decide(cast, program.consultation.id), 'consultation.decided');
  expect(await moneyOf(cast)).toEqual(['captured 99', 'voided 198']);
});

test('a renewal waits while the account is inactive, and charges once however many times it is run', async () => {
  const cast = await inJanuary();
  const { server } = cast;
  const { id } = await renewing(cast);
  await workUntil(server, onDay('2027-01-28'));
  const setStatus = (status) => server.db.updateTable('businessClients').set({ status }).execute();
  await setStatus('inactive');
  await workUntil(server, onDay('2027-01-31'));
  expect(await moneyOf(cast)).toHaveLength(2);
  await setStatus('active');

  server.clock.set(onDay('2027-02-01'));
  const run = () => settleSale(server.context, { id });
  expect(await tally([run(), run(), server.runJobs(), run(), server.runJobs()])).toEqual({ ok: 5 });
  await run();
  expect(await moneyOf(cast)).toEqual(['captured 99', 'captured 198', 'captured 297']);
  expect((await read(cast, { id })).orders).toHaveLength(2);
});

test('a renewal whose notice could not go on time waits three days after it does', async () => {
  const cast = await inJanuary();
  const { id } = await renewing(cast);
  await workUntil(cast.server, onDay('2027-02-20'));
  expect((await read(cast, { id })).next).toMatchObject({ step: 'awaitRenewal', date: '2027-02-23' });
  await workUntil(cast.server, onDay('2027-02-22'));
  expect(await moneyOf(cast)).toHaveLength(2);
  await workUntil(cast.server, onDay('2027-02-23'));
  expect(await moneyOf(cast)).toEqual(['captured 99', 'captured 198', 'captured 297']);
});

test('a declined renewal ships nothing, tells both sides, and is mended with another card', async () => {
  const cast = await inJanuary();
  const { server, client, reception } = cast;
  const { id: programId, reference } = await renewing(cast);
  const bad = await client.addCard(sandboxToken(cards.declinedOnPaying));
  await client.call(programs.changeProgramCard, { programId, cardId: bad.cardId });
  for (const day of ['01-28', '01-31', '02-09']) await workUntil(server, onDay(`2027-${day}`));

  expect(await reception.call(getDeskProgram, { id: programId })).toMatchObject({
    status: 'pendingPayment',
    orders: [{ number: 1 }],
    pharmacySteps: [],
  });
  expect((await subjectsTo(server, client.email)).filter((each) => /couldn’t renew/.test(each))).toHaveLength(
    1,
  );
  expect((await subjectsTo(server, 'austin@example.com')).slice(-2)).toEqual([
    `New order for program ${reference}`,
    `Renewal declined for program ${reference}`,
  ]);
  expect((await client.call(listClientTasks, {})).tasks).toMatchObject([
    { task: 'mendPayment', id: programId },
  ]);

  expect(await reception.call(listActionItems, {})).toMatchObject([
    { kind: 'cardDeclined', amount: 29_700, name: 'Pat Example' },
  ]);

  const pay = (cardId) => client.call(programs.orderMedication, { programId, cardId, expectedTotal: 29_700 });
  await expectRefusal(pay(bad.cardId), 'payment.declined');
  expect(await pay(cast.cardId)).toMatchObject({
    next: { step: 'awaitPharmacy' },
    account: { paid: 59_400 },
  });
});

test('auto-renewal can be turned off until the charge, and then stays off', async () => {
  const cast = await inJanuary();
  const program = await renewing(cast);
  await workUntil(cast.server, onDay('2027-01-30', '23:00'));
  await cast.client.call(programs.disableAutoRenewal, { programId: program.id });
  await expectRefusal(renewAutomatically(cast, program), 'program.renewalDisabled');
  await workUntil(cast.server, onDay('2027-02-15'));
  expect(await read(cast, program)).toMatchObject({ next: { step: 'reorder' }, account: { paid: 29_700 } });
});

test('a renewal that is turned on late still gives three days of notice', async () => {
  const cast = await inJanuary();
  const program = await programAt(cast, 'reorder');
  expect(program.today).toBe('2027-01-25');
  expect((await renewAutomatically(cast, program)).next).toMatchObject({ date: '2027-01-28' });
  expect((await subjectsTo(cast.server, cast.client.email)).at(-1)).toMatch(/charge your card on Jan 28/);
});

test.each([
  ['sameDose', 'awaitRenewal', 5],
  ['newDose', 'reorder', 4],
  ['discontinued', 'none', 4],
])('after three refills comes a re-assessment, and %s leads to %s', async (outcome, step, orders) => {
  const cast = await inJanuary();
  const { server, doctor } = cast;
  const { id: programId } = await renewing(cast);
  expect((await advanceTo(cast, programId, 'reassess')).orders).toHaveLength(4);
  const { reviews } = await advanceTo(cast, programId, 'awaitReview');
  const answer = {
    programId,
    reviewId: reviews[0].id,
    outcome,
    dose: '0.5 mg weekly',
    validUntil: '2027-12-31',
  };
  expect((await doctor.call(answerReview, answer)).next.step).toBe(step);
  await expectRefusal(doctor.call(answerReview, answer), 'consultation.decided');
  for (const day of ['06-01', '06-04']) await workUntil(server, onDay(`2027-${day}`));
  expect((await read(cast, { id: programId })).orders).toHaveLength(orders);
});
