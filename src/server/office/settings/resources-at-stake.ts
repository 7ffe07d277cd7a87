import { timesAllHeld } from '../../../domain/availability/resources';
import type { Business } from '../../../domain/catalog/business-file';
import { DAY } from '../../../domain/time';
import { countAt, resourcesHeldBy } from '../../clinic/calendar/resources';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';

type Visit = Pick<BookingRow, 'visit' | 'startsAt'>;

/** Those of a facility's visits that need a resource while more are held than there are. */
function overbooked<Row extends Visit>(business: Business, facilityId: string, key: string, visits: Row[]) {
  const count = countAt(
    business.facilities.find((each) => each.key === facilityId),
    key,
  );
  const held = visits.flatMap((visit) =>
    resourcesHeldBy(business, visit).flatMap((use) => (use.key === key ? { ...use, visit } : [])),
  );
  if (held.length === 0) return [];
  const span = {
    start: held.reduce((least, { start }) => Math.min(least, start), Number.POSITIVE_INFINITY),
    end: held.reduce((most, { end }) => Math.max(most, end), 0),
  };
  const short = timesAllHeld([{ uses: held, starts: [0] }], key, count + 1, span);
  const clashing = held.filter((use) => short.some(({ start, end }) => start < use.end && use.start < end));
  return [...new Set(clashing.map(({ visit }) => visit))];
}

/** For each room or device, the visits to come that the new counts and needs leave short, and the old did not. */
export function* resourcesAtStake<Row extends Visit>(
  before: Business,
  after: Business,
  open: Row[],
  now: number,
) {
  const needed = new Set(after.services.flatMap(({ needs }) => needs));
  if (needed.size === 0) return;
  const resources = after.facilities.flatMap((facility) => facility.resources);

  for (const facility of after.facilities) {
    const visits = open.filter(
      ({ startsAt, visit }) => startsAt > now - DAY && fromJson(visit).facility?.id === facility.key,
    );
    for (const key of needed) {
      const already = new Set(overbooked(before, facility.key, key, visits));
      const name = [...facility.resources, ...resources].find((each) => each.key === key)?.name ?? key;
      yield {
        values: { key, name, place: facility.name },
        visits: overbooked(after, facility.key, key, visits).filter(
          (visit) => visit.startsAt > now && !already.has(visit),
        ),
      };
    }
  }
}
