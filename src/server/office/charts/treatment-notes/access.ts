import { about, auditRead } from '../../../clinic/audit/audit';
import { findRow } from '../../../clinic/rows/rows';
import { bookingAtDesk } from '../../../offerings/visits/desk-views';
import { formsOfBooking, isClinicianOf } from '../../../offerings/visits/party-forms';
import { attendeesOf } from '../../../offerings/visits/records';
import type { DeskScope } from '../../../platform/api/endpoint';
import type { Work } from '../../../platform/context/context';
import { inTransaction } from '../../../platform/context/context';
import type { AttendeeRow, BookingRow } from '../../../platform/db/booking-tables';
import type { TreatmentDraftRow, TreatmentNoteRow } from '../../../platform/db/treatment-tables';
import { refuse } from '../../../platform/refusal';
import { idsOfPatient, signedNotesOf } from './records';

export interface NoteIds {
  bookingId: string;
  noteId: string;
}

/** The one way in to treatment notes. */
export async function openVisit(scope: DeskScope, bookingId: string): Promise<BookingRow> {
  const booking = await bookingAtDesk(scope, bookingId);
  const forms = await formsOfBooking(scope, scope.business, booking);
  return isClinicianOf(scope.staff, booking, forms) ? booking : refuse('desk.notClinician');
}

/** A visit opens what came before it and nothing later, so that one old visit is no lasting key. */
export async function earlierNotes(
  work: Work,
  booking: BookingRow,
  seat: AttendeeRow,
): Promise<TreatmentNoteRow[]> {
  if (booking.status === 'cancelled' || booking.status === 'incomplete') return [];
  return signedNotesOf(work, await idsOfPatient(work, seat.personId, seat.guestEmail))
    .innerJoin('bookings', 'bookings.id', 'treatmentNotes.bookingId')
    .selectAll('treatmentNotes')
    .where('treatmentNotes.businessId', '=', booking.businessId)
    .where('bookings.id', '!=', booking.id)
    .where('bookings.startsAt', '<=', booking.startsAt)
    .orderBy('bookings.startsAt', 'desc')
    .orderBy('treatmentNotes.id', 'desc')
    .execute();
}

async function opens(
  work: Work,
  booking: BookingRow,
  { id, amends, bookingId }: TreatmentNoteRow | TreatmentDraftRow,
) {
  if (bookingId === booking.id) return true;
  for (const seat of await attendeesOf(work, booking.id)) {
    if ((await earlierNotes(work, booking, seat)).some((note) => note.id === (amends ?? id))) return true;
  }
  return false;
}

export const ownDrafts = ({ db, staff }: DeskScope) =>
  db.selectFrom('treatmentDrafts').selectAll().where('staffId', '=', staff.id);

export const signedRow = ({ db }: Work, id: string) => findRow(db, 'treatmentNotes', { id });

/** A signed note or addendum that this visit opens, or the reader's draft of one. `booking` is the note's own. */
export async function openNote(scope: DeskScope, { bookingId, noteId }: NoteIds) {
  const through = await openVisit(scope, bookingId);
  // In this order, so that one which is being signed is found as one or the other.
  const draft = await ownDrafts(scope).where('id', '=', noteId).executeTakeFirst();
  const row = draft ?? (await signedRow(scope, noteId));
  if (!row || !(await opens(scope, through, row))) refuse('request.notFound');
  const booking = await bookingAtDesk(scope, row.bookingId);
  return { row, draft, booking, details: { ...about(booking), subject: row.amends ?? row.id } };
}

/** Runs `change` on a draft that nothing else can sign or change meanwhile. */
export async function changeDraft<Result>(
  scope: DeskScope,
  ids: NoteIds,
  change: (locked: DeskScope, draft: TreatmentDraftRow) => Promise<Result>,
): Promise<Result> {
  const { booking, details } = await openNote(scope, ids);
  return inTransaction(scope, { client: booking.clientId }, async (work) => {
    const locked = { ...scope, ...work };
    const draft =
      (await ownDrafts(locked).where('id', '=', ids.noteId).executeTakeFirst()) ??
      refuse((await signedRow(work, ids.noteId)) ? 'desk.noteSigned' : 'request.notFound');
    await auditRead(locked, 'draftedTreatmentNote', details);
    return change(locked, draft);
  });
}

export async function photoIdsOf({ db }: Work, draftId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('treatmentPhotos')
    .select('id')
    .where('draftId', '=', draftId)
    .orderBy('id')
    .execute();
  return rows.map(({ id }) => id);
}
