import type { Business } from '../../../domain/catalog/business-file';
import { DAY, HOUR, MINUTE } from '../../../domain/time';
import { readConsultation } from '../../offerings/consultations/records';
import { readBooking } from '../../offerings/visits/records';
import { awaitsClinician } from '../../offerings/visits/ruled-out';
import type { Context, Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/tables';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { enqueue, type Payloads } from '../../platform/jobs/queue';
import { fromJson } from '../../platform/json';
import { tellOfBooking } from './booking-notices';
import { tellOfConsultation } from './consultation-notices';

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
      const { status, startsAt, visit } = booking;
      if (startsAt !== start || start <= work.now() || (await awaitsClinician(work, business, booking)))
        return;
      if (status === 'upcoming') await tellOfBooking(work, business, booking, news, { job: news });
      // Nothing else has told this client that a doctor must approve the visit.
      if (status === 'requested' && fromJson(visit).isImported)
        await tellOfBooking(work, business, booking, 'requested', { job: news });
    });
  };

export const remind = tellIfItStands('reminder');
export const chaseForms = tellIfItStands('formsDue');

const LAST_REMINDER = 30 * MINUTE;

export async function queueCallReminders(work: Work, business: Business, { id, startsAt }: ConsultationRow) {
  const times = [startsAt - business.scheduling.reminderHours * HOUR, startsAt - LAST_REMINDER];
  for (const time of times.filter((each) => each > work.now())) {
    const payload = { id, start: startsAt, time };
    await enqueue(
      work,
      { kind: 'remindOfCall', businessId: business.code, payload },
      time,
      `remind ${id} ${startsAt} ${time}`,
    );
  }
}

/** Does nothing for a call that has since been moved or cancelled. */
export async function remindOfCall(context: Context, { id, start, time }: Payloads['remindOfCall']) {
  const consultation = await readConsultation(context, id);
  const { status, startsAt, businessId } = consultation;
  if (status !== 'scheduled' || startsAt !== start || start <= context.now()) return;
  const business = await context.catalogs.business(businessId);
  await tellOfConsultation(context, business, consultation, 'reminder', `reminder ${id} ${start} ${time}`);
}
