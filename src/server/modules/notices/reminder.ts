import { DAY, HOUR } from '../../../domain/time';
import type { Business } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import type { BookingRow } from '../../db/tables';
import { enqueue, type Payloads } from '../../jobs/queue';
import { inTransaction } from '../../transaction';
import { readBooking } from '../bookings/records';
import { awaitsClinician } from '../bookings/ruled-out';
import { tellOfBooking } from './booking-notices';

/** Unsigned forms are asked for a day before the reminder. A visit booked later than either needs neither. */
export async function queueReminder(
  work: Work,
  business: Business,
  { id, startsAt }: BookingRow,
): Promise<void> {
  const remindAt = startsAt - business.scheduling.reminderHours * HOUR;
  const times = [
    ['chaseForms', remindAt - DAY],
    ['remind', remindAt],
  ] as const;
  for (const [kind, time] of times.filter(([, time]) => time > work.now())) {
    const job = { kind, businessId: business.code, payload: { bookingId: id, start: startsAt } };
    await enqueue(work, job, time, `${kind} ${id} ${startsAt}`);
  }
}

/** Does nothing for a visit that has since been moved, cancelled or ruled out. */
const tellIfItStands =
  (news: 'reminder' | 'formsDue') =>
  async (context: Context, { bookingId, start }: Payloads['remind']): Promise<void> => {
    const { businessId, clientId } = await readBooking(context, bookingId);
    const business = await context.catalogs.business(businessId);
    await inTransaction(context, { client: clientId }, async (work) => {
      const booking = await readBooking(work, bookingId);
      const stands = booking.status === 'upcoming' && booking.startsAt === start && start > work.now();
      if (stands && !(await awaitsClinician(work, business, booking)))
        await tellOfBooking(work, business, booking, news);
    });
  };

export const remind = tellIfItStands('reminder');
export const chaseForms = tellIfItStands('formsDue');
