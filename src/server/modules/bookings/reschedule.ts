import { authorizationTime, isBeforeCutoff } from '../../../domain/cancellation';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import { refuse } from '../../refusal';
import { addVisit, removeVisit } from '../availability/calendar-entries';
import { freeTimes } from '../availability/free-times';
import { callOutPlace, facilityPlace } from '../availability/place';
import { type VisitPlan, worksAt } from '../availability/visit-plan';
import { tellOfBooking } from '../notices/booking-notices';
import { queueReminder } from '../notices/reminder';
import { requireStatus, termsOf, updateBooking } from './records';
import { timesOf } from './visit-times';

export function requireMovable(booking: BookingRow, now: number): void {
  requireStatus(booking, 'upcoming');
  if (!isBeforeCutoff(termsOf(booking), now)) refuse('booking.pastCutoff');
}

/** The visit as it was booked, with its own provider, in today's hours. */
export function planOf(business: Business, booking: BookingRow): VisitPlan {
  if (business.status === 'inactive') refuse('business.inactive');
  const { facility, zip, lines, people } = fromJson(booking.visit);
  const place = facility ? facilityPlace(business, facility.id) : callOutPlace(business, zip);
  const providers = business.providers.filter(
    (each) => each.key === booking.providerId && worksAt(each, place),
  );
  return { business, place, lines, people, providers };
}

export const timesToMoveTo = (work: Work, business: Business, booking: BookingRow) =>
  freeTimes(work, planOf(business, booking), { bookingId: booking.id, clientId: booking.clientId });

export async function move(
  work: Work,
  business: Business,
  booking: BookingRow,
  start: number,
): Promise<void> {
  // The repeat of a request whose reply was lost.
  if (booking.status === 'upcoming' && booking.startsAt === start) return;
  requireMovable(booking, work.now());
  await timesToMoveTo(work, business, booking).providerAt(start);

  const moved = await updateBooking(work, booking.id, {
    ...timesOf(fromJson(booking.visit), start),
    sequence: booking.sequence + 1,
    authorizeAt: booking.method === 'card' ? authorizationTime(start, work.now()) : null,
    needsCard: 0,
  });
  await removeVisit(work, moved.id);
  await addVisit(work, planOf(business, moved), moved);
  await tellOfBooking(work, business, moved, 'moved');
  await queueReminder(work, business, moved);
}
