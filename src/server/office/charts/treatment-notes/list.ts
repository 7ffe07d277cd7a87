import type { NoteSummary, PatientNotes } from '../../../../contract/desk/treatment-notes';
import { gistOf } from '../../../../domain/forms/treatment-note';
import { dayHasCome } from '../../../offerings/visits/desk-views';
import { attendeesOf } from '../../../offerings/visits/records';
import type { DeskScope } from '../../../platform/api/endpoint';
import type { BookingRow } from '../../../platform/db/booking-tables';
import type { TreatmentNoteRow } from '../../../platform/db/treatment-tables';
import { earlierNotes, ownDrafts } from './access';

export async function notesOfVisit(scope: DeskScope, booking: BookingRow): Promise<PatientNotes[]> {
  const { db, sealer } = scope;
  const seats = await attendeesOf(scope, booking.id);
  const drafts = await ownDrafts(scope).execute();
  const begun = drafts.filter(({ bookingId, amends }) => bookingId === booking.id && !amends);
  const notes = await db
    .selectFrom('treatmentNotes')
    .selectAll()
    .where('bookingId', '=', booking.id)
    .where('amends', 'is', null)
    .orderBy('id')
    .execute();

  async function summariesOf(rows: TreatmentNoteRow[]): Promise<NoteSummary[]> {
    const addenda = await db
      .selectFrom('treatmentNotes')
      .select('amends')
      .where('amends', 'in', ['', ...rows.map(({ id }) => id)])
      .execute();
    return rows.map(({ id, content }) => {
      const { templateId, visit, signer, form, answers } = sealer.open(content);
      return {
        id,
        templateId,
        visitStart: visit.start,
        by: signer.name,
        ...gistOf(form, answers),
        addenda: addenda.filter(({ amends }) => amends === id).length,
        hasDraft: drafts.some(({ amends }) => amends === id),
      };
    });
  }

  const names = new Map(seats.map(({ personId, name }) => [personId, name]));
  // Somebody may have been taken off the bill after they were written about.
  for (const { personId, content } of [...notes, ...begun]) {
    if (!names.has(personId)) names.set(personId, sealer.open<{ patient: string }>(content).patient);
  }

  const patients: PatientNotes[] = [];
  for (const [id, name] of names) {
    const seat = seats.find(({ personId }) => personId === id);
    patients.push({
      id,
      name,
      canWrite: seat !== undefined && dayHasCome(booking, scope.now()),
      draftId: begun.find(({ personId }) => personId === id)?.id ?? null,
      notes: await summariesOf(notes.filter(({ personId }) => personId === id)),
      earlier: seat ? await summariesOf(await earlierNotes(scope, booking, seat)) : [],
    });
  }
  return patients;
}
