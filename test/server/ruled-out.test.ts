import { expect, test } from 'vitest';
import { cancelBooking, getBooking } from '../../src/contract/bookings';
import { getDeskBooking, markNoShow } from '../../src/contract/desk/bookings';
import { saveFormDraft, startForm } from '../../src/contract/forms';
import { addDependent } from '../../src/contract/people';
import { getProgram } from '../../src/contract/programs';
import { DAY } from '../../src/domain/time';
import { expectRefusal, sandboxLedger } from '../support/server-clinic';
import { workUntil } from '../support/server-desk';
import { lift, sign } from '../support/server-forms';
import { castOf, inAustin, openDemo, programAt, renewAutomatically } from '../support/server-virtual';

const yes = { yes: true };
const pregnant = { answers: { pregnant: yes } };
const nad = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'nad-infusion', quantity: 1 }] };

/** Apart from the demo's own member. */
const paymentsOf = async (server) => (await sandboxLedger(server)).filter(({ amount }) => amount !== 16_900);

async function ruledOutAfterBooking(start: number) {
  const cast = await openDemo();
  const { client, cardId } = cast;
  await sign(client, 'medicalConsent');
  const { id } = await client.book({ visit: nad, start, payment: { method: 'card', cardId } });
  const record = await sign(client, 'nadIntakeForm', pregnant);
  return { ...cast, id, record, billing: async () => (await client.call(getBooking, { id })).billing };
}

test('a visit that is ruled out gets no hold and no reminder, and is held once that is lifted', async () => {
  const { server, client, doctor, record, billing } = await ruledOutAfterBooking(inAustin(10));
  await server.runJobs();
  const mailed = (await server.outbox(client.email)).length;
  await workUntil(server, inAustin(9, '15:00'));
  expect(await billing()).toMatchObject({ needsClinician: true, authorized: 0, feeToCancel: 0 });
  expect(await server.outbox(client.email)).toHaveLength(mailed);

  await lift(doctor, record.id);
  await workUntil(server, inAustin(9, '17:00'));
  const { needsClinician, authorized, bill } = await billing();
  expect([needsClinician, authorized]).toEqual([false, bill.due]);
});

test('it costs nothing to cancel late', async () => {
  const { client, id, billing } = await ruledOutAfterBooking(inAustin(1, '15:00'));
  await client.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  expect(await billing()).toMatchObject({ fee: 0, paid: 0, authorized: 0 });
});

test('it costs nothing to miss', async () => {
  const { server, reception, id, billing } = await ruledOutAfterBooking(inAustin(1, '15:00'));
  await workUntil(server, inAustin(1, '15:10'));
  expect(await reception.call(getDeskBooking, { id })).toMatchObject({ noShowFee: 0, cancellationFee: 0 });
  await reception.call(markNoShow, { bookingId: id });
  expect(await billing()).toMatchObject({ fee: 0, paid: 0, authorized: 0 });
});

test('a second account of the same mailbox is refused before any money is taken', async () => {
  const { server, client } = await openDemo();
  await sign(client, 'nadIntakeForm', pregnant);
  await sign(client, 'medicalConsent');
  const alias = await server.newClient(client.email.replace('@', '+2@'));
  await sign(alias, 'medicalConsent');
  await expectRefusal(alias.book({ visit: nad, start: inAustin(15) }), 'form.notEligible');
  await expectRefusal(
    programAt(await castOf(server, alias), 'bookSession', 'nad-course'),
    'program.notEligible',
  );
  expect(await paymentsOf(server)).toEqual([]);
});

test('a pregnancy on another form holds a renewal, and an allergy to another medicine does not', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const { id } = await renewAutomatically(cast, await programAt(cast, 'awaitRefill'));
  const before = await client.call(getProgram, { id });
  await client.call(saveFormDraft, { formId: 'toradol', answers: { drugAllergy: yes } });
  expect(await client.call(getProgram, { id })).toEqual(before);

  const charged = await paymentsOf(server);
  await client.call(saveFormDraft, { formId: 'nadIntakeForm', ...pregnant });
  for (let days = 0; days < 32; days += 4) await workUntil(server, server.clock.now() + 4 * DAY);
  expect(await paymentsOf(server)).toEqual(charged);
});

test('a lifted answer can be signed, and blocks again only after a record that said otherwise', async () => {
  const { client, doctor } = await openDemo();
  const formId = 'nadIntakeForm';
  const exclusion = async () => (await client.call(startForm, { formId })).exclusion;
  await lift(doctor, (await sign(client, formId, pregnant)).id);
  await client.call(saveFormDraft, { formId, ...pregnant });
  expect((await sign(client, formId, pregnant)).screening.outcome).toBe('consultationAdvised');
  expect(await exclusion()).toBeNull();

  await sign(client, formId, { answers: { pregnant: { yes: false } } });
  await client.call(saveFormDraft, { formId, ...pregnant });
  expect(await exclusion()).not.toBeNull();
});

test('doses are spaced for a namesake dependent, and for a second account of the mailbox', async () => {
  const { server, client } = await openDemo();
  await sign(client, 'medicalConsent');
  const { birthDate } = (await client.call(startForm, { formId: 'nadIntakeForm' })).patient;
  await client.book({ visit: nad, start: inAustin(2) });
  const { id: personId } = await client.call(addDependent, {
    firstName: 'Pat',
    lastName: 'Example',
    birthDate,
  });
  const attendees = [{ serviceId: 'nad-infusion', personId }];
  await expectRefusal(client.book({ visit: nad, start: inAustin(3), attendees }), 'dose.tooClose');

  const alias = await server.newClient(client.email.replace('@', '+2@'));
  await sign(alias, 'medicalConsent');
  await expectRefusal(alias.book({ visit: nad, start: inAustin(3) }), 'dose.tooClose');
});
