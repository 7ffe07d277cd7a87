import { expect, test } from 'vitest';
import { answerReview } from '../../../src/contract/desk/programs';
import * as programs from '../../../src/contract/programs';
import { prescriberOf } from '../../../src/server/offerings/programs/prescriber';
import { readProgram, recordFacts } from '../../../src/server/offerings/programs/records';
import { demoFile } from '../../support/server';
import { advanceTo, decide, openDemo, programAt, staffOf } from '../../support/server-virtual';

async function changeDoctor(server, change) {
  const file = demoFile();
  change(file.businesses[0].providers.find(({ key }) => key === 'priya-raman'));
  await server.apply(file);
}

/** The prescriber as the approval is stored, and then as 0.1.0 stored it: with the name alone. */
async function prescribersOf({ context }, id: string) {
  const business = await context.catalogs.business('demo');
  const program = await readProgram(context, business, id);
  const { doctorId: _, ...approval } = program.facts.approval;
  await recordFacts(context, program, { approval });
  const stored = [program, await readProgram(context, business, id)];
  return Promise.all(stored.map((each) => prescriberOf(context, business, each)));
}

test('a doctor who is renamed keeps their license and DEA number on orders', async () => {
  const cast = await openDemo();
  const { id } = await programAt(cast, 'order');
  await changeDoctor(cast.server, (doctor) => {
    doctor.name = 'Priya Raman-Cole';
    doctor.licenses.unshift({ state: 'TX', number: 'LAPSED', expires: '2026-12-31' });
  });
  const prescriber = { name: 'Priya Raman-Cole', state: 'TX', license: 'DEMO-1003', dea: 'ZZ0000000' };
  expect(await prescribersOf(cast.server, id)).toEqual([prescriber, prescriber]);
});

test('a new dose is prescribed by the doctor who gave it, though another has the same name', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const { id: programId } = await programAt(cast, 'order');
  await advanceTo(cast, programId, 'awaitRefill');
  server.clock.advance(1000);
  const { reviews } = await client.call(programs.askDoctor, {
    programId,
    kind: 'upgrade',
    note: 'No change so far.',
  });
  await changeDoctor(server, (doctor) => {
    doctor.name = 'Samuel Adler';
    doctor.licenses = [{ state: 'AZ' }];
  });
  const other = await staffOf(server, 'doctor2');
  await other.call(answerReview, {
    programId,
    reviewId: reviews[0].id,
    outcome: 'newDose',
    dose: '0.5 mg weekly',
  });

  const { licenses } = demoFile().businesses[0].providers.find(({ key }) => key === 'samuel-adler');
  const prescriber = { name: 'Samuel Adler', license: licenses.find(({ state }) => state === 'TX').number };
  expect(await prescribersOf(server, programId)).toMatchObject([prescriber, prescriber]);
});

test('the timeline of a program that is denied ends at the decision', async () => {
  const cast = await openDemo();
  const { id, consultation, timeline } = await programAt(cast, 'awaitDecision');
  expect(timeline.at(-1).state).toBe('upcoming');
  await decide(cast, consultation.id, { outcome: 'denied', message: 'Not suitable.' });
  const denied = await cast.client.call(programs.getProgram, { id });
  expect(denied.timeline.at(-1)).toMatchObject({ stage: 'decision', state: 'stopped' });
});
