import { expect, test } from 'vitest';
import { listActionItems } from '../../src/contract/desk/action-items';
import { getDeskBooking } from '../../src/contract/desk/bookings';
import { getChart } from '../../src/contract/desk/charts';
import { answerReview, getDeskProgram } from '../../src/contract/desk/programs';
import { getScreening, liftScreening } from '../../src/contract/desk/screenings';
import { saveFormDraft, startForm } from '../../src/contract/forms';
import { addDependent } from '../../src/contract/people';
import * as programs from '../../src/contract/programs';
import { DAY } from '../../src/domain/time';
import { expectRefusal, sandboxLedger } from '../support/server-clinic';
import { workUntil } from '../support/server-desk';
import { lift, sign } from '../support/server-forms';
import {
  advanceTo,
  consult,
  decide,
  inAustin,
  openDemo,
  programAt,
  renewAutomatically,
} from '../support/server-virtual';
import { completeVisit } from '../support/server-visits';

const yes = { yes: true };
const allergic = { answers: { drugAllergy: yes } };
const visitOf = (...ids) => ({
  kind: 'facility',
  facilityId: 'downtown',
  lines: ids.map((id) => ({ id, quantity: 1 })),
});
const withToradol = visitOf('b12-shot', 'toradol');

/** Apart from the demo's own member. */
const paymentsOf = async (server) => (await sandboxLedger(server)).filter(({ amount }) => amount !== 16_900);

async function withConsent() {
  const cast = await openDemo();
  await sign(cast.client, 'medicalConsent');
  return cast;
}

test('an answer that is only in a draft stops the visit, and the next booking', async () => {
  const { server, client, doctor, reception } = await withConsent();
  const { id } = await client.book({ visit: withToradol, start: inAustin(2) });
  await client.call(saveFormDraft, { formId: 'toradol', ...allergic });
  await client.call(saveFormDraft, { formId: 'toradol', answers: { drugAllergy: { yes: false } } });

  expect((await reception.call(getDeskBooking, { id })).needsClinician).toBe(true);
  expect(await doctor.call(listActionItems, {})).toMatchObject([{ kind: 'notEligible', booking: { id } }]);
  await expectRefusal(completeVisit(server.context, id), 'desk.needsClinician');
  await expectRefusal(client.book({ visit: withToradol, start: inAustin(23) }), 'form.notEligible');
});

test('new answers go to a clinician beside the old, and only a clinician lifts the block', async () => {
  const { server, client, doctor, reception } = await withConsent();
  const { id: recordId } = await sign(client, 'toradol', allergic);
  await sign(client, 'toradol');
  const book = () => client.book({ visit: withToradol, start: inAustin(2) });
  await expectRefusal(book(), 'form.notEligible');
  expect((await client.call(startForm, { formId: 'toradol' })).exclusion).toMatchObject({
    recordId,
    lapsesAt: null,
  });

  expect(await doctor.call(listActionItems, {})).toMatchObject([{ kind: 'notEligible', form: { recordId } }]);
  expect(await doctor.call(getScreening, { recordId })).toMatchObject({
    record: allergic,
    other: { isNewer: true, answers: { drugAllergy: { yes: false } } },
  });
  await expectRefusal(
    reception.call(liftScreening, { recordId, exclusionIds: [recordId], reason: 'Fine.' }),
    'desk.forbidden',
  );

  const { exclusions } = await lift(doctor, recordId);
  expect(exclusions).toMatchObject([{ stands: false, lift: { reason: 'Checked with the patient.' } }]);
  expect(await doctor.call(listActionItems, {})).toEqual([]);
  expect((await server.outbox(client.email)).at(-1).text).toContain('You can go ahead');
  expect((await book()).status).toBe('upcoming');
});

test('a recent dose lapses by itself', async () => {
  const { server, client } = await withConsent();
  await sign(client, 'toradol', { answers: { hadDose: yes, lastDose: '2027-05-20' } });
  const book = () => client.book({ visit: withToradol, start: inAustin(9) });
  server.clock.set(inAustin(3, '23:59'));
  await expectRefusal(book(), 'form.notEligible');
  server.clock.set(inAustin(4, '00:00'));
  expect((await book()).status).toBe('upcoming');
});

test('being ruled out of NAD+ stops a namesake dependent, and the course before any money is taken', async () => {
  const { server, client } = await withConsent();
  await sign(client, 'nadIntakeForm', { answers: { pregnant: yes } });
  const { birthDate } = (await client.call(startForm, { formId: 'nadIntakeForm' })).patient;
  const twin = await client.call(addDependent, { firstName: 'PAT', lastName: 'Exámple', birthDate });
  const attendees = [{ serviceId: 'nad-infusion', personId: twin.id }];
  await expectRefusal(
    client.book({ visit: visitOf('nad-infusion'), start: inAustin(2), attendees }),
    'form.notEligible',
  );

  const { id: recordId } = await sign(client, 'generalAssessment');
  await expectRefusal(
    client.call(programs.startProgram, { offerId: 'nad-course', recordId }),
    'program.notEligible',
  );
  expect(await paymentsOf(server)).toEqual([]);
});

test('pregnancy on the re-assessment stops the same dosage, and the renewal', async () => {
  const cast = await openDemo();
  const { server, client, doctor } = cast;
  const program = await programAt(cast, 'awaitRefill');
  const { id: programId } = await renewAutomatically(cast, program);
  await advanceTo(cast, programId, 'reassess');
  const { id: recordId } = await sign(client, 'programReassessment', { answers: { pregnant: yes } });
  const { reviews } = await client.call(programs.submitAssessment, { programId, recordId });
  const charged = await paymentsOf(server);

  const {
    outcomes,
    id: reviewId,
    validUntil,
  } = (await doctor.call(getDeskProgram, { id: programId })).review;
  expect([outcomes, reviewId]).toEqual([['discontinued'], reviews.at(-1).id]);
  await expectRefusal(
    doctor.call(answerReview, { programId, reviewId, outcome: 'sameDose', validUntil }),
    'desk.liftFirst',
  );
  for (let weeks = 0; weeks < 6; weeks++) await workUntil(server, server.clock.now() + 7 * DAY);
  expect(await paymentsOf(server)).toEqual(charged);
});

test('a doctor who decides a repeat request is shown the denial before it', async () => {
  const cast = await openDemo();
  const first = await consult(cast, { start: undefined });
  await decide(cast, first.id, { outcome: 'denied', message: 'Not with that medicine.' });
  const second = await consult(cast, { start: undefined });
  const { denials } = await cast.doctor.call(getChart, { bookingId: second.id });
  expect(denials).toMatchObject([{ id: first.id, message: 'Not with that medicine.' }]);
});

test('a visit that was completed with a form unsigned stays so', async () => {
  const { server, client, reception } = await withConsent();
  const { id } = await client.book({ visit: withToradol, start: inAustin(1, '11:00') });
  await completeVisit(server.context, id);
  await sign(client, 'toradol');
  const [{ forms }] = (await reception.call(getDeskBooking, { id })).attendees;
  expect(forms).toMatchObject([
    { formId: 'medicalConsent', done: true },
    { formId: 'toradol', done: false },
  ]);
});
