import { wallClock } from '../../../domain/availability/wall-clock';
import { authorizationTime } from '../../../domain/cancellation';
import { dayOf } from '../../../domain/time';
import type { Business, Provider } from '../../catalog/business-file';
import { offers } from '../../catalog/widget-codes';
import type { Work } from '../../context';
import { fromJson, toJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import { refuse } from '../../refusal';
import { addVisit, removeVisit } from '../availability/calendar-entries';
import { freeTimes } from '../availability/free-times';
import { callOutPlace, facilityPlace } from '../availability/place';
import { type VisitPlan, worksAt } from '../availability/visit-plan';
import { type DoseOverride, requireDoseSpacing } from '../doses/spacing';
import { tellOfBooking } from '../notices/booking-notices';
import { queueReminder } from '../notices/reminder';
import { tellStaff } from '../notices/staff-notices';
import { announce } from '../notices/webhooks';
import { requireNoClash } from '../people/clashes';
import { isMovable, requireStatus, updateBooking } from './records';
import { searchTextOf } from './search-texts';
import { timesOf } from './visit-times';

export function requireMovable(booking: BookingRow, now: number): void {
  requireStatus(booking, 'upcoming');
  if (!isMovable(booking, now)) refuse('booking.pastCutoff');
}

/** The visit as it was booked, in today's hours, with its own provider and whoever else `mayGiveIt`. */
export function planOf(
  business: Business,
  booking: BookingRow,
  mayGiveIt = (_: Provider) => false,
): VisitPlan {
  if (business.status === 'inactive') refuse('business.inactive');
  const { facility, zip, lines, people, lastDay } = fromJson(booking.visit);
  const place = facility ? facilityPlace(business, facility.id) : callOutPlace(business, zip);
  const providers = business.providers.filter(
    (each) =>
      worksAt(each, place) &&
      (each.key === booking.providerId || (mayGiveIt(each) && lines.every(({ id }) => offers(each, id)))),
  );
  const latestStart = lastDay ? wallClock(place.timeZone).instantAt(dayOf(lastDay) + 1) - 1 : undefined;
  return { business, place, lines, people, providers, latestStart };
}

/** A client who asked for nobody in particular is offered everybody's times. */
export const clientsPlanOf = (business: Business, booking: BookingRow): VisitPlan =>
  planOf(business, booking, () => fromJson(booking.visit).isAnyProvider ?? false);

export const timesToMoveTo = (work: Work, plan: VisitPlan, booking: BookingRow) =>
  freeTimes(work, plan, { bookingId: booking.id, clientId: booking.clientId });

/** Moves it to one of the plan's providers, its own if they are free. The cutoff binds only clients, and is for the caller to check. */
export async function move(
  work: Work,
  plan: VisitPlan,
  booking: BookingRow,
  { start, by }: { start: number; by: 'client' | 'clinic' },
  doseOverride?: DoseOverride,
): Promise<void> {
  const { business, providers } = plan;
  requireStatus(booking, 'upcoming');
  // The repeat of a request whose reply was lost.
  if (booking.startsAt === start && providers.some(({ key }) => key === booking.providerId)) return;

  const provider = await timesToMoveTo(work, plan, booking).providerAt(start, booking.providerId);
  const providerId = provider.key;
  const visit = { ...fromJson(booking.visit), providerName: provider.name };

  const moved = await updateBooking(work, booking.id, {
    ...timesOf(visit, start),
    providerId,
    visit: toJson(visit),
    searchText: searchTextOf(booking.reference, visit),
    sequence: booking.sequence + 1,
    authorizeAt: booking.method === 'card' ? authorizationTime(start, work.now()) : null,
    needsCard: 0,
    ...(start !== booking.startsAt && { movedByClinic: by === 'clinic' ? 1 : 0, isAttending: 0 }),
  });
  await requireNoClash(work, moved);
  if (moved.localDate !== booking.localDate) await requireDoseSpacing(work, business, moved, doseOverride);
  await removeVisit(work, moved.id);
  await addVisit(work, planOf(business, moved), moved);
  await tellOfBooking(work, business, moved, booking.startsAt === start ? 'reassigned' : 'moved');
  await tellStaff(work, business, moved, 'moved', [booking.providerId, providerId]);
  await announce(work, business, moved, 'booking.moved');
  await queueReminder(work, business, moved);
}
