import { HOUR } from '../../../domain/time';
import type { Business } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import type { BookingRow } from '../../db/tables';
import { enqueue, type Payloads } from '../../jobs/queue';
import { inTransaction } from '../../transaction';
import { readBooking } from '../bookings/records';
import { tellOfBooking } from './booking-notices';

/** A visit booked later than its reminder would be sent needs none. */
export async function queueReminder(
  work: Work,
  business: Business,
  { id, startsAt }: BookingRow,
): Promise<void> {
  const time = startsAt - business.scheduling.reminderHours * HOUR;
  if (time <= work.now()) return;
  await enqueue(
    work,
    { kind: 'remind', payload: { bookingId: id, start: startsAt } },
    time,
    `remind ${id} ${startsAt}`,
  );
}

/** Does nothing for a visit that has since been moved or cancelled. */
export async function remind(context: Context, { bookingId, start }: Payloads['remind']): Promise<void> {
  const { businessId, clientId } = await readBooking(context, bookingId);
  const business = await context.catalogs.business(businessId);
  await inTransaction(context, { client: clientId }, async (work) => {
    const booking = await readBooking(work, bookingId);
    const stands = booking.status === 'upcoming' && booking.startsAt === start && start > work.now();
    if (stands) await tellOfBooking(work, business, booking, 'reminder');
  });
}
