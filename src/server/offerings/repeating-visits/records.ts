import type { Series } from '../../../contract/series';
import type { Business } from '../../../domain/catalog/business-file';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';

type Reader = Pick<Work, 'db'>;

/** Every booking of a series, in order, with those whose deposit was declined. */
export const bookingsOfSeries = ({ db }: Reader, seriesId: string): Promise<BookingRow[]> =>
  db
    .selectFrom('bookings')
    .selectAll()
    .where('seriesId', '=', seriesId)
    .orderBy('startsAt')
    .orderBy('id')
    .execute();

export const seriesIdOf = ({ id, seriesId }: BookingRow): string => seriesId ?? id;

const isToCome = ({ status }: BookingRow) => status === 'upcoming' || status === 'requested';

/** This visit and those after it that are still to come. */
export async function fromHereOn(work: Reader, booking: BookingRow): Promise<BookingRow[]> {
  const all = await bookingsOfSeries(work, seriesIdOf(booking));
  return [booking, ...all.filter((each) => each.startsAt > booking.startsAt && isToCome(each))];
}

/** A program's sessions are booked from the program. */
export const isRepeatable = ({ status, visit }: BookingRow): boolean =>
  ['upcoming', 'inProgress', 'completed'].includes(status) && !fromJson(visit).programId;

export async function seriesOf(scope: Reader & { business: Business }, booking: BookingRow): Promise<Series> {
  const all = await bookingsOfSeries(scope, seriesIdOf(booking));
  const visits = all.flatMap(({ id, startsAt, status }) =>
    status === 'declined' ? [] : { id, start: startsAt, status },
  );
  const last = (all.length > 0 ? all : [booking]).findLast(isRepeatable);
  return {
    timeZone: fromJson(booking.visit).timeZone,
    visits: visits.length > 1 ? visits : [],
    repeatFrom: last && scope.business.status !== 'inactive' ? last.id : null,
    following: isToCome(booking) ? (await fromHereOn(scope, booking)).length - 1 : 0,
  };
}
