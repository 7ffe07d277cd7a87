import type { SignedEntry, SignedNote } from '../../../../contract/desk/treatment-notes';
import { findClient } from '../../../clinic/clients/clients';
import { listRows } from '../../../clinic/rows/rows';
import type { Work } from '../../../platform/context/context';
import type { AttendeeRow, BookingRow } from '../../../platform/db/booking-tables';
import type { Tables } from '../../../platform/db/tables';
import type { NoteContent, TreatmentNoteRow } from '../../../platform/db/treatment-tables';
import { fromJson } from '../../../platform/json';

/** A guest has an id at each of their hosts, and perhaps an account. Their address ties these together. */
export async function idsOfPatient(
  { db }: Work,
  personId: string,
  guestEmail: string | null = null,
): Promise<string[]> {
  const account = await findClient({ db }, personId);
  const email = guestEmail ?? account?.email;
  if (!email) return [personId];
  const rows = await db
    .selectFrom('clients')
    .select('id')
    .where('email', '=', email)
    .union(db.selectFrom('people').select('id').where('email', '=', email))
    .union(db.selectFrom('attendees').select('personId as id').where('guestEmail', '=', email))
    .execute();
  return [personId, ...rows.map(({ id }) => id)];
}

/** A client and their dependents. A guest's notes are the guest's own. */
export async function idsOfHousehold(work: Work, clientId: string): Promise<string[]> {
  const dependents = await listRows(work.db, 'people', { clientId, relation: 'dependent' });
  return [...(await idsOfPatient(work, clientId)), ...dependents.map(({ id }) => id)];
}

/** Without their addenda. */
export const signedNotesOf = ({ db }: Work, personIds: string[]) =>
  db.selectFrom('treatmentNotes').where('personId', 'in', personIds).where('amends', 'is', null);

function entryOf({ sealer }: Work, { content, hash }: TreatmentNoteRow): SignedEntry & NoteContent {
  const signed = sealer.open(content);
  return {
    ...signed,
    hash,
    photoIds: signed.photos.map(({ id }) => id),
    by: signed.signer.name,
    at: signed.createdAt,
  };
}

export async function noteView(work: Work, row: TreatmentNoteRow): Promise<SignedNote> {
  const addenda = await work.db
    .selectFrom('treatmentNotes')
    .selectAll()
    .where('amends', '=', row.id)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  return { ...entryOf(work, row), addenda: addenda.map((each) => entryOf(work, each)) };
}

export const visitOnNote = (
  { reference, startsAt, localDate, visit }: BookingRow,
  seat?: AttendeeRow,
): NoteContent['visit'] => ({
  reference,
  start: startsAt,
  date: localDate,
  services: fromJson(visit)
    .lines.filter(({ id }) => !seat || fromJson(seat.serviceIds).includes(id))
    .map(({ name }) => name),
});

export const photoFile = ({ sealer }: Work, { id, contentType, content }: Tables['treatmentPhotos']) => ({
  fileName: `photo-${id}.${contentType === 'image/png' ? 'png' : 'jpg'}`,
  contentType,
  // SQLite hands a blob back as an ArrayBuffer.
  base64: sealer.openBytes(Buffer.from(content)).toString('base64'),
});

/** For a client's own download. It has the photos whole, since a client has no other way to them. */
export async function ownTreatmentNotes(work: Work, businessId: string, clientId: string) {
  const rows = await signedNotesOf(work, await idsOfHousehold(work, clientId))
    .selectAll()
    .where('businessId', '=', businessId)
    .orderBy('id')
    .execute();
  const notes = [];
  for (const row of rows) {
    const note = await noteView(work, row);
    const photos = await work.db
      .selectFrom('treatmentPhotos')
      .selectAll()
      .where(
        'noteId',
        'in',
        [note, ...note.addenda].map(({ id }) => id),
      )
      .orderBy('id')
      .execute();
    notes.push({ ...note, photos: photos.map((photo) => photoFile(work, photo)) });
  }
  return notes;
}
