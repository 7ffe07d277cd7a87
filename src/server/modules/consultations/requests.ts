import { HOUR } from '../../../domain/time';
import type { Business } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import type { BookingRow } from '../../db/tables';
import type { ConsultationRow } from '../../db/virtual-tables';
import { changeBooking } from '../bookings/change-booking';
import { callOff, grantRequest, lapseRequestAt } from '../bookings/outcomes';
import { readBooking } from '../bookings/records';
import { bookingDebt } from '../payments/booking-debt';
import { settleAt } from '../payments/settle';
import { consultationFor, isUnderWay } from './records';

/** Cancels a visit at no charge. A job lets go of its money, since this transaction is about something else. */
export async function releaseVisit(work: Work, business: Business, booking: BookingRow): Promise<void> {
  await callOff(work, business, booking, { status: 'cancelled', late: false });
  await settleAt(work, bookingDebt(business, booking), work.now());
}

/** After a decision: confirms each request that it clears, and cancels its own visit if that may not go ahead. */
export async function answerRequests(
  work: Work,
  business: Business,
  { businessId, clientId, bookingId }: ConsultationRow,
  isApproved: boolean,
): Promise<void> {
  const own = bookingId && (await readBooking(work, bookingId));
  const isToGive = own && ['requested', 'upcoming', 'inProgress'].includes(own.status);
  if (isToGive && !isApproved) await releaseVisit(work, business, own);

  const requests = await work.db
    .selectFrom('bookings')
    .selectAll()
    .where((eb) => eb.and({ businessId, clientId, status: 'requested' }))
    .execute();
  for (const booking of requests) await grantRequest(work, business, booking);
}

/** Lets go of a request whose time has passed, unless a doctor is deciding on it now. */
export async function lapseRequest(context: Context, { bookingId }: { bookingId: string }): Promise<void> {
  const target = await readBooking(context, bookingId);
  const business = await context.catalogs.business(target.businessId);
  await changeBooking(context, business, target, async (work, booking) => {
    if (booking.status !== 'requested') return;
    const consultation = await consultationFor(work, { bookingId });
    if (consultation && isUnderWay(consultation)) return lapseRequestAt(work, booking, work.now() + HOUR);
    await callOff(work, business, booking, { status: 'cancelled', late: false });
  });
}
