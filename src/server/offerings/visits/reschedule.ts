import { wallClock } from '../../../domain/availability/wall-clock';
import { authorizationTime } from '../../../domain/cancellation';
import type { Business, Provider } from '../../../domain/catalog/business-file';
import { dayOf } from '../../../domain/time';
import { claim } from '../../clinic/calendar/calendar-entries';
import { callOutPlace, facilityPlace } from '../../clinic/calendar/place';
import { type VisitPlan, worksAt } from '../../clinic/calendar/visit-plan';
import { offers } from '../../platform/catalog/widget-codes';
import type { Work } from '../../platform/context/context';
import type { BookingRow, Placing } from '../../platform/db/booking-tables';
import { fromJson, toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { requireNoClash } from './clashes';
import { type DoseOverride, requireDoseSpacing } from './doses/spacing';
import { announceLater, announceMove, asLastTold, forgetMove } from './move-news';
import { isMovable, requireStatus, timesOf, updateBooking } from './records';
import { searchTextOf } from './search-texts';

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
  planOf(business, booking, ({ hidden }) => !hidden && !!fromJson(booking.visit).isAnyProvider);

interface Move {
  start: number;
  by: 'client' | 'clinic';
  canUndo?: boolean;
  inSeries?: boolean;
}

/** Gives it that time with one of the plan's providers, its own if they are free. It tells nobody. */
export async function takeTime(work: Work, plan: VisitPlan, booking: BookingRow, { start, by }: Move) {
  const wish = { plan, start, clientId: booking.clientId, providerId: booking.providerId };
  const moved = await claim(work, booking.id, wish, (provider) => {
    const visit = { ...fromJson(booking.visit), providerName: provider.name };
    const times = timesOf(visit, start);
    return updateBooking(work, booking.id, {
      ...times,
      providerId: provider.key,
      visit: toJson(visit),
      searchText: searchTextOf(booking.reference, visit),
      sequence: booking.sequence + 1,
      authorizeAt: booking.method === 'card' ? authorizationTime(start, work.now()) : null,
      needsCard: 0,
      setOffAt: null,
      ...(start !== booking.startsAt && { movedByClinic: by === 'clinic' ? 1 : 0, isAttending: 0 }),
      ...(times.localDate !== booking.localDate && { arrivedAt: null }),
    });
  });
  await requireNoClash(work, moved);
  return moved;
}

/** Moves it, and has everybody told. The cutoff binds only clients, and is for the caller to check. */
export async function move(
  work: Work,
  plan: VisitPlan,
  booking: BookingRow,
  wanted: Move,
  doseOverride?: DoseOverride,
): Promise<void> {
  const { business, providers } = plan;
  const isAt = ({ startsAt, providerId }: Placing) =>
    startsAt === wanted.start && providers.some(({ key }) => key === providerId);
  requireStatus(booking, 'upcoming');
  // The repeat of a request whose reply was lost.
  if (isAt(booking)) return;

  const before = asLastTold(booking);
  const isUndo = wanted.canUndo && isAt(before);
  const moved = await takeTime(work, isUndo ? { ...plan, leeway: 'undo' } : plan, booking, wanted);
  if (moved.localDate !== booking.localDate) await requireDoseSpacing(work, business, moved, doseOverride);
  if (isUndo) await forgetMove(work, moved, before);
  else if (wanted.canUndo) await announceLater(work, business, moved, before);
  else await announceMove(work, business, moved, before, { inSeries: wanted.inSeries });
}
