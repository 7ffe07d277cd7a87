import { OPEN_STATUSES } from '../../../domain/booking-status';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/tables';
import { refuse } from '../../platform/refusal';

/**
 * Refuses a booking, as just written down, that has one of its people in two visits at once. Hold the client's
 * lock. Only their own bookings count: anyone can name a guest, and must neither block them nor learn of theirs.
 */
export async function requireNoClash({ db }: Work, booking: BookingRow): Promise<void> {
  const people = db.selectFrom('attendees').select('personId').where('bookingId', '=', booking.id);
  const clash = await db
    .selectFrom('bookings')
    .innerJoin('attendees', 'attendees.bookingId', 'bookings.id')
    .select('bookings.id')
    .where('clientId', '=', booking.clientId)
    .where('bookings.id', '!=', booking.id)
    .where('status', 'in', OPEN_STATUSES)
    .where('startsAt', '<', booking.endsAt)
    .where('endsAt', '>', booking.startsAt)
    .where('personId', 'in', people)
    .limit(1)
    .executeTakeFirst();
  if (clash) refuse('person.busy');
}
