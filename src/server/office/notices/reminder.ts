import type { Business } from '../../../domain/catalog/business-file';
import { reminderTimes } from '../../../domain/reminders';
import { DAY, MINUTE } from '../../../domain/time';
import { cancellationOf, readConsultation } from '../../offerings/consultations/records';
import { readBooking, termsOf } from '../../offerings/visits/records';
import { awaitsClinician } from '../../offerings/visits/ruled-out';
import type { Context, Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { enqueue, type Payloads } from '../../platform/jobs/queue';
import { fromJson } from '../../platform/json';
import { tellOfBooking } from './booking-notices';
import { tellOfConsultation } from './consultation-notices';

/** Unsigned forms are asked for a day before the first reminder. Whatever was due before the booking is left out. */
export async function queueReminder(work: Work, business: Business, booking: BookingRow): Promise<void> {
  const { id, startsAt: start } = booking;
  const times = reminderTimes(business.scheduling.reminderHours, start, termsOf(booking));
  const jobs = [
    { kind: 'chaseForms' as const, time: Math.min(...times) - DAY, until: undefined },
    ...times.map((time, index) => ({ kind: 'remind' as const, time, until: times[index + 1] })),
  ];
  for (const { kind, time, until } of jobs.filter(({ time }) => time > work.now())) {
    const job = { kind, businessId: business.code, payload: { bookingId: id, start, until } };
    await enqueue(work, job, time, `${numbered(kind, until)} ${id} ${start}`);
  }
}

/** The last reminder has the name that 0.1.0 gave its only one, so one that waits since then is not doubled. */
const numbered = (name: string, until: number | undefined) => (until ? `${name} ${until}` : name);

/** Does nothing for a visit that has since been moved, cancelled or ruled out, or whose next reminder is due. */
const tellIfItStands =
  (news: 'reminder' | 'formsDue') =>
  async (context: Context, { bookingId, start, until }: Payloads['remind']): Promise<void> => {
    const { businessId, clientId } = await readBooking(context, bookingId);
    const business = await context.catalogs.business(businessId);
    await inTransaction(context, { client: clientId }, async (work) => {
      const booking = await readBooking(work, bookingId);
      const { status, startsAt, visit } = booking;
      if (
        startsAt !== start ||
        (until ?? start) <= work.now() ||
        (await awaitsClinician(work, business, booking))
      )
        return;
      const job = numbered(news, until);
      if (status === 'upcoming') await tellOfBooking(work, business, booking, news, { job });
      // Nothing else has told this client that a doctor must approve the visit.
      if (status === 'requested' && fromJson(visit).isImported)
        await tellOfBooking(work, business, booking, 'requested', { job });
    });
  };

export const remind = tellIfItStands('reminder');
export const chaseForms = tellIfItStands('formsDue');

const LAST_REMINDER = 30 * MINUTE;

export async function queueCallReminders(work: Work, business: Business, consultation: ConsultationRow) {
  const { id, startsAt } = consultation;
  const terms = cancellationOf(consultation);
  const times = [
    ...reminderTimes(business.scheduling.reminderHours, startsAt, terms),
    startsAt - LAST_REMINDER,
  ];
  for (const [index, time] of times.entries()) {
    if (time <= work.now()) continue;
    const payload = { id, start: startsAt, time, until: times[index + 1] };
    await enqueue(
      work,
      { kind: 'remindOfCall', businessId: business.code, payload },
      time,
      `remind ${id} ${startsAt} ${time}`,
    );
  }
}

/** Does nothing for a call that has since been moved or cancelled. */
export async function remindOfCall(context: Context, { id, start, time, until }: Payloads['remindOfCall']) {
  const consultation = await readConsultation(context, id);
  const { status, startsAt, businessId } = consultation;
  if (status !== 'scheduled' || startsAt !== start || (until ?? start) <= context.now()) return;
  const business = await context.catalogs.business(businessId);
  await inTransaction(context, {}, (work) =>
    tellOfConsultation(work, business, consultation, 'reminder', { id: `reminder ${id} ${start} ${time}` }),
  );
}
