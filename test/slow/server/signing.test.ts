import { expect, test } from 'vitest';
import { getFormRecord, getFormRecordPdf, listFormRecords } from '../../../src/contract/form-records';
import { getForm, saveFormDraft, startForm, submitForm } from '../../../src/contract/forms';
import { addDependent, invitePerson } from '../../../src/contract/people';
import { finishSignUp } from '../../../src/contract/sign-in';
import { MAX_SIGNATURE_POINTS } from '../../../src/domain/forms/signature';
import { DAY, HOUR } from '../../../src/domain/time';
import { clinicFile, expectFault, expectRefusal, openClinic } from '../../support/server-clinic';
import { fillIn, readPdf, sign } from '../../support/server-forms';

const formId = 'medicalConsent';
const guardian = { role: 'guardian', name: 'Pat Example', relationship: 'Mother' };
const latex = { allergies: { yes: true, details: 'latex' } };

async function withClient(changes = {}) {
  const server = await openClinic(changes);
  const client = await server.newClient();
  const printed = async ({ id }) => (await readPdf(await client.call(getFormRecordPdf, { id }))).text;
  const childBorn = async (birthDate) =>
    (await client.call(addDependent, { firstName: 'Kim', lastName: 'Example', birthDate })).id;
  return { server, client, printed, childBorn };
}

test('a blank signature is refused, and so is one without consent to sign electronically', async () => {
  const { client } = await withClient();
  for (const signature of [
    undefined,
    { method: 'drawn', strokes: [] },
    { method: 'drawn', strokes: [[], [[10, 10]]] },
    { method: 'typed', name: ' \u200b.' },
  ]) {
    await expectRefusal(sign(client, formId, { signature }), 'form.unsigned');
  }
  const image = { method: 'image', image: 'data:image/png;base64,' };
  await expectFault(sign(client, formId, { signature: image }), 'signature.method', 'field.invalid');
  await expectRefusal(sign(client, formId, { agreesToSignElectronically: false }), 'form.electronicConsent');
  expect(await client.call(listFormRecords, {})).toEqual([]);
});

test('a signature of the most points fits in a request, unrounded', async () => {
  const { client } = await withClient();
  const points = Array.from({ length: MAX_SIGNATURE_POINTS }, (_, at) => [at / 9, (at % 600) / 7]);
  const { id } = await sign(client, formId, { signature: { method: 'drawn', strokes: [points] } });
  expect((await client.call(getFormRecord, { id })).signing.signature.strokes).toEqual([points]);
});

test('an answer that was taken back is in neither the draft, the record nor the PDF', async () => {
  const { client, printed } = await withClient();
  await client.call(saveFormDraft, { formId, answers: latex });
  const answers = { allergies: { yes: false, details: 'latex' }, unasked: 'latex' };
  await client.call(saveFormDraft, { formId, answers });
  expect((await client.call(startForm, { formId })).answers).toEqual({ allergies: { yes: false } });

  const record = await sign(client, formId, { answers });
  expect(JSON.stringify((await client.call(getFormRecord, { id: record.id })).answers)).not.toContain(
    'latex',
  );
  // The question's own hint has the word.
  expect((await printed(record)).replace('foods, latex and adhesives', '')).not.toContain('latex');
  expect(await printed(await sign(client, formId, { answers: latex }))).toContain('Yes: latex');
});

test('each faulty answer is named, and the draft is left alone', async () => {
  const { client } = await withClient();
  await client.call(saveFormDraft, { formId, answers: latex });
  const answers = { birthDate: '2031-01-01', allergies: { yes: true }, truthful: false };
  await expect(sign(client, formId, { answers })).rejects.toMatchObject({
    status: 400,
    fields: [
      { field: 'answers.birthDate', message: 'answer.mustBePast' },
      { field: 'answers.allergies', message: 'answer.detailsRequired' },
      { field: 'answers.truthful', message: 'answer.required' },
    ],
  });
  expect((await client.call(startForm, { formId })).answers).toEqual(latex);
});

test('a draft resumes on another device, half typed, until it is signed or 30 days old', async () => {
  const { server, client } = await withClient();
  const answers = { birthDate: '19-03-', ...latex };
  const { savedAt } = await client.call(saveFormDraft, { formId, answers });
  await server.restart();
  const elsewhere = await server.signIn(client.email);
  expect(await elsewhere.call(startForm, { formId })).toMatchObject({ answers, draftSavedAt: savedAt });

  server.clock.advance(30 * DAY);
  expect((await client.call(startForm, { formId })).draftSavedAt).toBeNull();
  await client.call(saveFormDraft, { formId, answers });
  await sign(client, formId);
  expect(await server.db.selectFrom('formDrafts').selectAll().execute()).toEqual([]);
});

test('a form starts from the account and from earlier forms, and a history from its last answers', async () => {
  const { client } = await withClient();
  const start = async (id) => (await client.call(startForm, { formId: id })).answers;
  const contact = { name: 'Pat Example', phone: '(512) 555-0199', email: client.email };
  expect(await start('nadIntakeForm')).toEqual(contact);

  await sign(client, 'carnitineIntakeForm', {
    answers: { birthDate: '1990-05-06', city: 'Ithaca', ...latex },
  });
  const next = await start('nadIntakeForm');
  expect(next).toMatchObject({ ...contact, birthDate: '1990-05-06', city: 'Ithaca' });
  expect(next.allergies).toBeUndefined();

  await sign(client, formId, { answers: latex });
  expect(await start(formId)).toMatchObject(latex);
  expect((await start(formId)).consentToCare).toBeUndefined();
});

test("the birth date must be the patient's", async () => {
  const { client, childBorn } = await withClient();
  const personId = await childBorn('2011-02-03');
  const answers = { birthDate: '1990-02-03' };
  await expectRefusal(sign(client, formId, { personId, answers }), 'form.birthDate');
  await sign(client, formId, { answers });
  await expectRefusal(sign(client, 'toradol', { answers: { birthDate: '1990-02-04' } }), 'form.birthDate');
});

test('a guardian signs until the 18th birthday at the clinic, where the form allows it', async () => {
  const { server, client, childBorn, printed } = await withClient();
  const personId = await childBorn('2009-06-02');
  server.clock.set('2027-06-02T03:59:00Z');
  await expectRefusal(sign(client, formId, { personId }), 'form.guardianNeeded');
  await expectRefusal(
    sign(client, 'individualMediaRelease', { personId, signer: guardian }),
    'form.tooYoung',
  );
  const record = await sign(client, formId, { personId, signer: guardian });
  expect(record.patient).toEqual({ id: personId, name: 'Kim Example' });
  expect(await printed(record)).toContain('Pat Example, as parent or guardian (Mother)');

  server.clock.set('2027-06-02T04:00:00Z');
  await expectRefusal(sign(client, formId, { personId, signer: guardian }), 'form.adultSigns');
  await sign(client, 'individualMediaRelease', { personId });
});

test("nobody opens a form for an invited adult, or for another client's dependent", async () => {
  const { server, client, childBorn } = await withClient();
  const guest = await client.call(invitePerson, {
    firstName: 'Lee',
    lastName: 'Guest',
    email: 'l@example.com',
  });
  await expectRefusal(client.call(startForm, { formId, personId: guest.id }), 'form.theirOwn');
  const stranger = await server.newClient();
  const request = { ...(await fillIn(stranger, formId)), personId: await childBorn('2011-02-03') };
  for (const call of [startForm, saveFormDraft, submitForm]) {
    await expectRefusal(stranger.call(call, request), 'person.notFound');
  }
  await expectRefusal(server.call(getForm, { formId: 'constructor' }), 'form.notFound');
});

test('a text that has changed must be read again, and a record keeps the one that was signed', async () => {
  const { server, client, printed } = await withClient();
  const request = await fillIn(client, formId);
  const record = await client.call(submitForm, request);
  await server.apply(clinicFile({ forms: { wording: { [formId]: { title: 'New words' } } } }));

  await expectRefusal(client.call(submitForm, request), 'form.changed');
  expect((await server.call(getForm, { formId })).form.title).toBe('New words');
  expect(await printed(record)).toContain('Medical consent and history');
});

test('a repeat makes one record, and a correction makes another', async () => {
  const { server, client, printed } = await withClient();
  const request = await fillIn(client, formId);
  const [first, twin] = await Promise.all([1, 2].map(() => client.call(submitForm, request)));
  expect(twin).toEqual(first);

  const correction = await sign(client, formId, { answers: latex });
  server.clock.advance(HOUR);
  const renewal = await sign(client, formId, { answers: latex });
  expect(await client.call(listFormRecords, {})).toEqual([renewal, correction, first]);
  expect((await client.call(startForm, { formId })).latest).toEqual(renewal);
  expect(await printed(correction)).toContain(`Replaces ${first.id}`);
});

test('answers are stored sealed, and the database refuses to change a record', async () => {
  const { server, client } = await withClient();
  await sign(client, formId, { answers: { ...latex, birthDate: '1990-05-06' } });
  await client.call(saveFormDraft, { formId, answers: latex });
  for (const table of ['formRecords', 'formDrafts', 'patientDetails']) {
    const rows = await server.db.selectFrom(table).selectAll().execute();
    expect(rows).toHaveLength(1);
    expect(JSON.stringify(rows)).not.toMatch(/: ?latex|"latex|1990-05-06|Pat Example/);
  }
  await expect(server.db.updateTable('formRecords').set({ hash: '' }).execute()).rejects.toThrow(
    'never changes',
  );
  await expect(server.db.deleteFrom('formRecords').execute()).rejects.toThrow('never changes');
});

test.each([
  ['Nguyễn Thị', 'Phương Đặng'],
  ['Ярослава', 'Щербакова-Їжак'],
  ['Zoë "Łucja"', "O'Brien-Ştefănescu"],
  ['<b>Al</b> {{name}}', '$t(page) &amp; 2x3 ->'],
])('%s %s prints as typed', async (firstName, lastName) => {
  const { client, printed } = await withClient();
  await client.call(finishSignUp, { firstName, lastName, phone: '2125550123' });
  const name = `${firstName} ${lastName}`;
  const text = await printed(await sign(client, formId, { signature: { method: 'typed', name } }));
  expect(text).toContain(`Patient ${name} Signed`);
  expect(text).toContain(`Signature ${name} I understand`);
});

test("a guardian's name prints as typed too", async () => {
  const { client, childBorn, printed } = await withClient();
  const signer = { ...guardian, name: '{{relationship}} $t(page) $&' };
  const record = await sign(client, formId, { personId: await childBorn('2015-01-01'), signer });
  expect(await printed(record)).toContain(`Signed by ${signer.name}, as parent or guardian (Mother)`);
});
