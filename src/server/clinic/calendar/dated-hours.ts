import type { Shift } from '../../../domain/availability/hours';
import { openingsOf } from '../../../domain/availability/hours';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import { CALL_OUTS } from '../../../domain/catalog/business-file';
import { dateOf, dayOf, type Interval } from '../../../domain/time';
import type { DeskScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson, toJson } from '../../platform/json';
import { deleteRows, insertRows } from '../rows/rows';
import type { Workplace } from './place';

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
  await deleteRows(db, 'datedHours', key);
  if (shifts) await insertRows(db, 'datedHours', { ...key, shifts: toJson(shifts) });
}

/** The name under which its provider's hours for it are listed. */
export const hoursKeyOf = ({ visit }: BookingRow): string => fromJson(visit).facility?.id ?? CALL_OUTS;

/** The business's video calls to come. */
export const scheduledCalls = ({ db, business, now }: DeskScope) =>
  db
    .selectFrom('consultations')
    .innerJoin('clients', 'clients.id', 'consultations.clientId')
    .select(['consultations.id', 'reference', 'providerId', 'startsAt', 'endsAt', 'consultations.createdAt'])
    .select(['firstName', 'lastName'])
    .where('businessId', '=', business.code)
    .where('consultations.status', '=', 'scheduled')
    .where('endsAt', '>', now())
    .orderBy('startsAt');

export type Span = Pick<BookingRow, 'startsAt' | 'endsAt'>;

export const holds = (openings: Interval[], { startsAt, endsAt }: Span) =>
  openings.some(({ start, end }) => start <= startsAt && endsAt <= end);

/** Tells whether the change leaves out a visit or a call, of this provider at this place, on that day's shifts. */
export async function leftOutBy({ db }: Work, change: DatedChange): Promise<(span: Span) => boolean> {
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
  return (span) =>
    (dateAt(span.startsAt, place.timeZone) === date || holds(before, span)) && !holds(after, span);
}
