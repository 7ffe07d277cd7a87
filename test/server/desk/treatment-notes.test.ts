import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import { eraseClient, mergeClients } from '../../../src/contract/desk/client-removal';
import { addDeskClient, correctClient } from '../../../src/contract/desk/clients';
import * as notes from '../../../src/contract/desk/treatment-notes';
import { addDependent, invitePerson } from '../../../src/contract/people';
import { exportOwnData } from '../../../src/contract/profile';
import { noteForm, templateIds } from '../../../src/domain/forms/treatment-note';
import { languages } from '../../../src/domain/language';
import { hashOf } from '../../../src/server/clinic/forms/hash';
import { translator } from '../../../src/server/platform/translations';
import { atClinic, expectFault, expectRefusal, june, nurse, openClinic } from '../../support/server-clinic';
import { demoStaff, newStaff, workUntil } from '../../support/server-desk';
import { png } from '../../support/server-forms';
import { everyRow, tablesHolding } from '../../support/server-records';
import { addPhoto, injection, signing, startNote, writeNote } from '../../support/server-treatment-notes';
import { cancelByStaff } from '../../support/server-visits';

const withNurse = (providerId) => atClinic({ drip: 1 }, { providerId });
const downloadOf = async (client) =>
  JSON.parse(Buffer.from((await client.call(exportOwnData, {})).base64, 'base64').toString()).treatmentNotes;

async function openVisit() {
  const server = await openClinic({ providers: [nurse('ana'), nurse('bo')] });
  const client = await server.newClient();
  const { id: bookingId } = await client.book({ visit: withNurse('ana'), start: june(1) });
  const admin = await demoStaff(server);
  const ana = await newStaff(server, 'provider', { providerId: 'ana' });
  const bo = await newStaff(server, 'provider', { providerId: 'bo' });
  return { server, client, bookingId, admin, ana, bo };
}

/** A visit of Ana's for the client and somebody else. */
async function bookWith(client, person) {
  const attendees = [client, person].map(({ id }) => ({ serviceId: 'drip', personId: id }));
  const visit = atClinic({ drip: 2 }, { providerId: 'ana', people: 2 });
  return (await client.book({ visit, start: june(1, '13:00'), attendees })).id;
}

test.each(languages)('every template is worded in %s', (language) => {
  const setting = { language, say: translator(language, 'note-templates'), visitDate: '2027-06-01' };
  for (const id of templateIds) {
    const form = JSON.stringify(noteForm(id, { expiry1: '2020-01-01' }, setting));
    expect(form).not.toMatch(/"(titles|headings|questions|hints|options|words)\.|\{\{/);
  }
});

test('a draft is kept for its author, and signing makes an encrypted record that nothing changes', async () => {
  const { server, client, bookingId, ana } = await openVisit();
  const [ids, again] = await Promise.all([1, 2].map(() => startNote(ana, bookingId, client.id)));
  expect(again).toEqual(ids);
  const draft = { templateId: 'injectable', answers: { product1: 'Fictitoxin', expiry1: '20--' } };
  await ana.call(notes.saveTreatmentDraft, { ...ids, ...draft });
  const { photoIds } = await addPhoto(server, ana, ids);
  expect((await ana.call(notes.getTreatmentNote, ids)).draft).toMatchObject({ ...draft, photoIds });
  const stored = async () => JSON.stringify(await everyRow(server, { opened: false }));
  expect(await stored()).not.toContain('Fictitoxin');
  const colleague = await newStaff(server, 'doctor', { providerId: 'ana' });
  await expectRefusal(colleague.call(notes.getTreatmentNote, ids), 'request.notFound');

  const sign = (changes = {}) =>
    ana.call(notes.signTreatmentNote, { ...ids, ...signing({ photoIds, ...changes }) });
  await expectRefusal(sign({ photoIds: [] }), 'desk.photosChanged');
  await expectRefusal(sign({ signature: { method: 'typed', name: ' ' } }), 'form.unsigned');
  await expectFault(sign({ answers: { ...injection, lot1: '' } }), 'answers.lot1', 'answer.required');
  await expectRefusal(sign({ answers: { ...injection, more1: true } }), 'request.invalid');
  await expectFault(sign({ templateId: 'addendum' }), 'templateId', 'field.invalid');
  await Promise.all([sign(), sign()]);

  const { note } = await colleague.call(notes.getTreatmentNote, ids);
  expect(note).toMatchObject({ answers: injection, photoIds, by: ana.name, addenda: [] });
  const row = await server.db.selectFrom('treatmentNotes').selectAll().executeTakeFirstOrThrow();
  expect(note.hash).toBe(hashOf(server.context.sealer.open(row.content)));
  expect(await stored()).not.toContain('Fictitoxin');
  const photo = await server.db.selectFrom('treatmentPhotos').select('content').executeTakeFirstOrThrow();
  expect(Buffer.from(photo.content).includes('PNG')).toBe(false);
  const [photoId] = photoIds;
  expect((await ana.call(notes.getTreatmentPhoto, { ...ids, photoId })).base64).toBe(png.toString('base64'));

  await expectRefusal(sign({ answers: { ...injection, amount1: 2 } }), 'desk.noteSigned');
  await expectRefusal(ana.call(notes.saveTreatmentDraft, { ...ids, ...draft }), 'desk.noteSigned');
  await expectRefusal(ana.call(notes.removeTreatmentPhoto, { ...ids, photoId }), 'desk.noteSigned');
  await expectRefusal(ana.call(notes.discardTreatmentDraft, ids), 'desk.noteSigned');
  await expectRefusal(addPhoto(server, ana, ids), 'desk.noteSigned');
  for (const statement of [
    "update treatment_notes set content = ''",
    "update treatment_notes set person_id = 'other'",
    'delete from treatment_notes',
    "update treatment_photos set content_type = ''",
    'delete from treatment_photos',
  ])
    await expect(sql.raw(statement).execute(server.db)).rejects.toThrow('never changes');
});

test('a lot that had expired by the day of the visit needs a reason, however late the note is', async () => {
  const { server, client, bookingId, ana } = await openVisit();
  await workUntil(server, june(5));
  const write = (changes) =>
    writeNote(server, ana, bookingId, client.id, { answers: { ...injection, ...changes } });
  await write({ expiry1: '2027-06-01' });
  await write({ expiry1: '2027-05-31', expired1: 'Seen afterward. Told the doctor.' });
  await expectFault(write({ expiry1: '2027-05-31' }), 'answers.expired1', 'answer.required');
  const [patient] = await ana.call(notes.listTreatmentNotes, { bookingId });
  expect(patient.notes.map(({ hadExpiredLot }) => hadExpiredLot)).toEqual([false, true]);
});

test('only pictures are taken, up to a limit, and they go with a discarded draft', async () => {
  const { server, client, bookingId, ana } = await openVisit();
  const ids = await startNote(ana, bookingId, client.id);
  await expectRefusal(addPhoto(server, ana, ids, new File(['%PDF-1.7\n'], 'arm.png')), 'file.notImage');
  for (let count = 0; count < notes.MOST_PHOTOS; count++) await addPhoto(server, ana, ids);
  await expectRefusal(addPhoto(server, ana, ids), 'desk.tooManyPhotos');
  await ana.call(notes.discardTreatmentDraft, ids);
  expect(await server.db.selectFrom('treatmentPhotos').select('id').execute()).toEqual([]);
});

test("the next visit's clinician reads a note and adds to it, on record, while that visit stands", async () => {
  const { server, client, bookingId, admin, ana, bo } = await openVisit();
  const first = await writeNote(server, ana, bookingId, client.id);
  await expectRefusal(bo.call(notes.getTreatmentNote, first), 'desk.notClinician');
  const stranger = await (await server.newClient()).book({ visit: withNurse('bo'), start: june(3) });
  await expectRefusal(
    bo.call(notes.getTreatmentPhoto, { ...first, bookingId: stranger.id }),
    'request.notFound',
  );

  const next = { bookingId: (await client.book({ visit: withNurse('bo'), start: june(2) })).id };
  const through = { ...first, ...next };
  await expectRefusal(startNote(bo, next.bookingId, client.id), 'desk.noteTooEarly');
  const addendum = { ...next, noteId: (await bo.call(notes.startAddendum, through)).id };
  const answers = { addendum: 'A small bruise.' };
  await bo.call(notes.signTreatmentNote, { ...addendum, ...signing({ templateId: 'addendum', answers }) });
  expect(await bo.call(notes.listTreatmentNotes, next)).toMatchObject([
    {
      canWrite: false,
      notes: [],
      earlier: [{ id: first.noteId, given: ['Fictitoxin 20 units'], addenda: 1 }],
    },
  ]);
  expect((await bo.call(notes.getTreatmentNote, through)).note.addenda).toMatchObject([
    { answers, by: bo.name },
  ]);
  const { entries } = await admin.call(listAuditEntries, { staffId: bo.id, clientId: client.id });
  expect(entries.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['listedTreatmentNotes', 'viewedTreatmentNote', 'signedAddendum']),
  );

  await workUntil(server, june(2));
  const later = await writeNote(server, bo, next.bookingId, client.id);
  await expectRefusal(ana.call(notes.getTreatmentNote, { ...later, bookingId }), 'request.notFound');
  await cancelByStaff(server.context, next.bookingId, { withFee: false });
  await expectRefusal(bo.call(notes.getTreatmentNote, through), 'request.notFound');
});

test("a dependent's note is their own, and comes in the client's download", async () => {
  const { server, client, ana, bo } = await openVisit();
  const child = await client.call(addDependent, {
    firstName: 'Kit',
    lastName: 'Kid',
    birthDate: '2008-01-15',
  });
  await writeNote(server, ana, await bookWith(client, child), child.id);
  const next = await client.book({ visit: withNurse('bo'), start: june(2) });
  expect(await bo.call(notes.listTreatmentNotes, { bookingId: next.id })).toMatchObject([{ earlier: [] }]);
  const download = await downloadOf(client);
  expect(download).toMatchObject([{ patient: 'Kit Kid', photos: [{ base64: png.toString('base64') }] }]);
  expect(JSON.stringify(download)).not.toContain(ana.email);
});

test("a guest's note follows them to an account, which reception cannot hand over, and their host never gets it", async () => {
  const { server, client, ana, bo } = await openVisit();
  const lee = { firstName: 'Lee', lastName: 'Guest', email: 'lee@example.com' };
  const invited = await client.call(invitePerson, lee);
  await writeNote(server, ana, await bookWith(client, invited), invited.id);
  expect(await downloadOf(client)).toEqual([]);

  const reception = await newStaff(server, 'receptionist');
  const added = await reception.call(addDeskClient, { ...lee, phone: '5125550123' });
  const change = { ...lee, clientId: added.id, email: 'desk@example.com' };
  await expectRefusal(reception.call(correctClient, change), 'desk.emailNeedsAdmin');

  const guest = await server.signIn(lee.email);
  expect(await downloadOf(guest)).toHaveLength(1);
  const next = await guest.book({ visit: withNurse('bo'), start: june(2) });
  expect(await bo.call(notes.listTreatmentNotes, { bookingId: next.id })).toMatchObject([{ earlier: [{}] }]);
});

test('a merge refiles a note as it was signed, and erasing keeps it and drops the drafts', async () => {
  const { server, client, bookingId, admin, ana } = await openVisit();
  const signed = await writeNote(server, ana, bookingId, client.id);
  const { note } = await ana.call(notes.getTreatmentNote, signed);
  const draft = await startNote(ana, bookingId, client.id);
  await ana.call(notes.saveTreatmentDraft, {
    ...draft,
    templateId: 'general',
    answers: { findings: 'Unfinished' },
  });
  await addPhoto(server, ana, draft);
  await cancelByStaff(server.context, bookingId, { withFee: false });

  const kept = await server.newClient();
  await admin.call(mergeClients, { keptId: kept.id, duplicateId: client.id });
  expect(await downloadOf(kept)).toMatchObject([{ hash: note.hash }]);
  expect(await ana.call(notes.listTreatmentNotes, { bookingId })).toMatchObject([
    { id: kept.id, draftId: draft.noteId, notes: [{ id: note.id }] },
  ]);

  expect(await admin.call(eraseClient, { clientId: kept.id })).toMatchObject({
    keepsName: true,
    holdings: { treatmentNotes: 1 },
  });
  expect((await ana.call(notes.getTreatmentNote, signed)).note).toEqual(note);
  expect(await tablesHolding(server, 'Unfinished')).toEqual([]);
  expect(await server.db.selectFrom('treatmentPhotos').select('id').execute()).toEqual([
    { id: signed.photoId },
  ]);
});
