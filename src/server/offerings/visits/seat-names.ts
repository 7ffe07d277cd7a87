import { updateRows } from '../../clinic/rows/rows';
import type { Work } from '../../platform/context/context';
import { attendeesOf } from './records';
import { partyTextOf } from './search-texts';

/** Writes a person's name anew on the visits that they booked or came to as a guest. */
export async function renameSeats(
  work: Work,
  clientId: string,
  person: { id: string; email?: string },
  name: string,
) {
  const { db } = work;
  const seats = db.updateTable('attendees').set({ name }).returning('bookingId');
  const own = db.selectFrom('bookings').select('id').where('clientId', '=', clientId);
  const renamed = [
    ...(await seats.where('bookingId', 'in', own).where('personId', '=', person.id).execute()),
    ...(person.email ? await seats.where('guestEmail', '=', person.email).execute() : []),
  ];
  for (const { bookingId } of renamed) {
    const partyText = partyTextOf(await attendeesOf(work, bookingId));
    await updateRows(db, 'bookings', { id: bookingId }, { partyText });
  }
}
