import { busyTimesOf, isBusyAt } from '../../clinic/calendar/busy-people';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { refuse } from '../../platform/refusal';
import { attendeesOf } from './records';

/** Refuses a booking, as just written down, that has one of its people in two places at once. Hold the client's lock. */
export async function requireNoClash(work: Work, booking: BookingRow): Promise<void> {
  const people = (await attendeesOf(work, booking.id)).map(({ personId }) => personId);
  const busy = await busyTimesOf(work, booking.clientId, people, { bookingId: booking.id });
  if (isBusyAt(busy, booking)) refuse('person.busy');
}
