import type { Holdings } from '../../../../contract/desk/client-removal';
import type { Work } from '../../../platform/context/context';
import { countOf } from '../../../platform/db/count';
import type { ClientRow } from '../../../platform/db/tables';
import { idsOfHousehold, signedNotesOf } from '../../charts/treatment-notes/records';

export async function holdingsOf(work: Work, clientId: string): Promise<Holdings> {
  const { db } = work;
  const sales = db.selectFrom('sales').select('id').where('clientId', '=', clientId);
  const made = (table: 'bookings' | 'consultations' | 'memberships') =>
    countOf(db.selectFrom(table).where('clientId', '=', clientId).where('status', '!=', 'declined'));
  const all = (table: 'programs' | 'formRecords' | 'documents' | 'people' | 'clientNotes') =>
    countOf(db.selectFrom(table).where('clientId', '=', clientId));
  return {
    visits: await made('bookings'),
    consultations: await made('consultations'),
    programs: await all('programs'),
    memberships: await made('memberships'),
    payments: await countOf(
      db
        .selectFrom('paymentAttempts')
        .where('subjectId', 'in', sales)
        .where('state', '=', 'approved')
        .where('kind', 'in', ['capture', 'charge', 'refund']),
    ),
    forms: await all('formRecords'),
    treatmentNotes: await countOf(signedNotesOf(work, await idsOfHousehold(work, clientId))),
    documents: await all('documents'),
    people: await all('people'),
    notes: await all('clientNotes'),
    cards: await countOf(db.selectFrom('cards').where((eb) => eb.and({ clientId, removedAt: null }))),
  };
}

/** The visits that a client booked, or is a guest on. */
export const visitsOf = ({ db }: Work, { id, email }: ClientRow) =>
  db
    .selectFrom('bookings')
    .innerJoin('attendees', 'attendees.bookingId', 'bookings.id')
    .select(['bookings.id', 'reference', 'startsAt', 'endsAt', 'personId', 'guestEmail'])
    .where(
      'bookings.id',
      'in',
      db
        .selectFrom('bookings')
        .select('id')
        .where('clientId', '=', id)
        .union(db.selectFrom('attendees').select('bookingId as id').where('guestEmail', '=', email)),
    );
