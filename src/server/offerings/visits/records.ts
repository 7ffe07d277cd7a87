import { dateAt } from '../../../domain/availability/wall-clock';
import { depositByCard, isBeforeCutoff, mayMove, visitTermsFor } from '../../../domain/cancellation';
import type { Business } from '../../../domain/catalog/business-file';
import { MINUTE } from '../../../domain/time';
import { visitMinutes } from '../../../domain/visit';
import type { Seat } from '../../clinic/clients/attendees';
import { insertRows, readRow, updateRow } from '../../clinic/rows/rows';
import type { Work } from '../../platform/context/context';
import type { Agreed, AttendeeRow, BookedVisit, BookingRow } from '../../platform/db/booking-tables';
import type { ClientRow } from '../../platform/db/tables';
import { fromJson, toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';

type Reader = Pick<Work, 'db'>;
type Viewer = Reader & { business: Business; client: ClientRow };

/** What every booking starts with. */
export const UNTOUCHED = {
  declineCode: null,
  sequence: 0,
  movedByClinic: 0,
  isAttending: 0,
  arrivedAt: null,
  setOffAt: null,
  untoldMove: null,
  seriesId: null,
  seriesRequest: null,
  awaitsSeries: 0,
  needsCard: 0,
  collectible: 0,
  fee: 0,
  agreed: null,
  payLink: null,
  payLinkUntil: null,
  owesReceipt: 0,
  cancelledLate: 0,
  cameFrom: null,
  confirmedAt: null,
} satisfies Partial<BookingRow>;

export async function addBooking({ db }: Reader, booking: BookingRow, seats: Seat[]): Promise<void> {
  await insertRows(db, 'bookings', booking);
  await insertRows(
    db,
    'attendees',
    seats.map((seat) => ({ ...seat, bookingId: booking.id })),
  );
}

export const readBooking = ({ db }: Reader, id: string): Promise<BookingRow> =>
  readRow(db, 'bookings', { id });

export const updateBooking = (
  { db }: Reader,
  id: string,
  changes: Partial<BookingRow>,
): Promise<BookingRow> => updateRow(db, 'bookings', { id }, changes);

export const attendeesOf = ({ db }: Reader, bookingId: string) =>
  db.selectFrom('attendees').selectAll().where('bookingId', '=', bookingId).orderBy('position').execute();

export function agreedOn({ agreed, bill, policy, method, cardId }: BookingRow): Agreed {
  const asked = fromJson(policy).deposit ?? 0;
  // A deposit is lowered when a group shrinks, and dropped once it has gone back.
  if (agreed) return { ...fromJson(agreed), deposit: Math.min(fromJson(agreed).deposit, asked) };
  const { due, total, tip } = fromJson(bill);
  const deposit = cardId || method === 'hosted' ? depositByCard(asked, fromJson(bill)) : 0;
  return {
    onCard: method === 'card' ? Math.max(due, deposit) : cardId ? deposit : 0,
    deposit,
    price: total - tip,
  };
}

/** A client who did not choose the time may cancel free until it comes. What staff add raises no fee. */
export function termsOf(booking: BookingRow) {
  const { policy, startsAt, movedByClinic } = booking;
  const bill = fromJson(booking.bill);
  const total = Math.min(bill.total, agreedOn(booking).price + bill.tip);
  return visitTermsFor({ ...fromJson(policy), ...(movedByClinic && { freeHours: 0 }) }, startsAt, {
    ...bill,
    total,
  });
}

export const hasCardOnFile = ({ method, cardId }: BookingRow): boolean =>
  method === 'atVisit' && cardId !== null;

/** The policy with another deposit, or with 0, none. */
export const policyWith = ({ policy }: BookingRow, deposit: number) =>
  toJson({ ...fromJson(policy), deposit: deposit || undefined });

export const isMovable = (booking: BookingRow, now: number): boolean =>
  booking.status === 'upcoming' && mayMove(termsOf(booking), booking.startsAt, now);

/** Past the cutoff, on a visit that the client was promised. */
export const isLateToCancel = (booking: BookingRow, now: number): boolean =>
  booking.confirmedAt !== null && booking.status !== 'requested' && !isBeforeCutoff(termsOf(booking), now);

export const ownBookings = ({ db, business, client }: Viewer) =>
  db.selectFrom('bookings').where('clientId', '=', client.id).where('businessId', '=', business.code);

/** Other people's, once they are confirmed. */
export const bookingsAsGuest = ({ db, business, client }: Viewer) =>
  db
    .selectFrom('bookings')
    .where('id', 'in', db.selectFrom('attendees').select('bookingId').where('guestEmail', '=', client.email))
    .where('businessId', '=', business.code)
    .where('clientId', '!=', client.id)
    .where('confirmedAt', 'is not', null);

export const visibleBookings = (scope: Viewer) =>
  scope.db
    .selectFrom('bookings')
    .where('id', 'in', ownBookings(scope).select('id').unionAll(bookingsAsGuest(scope).select('id')));

export async function visibleBooking(scope: Viewer, id: string): Promise<BookingRow> {
  return (
    (await visibleBookings(scope).selectAll().where('id', '=', id).executeTakeFirst()) ??
    refuse('request.notFound')
  );
}

/** A booking that this client made, and so may change. */
export async function ownBooking(scope: Viewer, id: string): Promise<BookingRow> {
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

/** One attendee's share of a booking's lines. */
export function linesFor<Line extends { id: string }>({ serviceIds }: AttendeeRow, lines: Line[]) {
  const theirs = fromJson(serviceIds);
  return lines.filter(({ id }) => theirs.includes(id)).map((line) => ({ ...line, quantity: 1 }));
}

/** The times as the client sees them: they are done before the last buffer. */
export function timesOf({ lines, timeZone }: Pick<BookedVisit, 'lines' | 'timeZone'>, startsAt: number) {
  const minutes = visitMinutes(lines) - (lines.at(-1)?.buffer ?? 0);
  return {
    startsAt,
    endsAt: startsAt + minutes * MINUTE,
    localDate: dateAt(startsAt, timeZone),
  };
}
