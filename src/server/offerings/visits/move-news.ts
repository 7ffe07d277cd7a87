import type { Business } from '../../../domain/catalog/business-file';
import { type Context, inTransaction, type Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { BookingRow, Placing } from '../../platform/db/booking-tables';
import { enqueue } from '../../platform/jobs/queue';
import { fromJson, toJson } from '../../platform/json';
import { readBooking, updateBooking } from './records';

// A drag can be a slip of the hand. So its news waits, and one that is undone mails nobody and frees no time.

const TIME_TO_UNDO = 30_000;

function placingOf(booking: BookingRow): Placing {
  const { providerId, startsAt, endsAt, localDate, movedByClinic, isAttending, arrivedAt, setOffAt } =
    booking;
  return { providerId, startsAt, endsAt, localDate, movedByClinic, isAttending, arrivedAt, setOffAt };
}

/** The visit as its client knows it. */
export const asLastTold = (booking: BookingRow): BookingRow => ({
  ...booking,
  ...(booking.untoldMove && fromJson(booking.untoldMove).before),
});

export async function announceMove(
  work: Work,
  business: Business,
  moved: BookingRow,
  before: BookingRow,
  how: { isRevised?: boolean; inSeries?: boolean | undefined } = {},
) {
  const booking = moved.untoldMove ? await updateBooking(work, moved.id, { untoldMove: null }) : moved;
  await raise(work, business, 'visit.moved', { booking, before, ...how });
}

export async function announceLater(work: Work, business: Business, { id }: BookingRow, before: BookingRow) {
  const tellAt = work.now() + TIME_TO_UNDO;
  await updateBooking(work, id, { untoldMove: toJson({ before: placingOf(before), tellAt }) });
  await enqueue(work, { kind: 'tellOfMove', businessId: business.code, payload: { bookingId: id } }, tellAt);
}

export const forgetMove = (work: Work, { id, arrivedAt }: BookingRow, before: BookingRow) =>
  updateBooking(work, id, {
    ...placingOf(before),
    arrivedAt: arrivedAt ?? before.arrivedAt,
    untoldMove: null,
  });

/** Does nothing for a move that was undone, or that a later one has overtaken. */
export async function tellOfMove(context: Context, { bookingId }: { bookingId: string }): Promise<void> {
  const { businessId, clientId } = await readBooking(context, bookingId);
  const business = await context.catalogs.business(businessId);
  await inTransaction(context, { client: clientId }, async (work) => {
    const booking = await readBooking(work, bookingId);
    if (!booking.untoldMove || fromJson(booking.untoldMove).tellAt > work.now()) return;
    if (['cancelled', 'incomplete'].includes(booking.status))
      await updateBooking(work, bookingId, { untoldMove: null });
    else await announceMove(work, business, booking, asLastTold(booking));
  });
}
