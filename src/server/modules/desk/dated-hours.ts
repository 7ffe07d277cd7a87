import type { Shift } from '../../../domain/availability/hours';
import { openingsOf } from '../../../domain/availability/hours';
import { wallClock } from '../../../domain/availability/wall-clock';
import { dateOf, dayOf, type Interval } from '../../../domain/time';
import type { Work } from '../../context';
import { fromJson, toJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import type { Workplace } from '../availability/place';

export interface DatedChange {
  providerId: string;
  place: Workplace;
  date: string;
  /** Null brings the weekly hours back. */
  shifts: Shift[] | null;
}

export async function writeDatedHours(
  { db }: Work,
  { providerId, place, date, shifts }: DatedChange,
): Promise<void> {
  const key = { providerId, place: place.id, date };
  await db
    .deleteFrom('datedHours')
    .where((eb) => eb.and(key))
    .execute();
  if (shifts)
    await db
      .insertInto('datedHours')
      .values({ ...key, shifts: toJson(shifts) })
      .execute();
}

const holds = (openings: Interval[], { startsAt, endsAt }: BookingRow) =>
  openings.some(({ start, end }) => start <= startsAt && endsAt <= end);

/** Those of a provider's bookings that are on that day's shifts at that place, and that the change leaves out. */
export async function leftOutside(
  { db }: Work,
  change: DatedChange,
  bookings: BookingRow[],
): Promise<BookingRow[]> {
  const { providerId, place, date, shifts } = change;
  const day = dayOf(date);
  const rows = await db
    .selectFrom('datedHours')
    .selectAll()
    .where((eb) => eb.and({ providerId, place: place.id }))
    .where('date', 'in', [day - 1, day, day + 1].map(dateOf))
    .execute();
  const dated = new Map(rows.map((row) => [dayOf(row.date), fromJson(row.shifts)]));
  // Hours and visits may run past midnight, from the day before or into the day after.
  const openings = () =>
    openingsOf({ weekly: place.weekly, dated }, wallClock(place.timeZone), day - 1, day + 1);

  const before = openings();
  if (shifts) dated.set(day, shifts);
  else dated.delete(day);
  const after = openings();
  return bookings.filter(
    (booking) =>
      (fromJson(booking.visit).facility?.id ?? null) === place.facilityId &&
      (booking.localDate === date || holds(before, booking)) &&
      !holds(after, booking),
  );
}
