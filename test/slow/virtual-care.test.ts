import { expect, test } from 'vitest';
import { getChartRecord, signStaffPart } from '../../src/contract/desk/charts';
import { deskPaths } from '../../src/contract/desk/paths';
import { getProgram } from '../../src/contract/programs';
import { logIn, typeCard } from '../support/booking-steps';
import { go, openDesk } from '../support/desk-steps';
import { drawnSignature, validAnswers } from '../support/form-answers';
import { fillIn, typeSignature } from '../support/form-steps';
import { answer, nextIs, openProgram } from '../support/program-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { png, sign } from '../support/server-forms';
import { castOf, programAt } from '../support/server-virtual';
import { openServer, openSite } from '../support/site';

function openDemoWith(change) {
  const file = demoFile();
  change(file.businesses[0]);
  return openServer({ file });
}

async function downloadReceipt(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Receipt')]);
  expect(download.suggestedFilename()).toMatch(/^receipt-\w+\.pdf$/);
}

test("a parent books a child's consultation, signs for them and adds a photo, which the doctor sees", async () => {
  const server = await openDemoWith(({ consultations }) => {
    consultations[0].forms = ['covidConsent'];
  });
  const page = await openSite(server, '<wellness-consultation code="demo"></wellness-consultation>');
  await press(page, /Talk to a Doctor/);
  await page.getByRole('radio', { name: /Written review/ }).check();
  await press(page, 'Next');
  await logIn(page);
  await answer(page, 'Add a child or dependent', 'Add Client', async (dialog) => {
    const boxes = { 'First name': 'Kit', 'Last name': 'Morgan', Month: '2', Day: '3', Year: '2011' };
    for (const [label, value] of Object.entries(boxes))
      await dialog.getByLabel(label, { exact: true }).fill(value);
    await inspect(page, 'add-dependent');
  });
  await see(page, 'They must be with you');

  await press(page, /^Read Now/);
  await see(page, 'This form is for Kit Morgan.');
  await fillIn(page, server, 'covidConsent', { name: 'Kit Morgan', birthDate: '2011-02-03' });
  await page.getByLabel('Parent or guardian’s full name').fill('Casey Morgan');
  await page.getByLabel('Relationship to the patient').fill('Mother');
  await typeSignature(page, 'Casey Morgan');
  await press(page, 'Sign and save');
  await press(page, 'Continue');
  await typeCard(page);
  await inspect(page, 'dependent-summary');
  await press(page, 'Book for $59.00');
  await see(page, 'For Kit Morgan');
  await inspect(page, 'dependent-consultation');
  await downloadReceipt(page);

  await press(page, 'Upload');
  await page.locator('[type=file]').setInputFiles({ name: 'Rash.png', mimeType: 'image/png', buffer: png });
  await see(page, 'Uploaded');
  await press(page, 'Continue');
  await heading(page, 'Your consultation').waitFor();

  const desk = await openDesk(server, 'doctor');
  await go(desk, 'Consultations');
  await press(desk, /Kit Morgan/);
  await see(desk, 'Born Feb 3, 2011, and a dependent of Casey Morgan');
  await see(desk, 'Rash');
  await inspect(desk, 'dependent-consultation');
});

test("a physician's finding holds a program through a new signing, and both sides are told why", async () => {
  const formId = 'semaglutidescreeningtool';
  const server = await openDemoWith(({ programs }) => {
    programs[0].forms = [formId];
  });
  const cast = await castOf(server, await server.signIn('client@example.com'));
  const program = await programAt(cast, 'reorder');
  const ids = { bookingId: program.id, recordId: (await sign(cast.client, formId)).id };
  const { record, today } = await cast.doctor.call(getChartRecord, ids);
  const answers = validAnswers(record.form.staffParts[0], today, { eligibility: 'notEligible' });
  await cast.doctor.call(signStaffPart, { ...ids, role: 'physician', answers, signature: drawnSignature });

  const page = await openProgram(cast, program);
  await nextIs(page, 'This program is on hold');
  await inspect(page, 'program-on-hold');
  await downloadReceipt(page);
  await press(page, /^View \(Semaglutide/);
  await press(page, 'Sign and save');
  await see(page, 'Are you breastfeeding: Please answer this.');
  await fillIn(page, server, formId);
  await typeSignature(page);
  await press(page, 'Sign and save');
  await see(page, 'Only a physician can change that');
  await inspect(page, 'record-ruled-out');

  const desk = await openDesk(server, 'doctor', { path: `/desk/programs/${program.id}` });
  await press(desk, /^View \(Semaglutide/);
  await heading(desk, 'Review a screening result').waitFor();
  await see(desk.getByRole('group', { name: 'Not eligible results' }), 'Priya Raman');
  await button(desk, 'Lift the block').waitFor();
  await inspect(desk, 'screening-review');

  const records = server.db.selectFrom('formRecords').select('id').where('formId', '=', formId);
  const later = await records.orderBy('position', 'desc').executeTakeFirstOrThrow();
  await desk.goto(server.url + deskPaths.record(program.id, later.id));
  await button(desk, 'Review as physician').waitFor();
  await inspect(desk, 'record-ruled-out');
  await press(desk, 'See why');
  await button(desk, 'Review as physician').waitFor({ state: 'detached' });
  await see(desk, 'Priya Raman found this patient not eligible');
  expect((await cast.client.call(getProgram, { id: program.id })).actions).not.toContain('reorder');
});
