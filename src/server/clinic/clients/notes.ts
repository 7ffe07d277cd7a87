import type { VisitNote } from '../../../contract/desk/client-notes';
import type { Staff } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { fullName } from './clients';

/** What this business's staff have written of these clients: allergy alerts first, then the newest. */
export async function notesOf({ db, sealer }: Work, businessId: string, clientIds: string[]) {
  const rows = await db
    .selectFrom('clientNotes')
    .innerJoin('clients', 'clients.id', 'clientNotes.clientId')
    .leftJoin('staff', 'staff.id', 'clientNotes.staffId')
    .selectAll('clientNotes')
    .select(['firstName', 'lastName', 'staff.name as author'])
    .where('clientId', 'in', ['', ...clientIds])
    .where('businessId', '=', businessId)
    .orderBy('kind')
    .orderBy('clientNotes.id', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, name: fullName(row), text: sealer.open(row.text) }));
}

/** For each visit, those of its client and of any guest who is a client too. They may be medical, so a key gets none. */
export async function notesOnVisits(
  work: Work & { staff: Staff },
  businessId: string,
  visits: { id: string; clientId: string }[],
) {
  if (work.staff.isKey) return (): VisitNote[] => [];
  const guests = await work.db
    .selectFrom('attendees')
    .innerJoin('clients', 'clients.email', 'attendees.guestEmail')
    .select(['bookingId as id', 'clients.id as clientId'])
    .where(
      'bookingId',
      'in',
      visits.map(({ id }) => id),
    )
    .execute();
  const seats = [...visits, ...guests];
  const notes = await notesOf(
    work,
    businessId,
    seats.map(({ clientId }) => clientId),
  );
  return (visit: { id: string }): VisitNote[] =>
    notes.filter((note) => seats.some(({ id, clientId }) => id === visit.id && clientId === note.clientId));
}
