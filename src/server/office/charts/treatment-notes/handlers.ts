import * as contract from '../../../../contract/desk/treatment-notes';
import { about, auditRead } from '../../../clinic/audit/audit';
import { notesOnVisits } from '../../../clinic/clients/notes';
import { deleteRows, insertRows, updateRows } from '../../../clinic/rows/rows';
import { dayHasCome } from '../../../offerings/visits/desk-views';
import { attendeesOf } from '../../../offerings/visits/records';
import { type DeskScope, serving } from '../../../platform/api/endpoint';
import { inTransaction } from '../../../platform/context/context';
import type { BookingRow } from '../../../platform/db/booking-tables';
import type { TreatmentDraftRow } from '../../../platform/db/treatment-tables';
import { newId } from '../../../platform/ids';
import { refuse } from '../../../platform/refusal';
import { inspect } from '../documents/inspect';
import { changeDraft, openNote, openVisit, ownDrafts, photoIdsOf, signedRow } from './access';
import { notesOfVisit } from './list';
import { noteView, photoFile } from './records';
import { headingOf, requireFitting, signNote } from './sign';

/** `scope` has locked the booking's client, so a second press finds the first one's draft. */
async function begin(
  scope: DeskScope,
  booking: BookingRow,
  personId: string,
  patient: string,
  amends: string | null,
) {
  const { db, sealer, staff } = scope;
  const filed = { bookingId: booking.id, personId };
  const drafts = await ownDrafts(scope)
    .where((eb) => eb.and(filed))
    .execute();
  const begun = drafts.find((draft) => draft.amends === amends);
  const id = begun?.id ?? newId();
  if (!begun) {
    const content: TreatmentDraftRow['content'] = sealer.seal({
      patient,
      templateId: amends ? 'addendum' : null,
      answers: {},
    });
    await insertRows(db, 'treatmentDrafts', { ...filed, id, staffId: staff.id, amends, content });
  }
  await auditRead(scope, 'draftedTreatmentNote', { ...about(booking), subject: amends ?? id });
  return { id };
}

export const treatmentNoteHandlers = serving(contract, {
  async listTreatmentNotes({ bookingId }, scope) {
    const booking = await openVisit(scope, bookingId);
    const patients = await notesOfVisit(scope, booking);
    if (patients.some(({ notes, earlier }) => notes.length + earlier.length > 0))
      await auditRead(scope, 'listedTreatmentNotes', about(booking));
    return patients;
  },

  async getTreatmentNote(ids, scope) {
    const { row, draft, booking, details } = await openNote(scope, ids);
    await auditRead(scope, 'viewedTreatmentNote', details);
    if (draft) {
      const content = scope.sealer.open(draft.content);
      const heading = await headingOf(scope, booking, draft, content.patient);
      const photoIds = await photoIdsOf(scope, draft.id);
      const clientNotes = draft.amends
        ? []
        : (await notesOnVisits(scope, booking.businessId, [booking]))(booking);
      return {
        note: null,
        draft: { ...content, ...heading, amends: draft.amends, photoIds },
        hasDraft: false,
        clientNotes,
      };
    }
    const note = (await signedRow(scope, row.amends ?? row.id)) ?? refuse('request.notFound');
    const addendum = await ownDrafts(scope).where('amends', '=', note.id).executeTakeFirst();
    return {
      note: await noteView(scope, note),
      draft: null,
      hasDraft: addendum !== undefined,
      clientNotes: [],
    };
  },

  async startTreatmentNote({ bookingId, personId }, scope) {
    const booking = await openVisit(scope, bookingId);
    if (!dayHasCome(booking, scope.now())) refuse('desk.noteTooEarly');
    return inTransaction(scope, { client: booking.clientId }, async (work) => {
      const seat =
        (await attendeesOf(work, bookingId)).find((each) => each.personId === personId) ??
        refuse('person.notFound');
      return begin({ ...scope, ...work }, booking, personId, seat.name, null);
    });
  },

  async startAddendum(ids, scope) {
    const { row, booking } = await openNote(scope, ids);
    return inTransaction(scope, { client: booking.clientId }, async (work) => {
      const note = (await signedRow(work, row.amends ?? row.id)) ?? refuse('request.notFound');
      return begin(
        { ...scope, ...work },
        booking,
        note.personId,
        work.sealer.open(note.content).patient,
        note.id,
      );
    });
  },

  saveTreatmentDraft: ({ templateId, answers, ...ids }, scope) =>
    changeDraft(scope, ids, async ({ db, sealer }, draft) => {
      requireFitting(draft, templateId);
      const content: TreatmentDraftRow['content'] = sealer.seal({
        ...sealer.open(draft.content),
        templateId,
        answers,
      });
      await updateRows(db, 'treatmentDrafts', { id: draft.id }, { content });
      return {};
    }),

  discardTreatmentDraft: (ids, scope) =>
    changeDraft(scope, ids, async ({ db }, { id }) => {
      await deleteRows(db, 'treatmentDrafts', { id });
      return {};
    }),

  async signTreatmentNote(request, scope) {
    await signNote(request, scope);
    return {};
  },

  addTreatmentPhoto: ({ file, ...ids }, scope) =>
    changeDraft(scope, ids, async (locked, { id: draftId }) => {
      const { bytes, contentType } = await inspect(file, 'file.notImage');
      if (!contentType.startsWith('image/')) refuse('file.notImage');
      if ((await photoIdsOf(locked, draftId)).length >= contract.MOST_PHOTOS) refuse('desk.tooManyPhotos');
      await insertRows(locked.db, 'treatmentPhotos', {
        id: newId(),
        draftId,
        noteId: null,
        contentType,
        content: locked.sealer.sealBytes(bytes),
      });
      return { photoIds: await photoIdsOf(locked, draftId) };
    }),

  removeTreatmentPhoto: ({ photoId, ...ids }, scope) =>
    changeDraft(scope, ids, async (locked, { id: draftId }) => {
      await deleteRows(locked.db, 'treatmentPhotos', { id: photoId, draftId });
      return { photoIds: await photoIdsOf(locked, draftId) };
    }),

  async getTreatmentPhoto({ photoId, ...ids }, scope) {
    const { row, details } = await openNote(scope, ids);
    const photo =
      (await scope.db
        .selectFrom('treatmentPhotos')
        .selectAll()
        .where('id', '=', photoId)
        .where((eb) => eb.or({ draftId: row.id, noteId: row.id }))
        .executeTakeFirst()) ?? refuse('request.notFound');
    await auditRead(scope, 'viewedTreatmentNote', details);
    return photoFile(scope, photo);
  },
});
