import { cancellationTermsFor } from '../../../domain/cancellation';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { AttendeeRow, BookedVisit, BookingRow } from '../../db/tables';
import type { ClientScope } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { foldForSearch } from '../../search-text';

type Reader = Pick<Work, 'db'>;

/** The visit is still to be given. */
export const OPEN_STATUSES: BookingRow['status'][] = [
  'confirming',
  'pendingPayment',
  'requested',
  'upcoming',
  'inProgress',
];

export const readBooking = ({ db }: Reader, id: string): Promise<BookingRow> =>
  db.selectFrom('bookings').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

export const updateBooking = (
  { db }: Reader,
  id: string,
  changes: Partial<BookingRow>,
): Promise<BookingRow> =>
  db.updateTable('bookings').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();

export const attendeesOf = ({ db }: Reader, bookingId: string) =>
  db.selectFrom('attendees').selectAll().where('bookingId', '=', bookingId).orderBy('position').execute();

export const termsOf = (booking: BookingRow) =>
  cancellationTermsFor(fromJson(booking.policy), booking.startsAt, fromJson(booking.bill));

/** The bookings that a client made with this business and, once they are confirmed, those they are a guest at. */
export function visibleBookings({ db, business, client }: ClientScope) {
  const own = db.selectFrom('bookings').select('id').where('clientId', '=', client.id);
  const asGuest = db
    .selectFrom('attendees')
    .innerJoin('bookings', 'bookings.id', 'attendees.bookingId')
    .select('bookings.id')
    .where('guestEmail', '=', client.email)
    .where('confirmedAt', 'is not', null);
  return db
    .selectFrom('bookings')
    .where('businessId', '=', business.code)
    .where('id', 'in', own.unionAll(asGuest));
}

export async function visibleBooking(scope: ClientScope, id: string): Promise<BookingRow> {
  return (
    (await visibleBookings(scope).selectAll().where('id', '=', id).executeTakeFirst()) ??
    refuse('request.notFound')
  );
}

/** A booking that this client made, and so may change. */
export async function ownBooking(scope: ClientScope, id: string): Promise<BookingRow> {
  const booking = await visibleBooking(scope, id);
  return booking.clientId === scope.client.id && booking.status !== 'declined'
    ? booking
    : refuse('request.notFound');
}

export function requireStatus({ status }: BookingRow, ...allowed: BookingRow['status'][]): void {
  if (allowed.includes(status)) return;
  if (status === 'completed') refuse('booking.completed');
  refuse(status === 'cancelled' ? 'booking.cancelled' : 'booking.locked');
}

export function searchTextOf(reference: string, { lines, providerName, facility }: BookedVisit): string {
  const services = lines.flatMap(({ name }) => (typeof name === 'string' ? name : Object.values(name)));
  return foldForSearch([reference, providerName, facility?.name, ...services].join('\n'));
}

/** One attendee's share of a booking's lines. */
export function linesFor<Line extends { id: string }>({ serviceIds }: AttendeeRow, lines: Line[]) {
  const theirs = fromJson(serviceIds);
  return lines.filter(({ id }) => theirs.includes(id)).map((line) => ({ ...line, quantity: 1 }));
}
