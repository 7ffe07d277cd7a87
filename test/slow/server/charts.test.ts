import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { dismissActionItem, listActionItems } from '../../../src/contract/desk/action-items';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import { completeVisit, getDeskBooking, startVisit } from '../../../src/contract/desk/bookings';
import * as charts from '../../../src/contract/desk/charts';
import { mergeClients } from '../../../src/contract/desk/client-removal';
import { getDay } from '../../../src/contract/desk/schedule';
import { getFormRecord, getFormRecordPdf } from '../../../src/contract/form-records';
import { invitePerson } from '../../../src/contract/people';
import { drawnSignature, validAnswers } from '../../support/form-answers';
import {
  atClinic,
  drip,
  expectFault,
  expectRefusal,
  june,
  nurse,
  openClinic,
} from '../../support/server-clinic';
import { demoStaff, newStaff, workUntil } from '../../support/server-desk';
import { lift, readPdf, sign, upload } from '../../support/server-forms';

const pdf = new File(['%PDF-1.7\n'], 'labs.pdf');
const kindsFor = async (staff) => (await staff.call(listActionItems, {})).map(({ kind }) => kind);

async function visitWith(formId) {
  const server = await openClinic({
    services: [{ ...drip, forms: [formId] }],
    providers: [nurse('ana'), nurse('bo')],
  });
  const client = await server.newClient();
  const { id: bookingId } = await client.book({ visit: atClinic(), start: june(1) });
  const [admin, ana, doctor] = await Promise.all([
    demoStaff(server),
    newStaff(server, 'provider', { providerId: 'ana' }),
    newStaff(server, 'doctor'),
  ]);
  return { server, client, bookingId, admin, ana, doctor };
}

test("forms and documents show to the booking's provider, and others see only whether they are done", async () => {
  const { server, client, bookingId, admin, ana, doctor } = await visitWith('infusionConsent');
  const waiting = async () => (await admin.call(getDay, {})).providers[0].bookings[0].formsWaiting;
  expect(await waiting()).toBe(1);
  const { id: recordId } = await sign(client, 'infusionConsent');
  const { id: documentId } = await upload(server, client, pdf, { refId: bookingId });
  expect(await waiting()).toBe(0);
  const detail = await admin.call(getDeskBooking, { id: bookingId });
  expect(detail.isClinician).toBe(false);
  expect(detail.attendees[0].forms).toEqual([
    { formId: 'infusionConsent', title: expect.anything(), done: true },
  ]);

  expect(await ana.call(charts.getChart, { bookingId })).toMatchObject({
    people: [{ forms: [{ status: 'signed', record: { id: recordId, partsToSign: ['witness'] } }] }],
    documents: [{ id: documentId }],
  });
  expect(atob((await ana.call(charts.getChartDocument, { bookingId, documentId })).base64)).toBe(
    '%PDF-1.7\n',
  );
  expect((await ana.call(charts.getChartRecord, { bookingId, recordId })).record.answers.pregnant).toEqual({
    yes: false,
  });
  expect(
    (await admin.call(listAuditEntries, { staffId: ana.id, clientId: client.id })).entries,
  ).toMatchObject([
    { action: 'viewedForm', subject: recordId },
    { action: 'viewedDocument', subject: documentId },
    { action: 'viewedChart' },
  ]);

  const input = { bookingId, recordId, documentId, role: 'witness', answers: {}, signature: drawnSignature };
  for (const stranger of [doctor, await newStaff(server, 'provider', { providerId: 'bo' })]) {
    for (const call of Object.values(charts)) {
      await expectRefusal(
        stranger.call(call, call.method === 'GET' ? { bookingId } : input),
        'desk.notClinician',
      );
    }
  }
});

test('a booking opens no record or document that is not its own', async () => {
  const { server, client, bookingId, ana } = await visitWith('infusionConsent');
  const other = await server.newClient();
  const later = await client.book({ visit: atClinic({ drip: 1 }, { providerId: 'bo' }), start: june(5) });
  for (const { id: recordId } of [await sign(other, 'infusionConsent'), await sign(client, 'zofran')]) {
    await expectRefusal(ana.call(charts.getChartRecord, { bookingId, recordId }), 'request.notFound');
  }
  for (const { id: documentId } of [
    await upload(server, other, pdf),
    await upload(server, client, pdf, { refId: later.id }),
  ]) {
    await expectRefusal(ana.call(charts.getChartDocument, { bookingId, documentId }), 'request.notFound');
  }
});

test("a witness's part is signed once, never changes, and shows in the client's PDF", async () => {
  const { server, client, bookingId, ana } = await visitWith('infusionConsent');
  const { id: recordId } = await sign(client, 'infusionConsent');
  expect(await ana.call(listActionItems, {})).toMatchObject([{ kind: 'witnessToSign', form: { recordId } }]);
  const witness = (changes) =>
    ana.call(charts.signStaffPart, {
      bookingId,
      recordId,
      role: 'witness',
      answers: { witnessName: 'Ana Witness' },
      signature: drawnSignature,
      ...changes,
    });
  await expectFault(witness({ answers: {} }), 'answers.witnessName', 'answer.required');
  await expectRefusal(witness({ signature: { method: 'typed', name: ' ' } }), 'form.unsigned');
  await expectRefusal(witness({ role: 'physician' }), 'request.notFound');

  const [{ record, parts }, twin] = await Promise.all([witness(), witness()]);
  expect(twin.parts).toEqual(parts);
  expect(parts).toMatchObject([{ canSign: false, signed: { by: 'Sam provider' } }]);
  await expectRefusal(witness({ answers: { witnessName: 'Someone else' } }), 'desk.partSigned');
  await expect(server.db.updateTable('formParts').set({ hash: '' }).execute()).rejects.toThrow(
    'never changes',
  );
  expect(await kindsFor(ana)).toEqual([]);
  expect(await server.db.selectFrom('watchedRecords').selectAll().execute()).toEqual([]);

  const { text, attachments } = await readPdf(await client.call(getFormRecordPdf, { id: recordId }));
  expect(text).toMatch(/Ana Witness.*Witness’s signature.*Sam provider/);
  const attached = Buffer.from(attachments['witness.json'].content);
  expect(createHash('sha256').update(attached).digest('hex')).toBe(parts[0].signed.hash);
  expect(JSON.parse(attached).record).toEqual({ id: recordId, hash: record.hash });
});

test.each([
  ['eligible', true],
  ['notEligible', false],
])('only a doctor countersigns, and %s decides the visit', async (eligibility, goesAhead) => {
  const { client, bookingId, admin, ana, doctor } = await visitWith('ivGoodFaithExam');
  const { id: recordId } = await sign(client, 'ivGoodFaithExam');
  expect(await Promise.all([doctor, ana, admin].map(kindsFor))).toEqual([['physicianToSign'], [], []]);
  const { record, today } = await doctor.call(charts.getChartRecord, { bookingId, recordId });
  const answers = validAnswers(record.form.staffParts[0], today, { eligibility });
  const part = { bookingId, recordId, role: 'physician', answers, signature: drawnSignature };
  await expectRefusal(ana.call(charts.signStaffPart, part), 'desk.forbidden');
  await doctor.call(charts.signStaffPart, part);

  expect((await readPdf(await ana.call(charts.getChartRecordPdf, { bookingId, recordId }))).text).toContain(
    'Physician’s signature',
  );
  expect(
    await ana.call(startVisit, { bookingId }).then(
      () => true,
      ({ code }) => code !== 'desk.needsClinician',
    ),
  ).toBe(goesAhead);
  expect(await kindsFor(ana)).toEqual(goesAhead ? [] : ['notEligible']);
});

test("a physician's not eligible outlasts a new signing, until a physician lifts it", async () => {
  const { client, bookingId, ana, doctor } = await visitWith('ivGoodFaithExam');
  async function review(recordId, eligibility) {
    const { record, today } = await doctor.call(charts.getChartRecord, { bookingId, recordId });
    const answers = validAnswers(record.form.staffParts[0], today, { eligibility });
    const part = { bookingId, recordId, role: 'physician', answers, signature: drawnSignature };
    await doctor.call(charts.signStaffPart, part);
  }
  const bookAnother = () => client.book({ visit: atClinic(), start: june(2) });
  const { id: first } = await sign(client, 'ivGoodFaithExam');
  await review(first, 'notEligible');

  // Not even by way of an unsigned record, which has no part for a physician.
  const slip = await sign(client, 'ivGoodFaithExam', { answers: { pregnant: { yes: true } } });
  const { id: again } = await sign(client, 'ivGoodFaithExam');
  expect((await client.call(getFormRecord, { id: again })).ruling).toMatchObject({ recordId: first });
  await expectRefusal(bookAnother(), 'form.notEligible');
  await expectRefusal(ana.call(startVisit, { bookingId }), 'desk.needsClinician');
  expect((await kindsFor(doctor)).sort()).toEqual(['notEligible', 'physicianToSign']);
  const earlier = await doctor.call(charts.getChartRecord, { bookingId, recordId: first });
  expect(earlier.parts[0].signed.answers.eligibility).toBe('notEligible');

  await review(again, 'eligible');
  expect((await client.call(getFormRecord, { id: again })).ruling).toBeNull();
  await expectRefusal(bookAnother(), 'form.notEligible');
  await lift(doctor, slip.id);
  expect((await bookAnother()).status).toBe('upcoming');
});

test("a guest's flag shows on the booking that somebody else made", async () => {
  const { server, client, doctor } = await visitWith('infusionConsent');
  const guest = await server.newClient();
  const invited = await client.call(invitePerson, {
    firstName: 'Lee',
    lastName: 'Guest',
    email: guest.email,
  });
  const attendees = [{ serviceId: 'drip', personId: invited.id }];
  const { id } = await client.book({ visit: atClinic(), start: june(2), attendees });
  await sign(guest, 'infusionConsent', { answers: { pregnant: { yes: true } } });
  expect(await doctor.call(listActionItems, {})).toMatchObject([{ kind: 'notEligible', booking: { id } }]);
});

test('a screening flag goes to clinicians alone, and dismissing it does not clear the client', async () => {
  const { client, bookingId, admin, ana, doctor } = await visitWith('infusionConsent');
  await sign(client, 'infusionConsent', { answers: { pregnant: { yes: true } } });
  expect(await Promise.all([doctor, ana, admin].map(kindsFor))).toEqual([
    ['notEligible'],
    ['notEligible'],
    [],
  ]);
  const [{ id: itemId }] = await ana.call(listActionItems, {});
  await admin.call(dismissActionItem, { itemId });
  expect(await kindsFor(doctor)).toEqual(['notEligible']);
  await doctor.call(dismissActionItem, { itemId });
  expect(await kindsFor(ana)).toEqual([]);

  expect(await admin.call(getDeskBooking, { id: bookingId })).toMatchObject({
    needsClinician: true,
    actions: ['move', 'cancel', 'markPaid'],
  });
  await expectRefusal(admin.call(completeVisit, { bookingId }), 'desk.needsClinician');
});

test('a visit that is over keeps the record that it was given on', async () => {
  const { server, client, bookingId, ana } = await visitWith('infusionConsent');
  const { id } = await sign(client, 'infusionConsent');
  await ana.call(completeVisit, { bookingId });
  await workUntil(server, june(5));
  await sign(client, 'infusionConsent', { answers: { pregnant: { yes: true } } });
  expect((await ana.call(charts.getChart, { bookingId })).people[0].forms).toMatchObject([
    { status: 'signed', record: { id } },
  ]);
});

test("a merge does not let a physician who never saw another's not eligible overrule it", async () => {
  const { server, client, bookingId, admin, doctor } = await visitWith('ivGoodFaithExam');
  async function review(bookingId, patient, eligibility) {
    server.clock.advance(1000);
    const { id: recordId } = await sign(patient, 'ivGoodFaithExam');
    const { record, today } = await doctor.call(charts.getChartRecord, { bookingId, recordId });
    const answers = validAnswers(record.form.staffParts[0], today, { eligibility });
    await doctor.call(charts.signStaffPart, {
      bookingId,
      recordId,
      role: 'physician',
      answers,
      signature: drawnSignature,
    });
  }
  const kept = await server.newClient();
  const other = await kept.book({ visit: atClinic(), start: june(3) });
  await review(bookingId, client, 'notEligible');
  await review(other.id, kept, 'eligible');
  await admin.call(mergeClients, { keptId: kept.id, duplicateId: client.id });

  const bookAnother = () => kept.book({ visit: atClinic(), start: june(2) });
  await expectRefusal(bookAnother(), 'form.notEligible');
  await sign(kept, 'ivGoodFaithExam', { signature: { method: 'typed', name: 'Pat Example' } });
  await review(other.id, kept, 'eligible');
  expect((await bookAnother()).status).toBe('upcoming');
});
