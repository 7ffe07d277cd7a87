import {
  type Holders,
  partsOfVisit,
  startsBarredFor,
  type Use,
  usesOfParts,
} from '../../../domain/availability/resources';
import type { Business, Facility } from '../../../domain/catalog/business-file';
import { type Interval, joined } from '../../../domain/time';
import type { BookingRow, VisitLine } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import type { Place } from './place';

// What a visit holds is never stored. It follows from its lines and today's `needs`, so a need that is added later
// counts for the visits that are booked already. A call-out holds nothing.

export interface VisitAtPlace {
  business: Business;
  place: Place;
  lines: VisitLine[];
}

/** The rooms and devices that a booked visit holds, and when. */
export function resourcesHeldBy(
  { services }: Business,
  booking: Pick<BookingRow, 'visit' | 'startsAt'>,
): Use[] {
  const { facility, lines } = fromJson(booking.visit);
  return facility ? usesOfParts(services, partsOfVisit(lines), booking.startsAt) : [];
}

/** The same for a visit that has no time yet, counted from its start. */
export const needsOf = ({ business, place, lines }: VisitAtPlace): Use[] =>
  place.facility ? usesOfParts(business.services, partsOfVisit(lines)) : [];

export const countAt = (facility: Facility | null | undefined, key: string): number =>
  facility?.resources.find((each) => each.key === key)?.count ?? 0;

/** The keys of what the visit needs and its facility has none of. */
export const lackedBy = (visit: VisitAtPlace): string[] =>
  needsOf(visit).flatMap(({ key }) => (countAt(visit.place.facility, key) > 0 ? [] : key));

/** The starts within the window, in order, at which something that the visit needs is taken. */
export const barredStarts = (
  visit: VisitAtPlace,
  holders: Holders[],
  window: Interval,
  needs = needsOf(visit),
) =>
  joined(
    needs.flatMap((use) => startsBarredFor(use, countAt(visit.place.facility, use.key), holders, window)),
  );
