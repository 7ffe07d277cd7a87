import type { ErrorCode } from '../../../contract/error-codes';
import { HOUR, MINUTE } from '../../../domain/time';
import type { Business, Provider } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson, toJson } from '../../db/json';
import type { Ask, ConsultationRow } from '../../db/virtual-tables';
import { enqueue } from '../../jobs/queue';
import { tellDoctor, tellOfConsultation } from '../notices/consultation-notices';
import { publish } from '../notices/webhooks';
import { clearRoom, emptySeat } from '../video/seats';
import { findStandIn, freeDoctor, hasClash, occupyDoctor } from './doctors';
import { currentAsk, lapsesAt, updateConsultation } from './records';

// Each of these runs with the client locked. Those that may choose a doctor need `everyDoctor` locked too.

const LAST_REMINDER = 30 * MINUTE;

export const announceConsultation = (
  work: Work,
  business: Business,
  { id: consultationId, clientId, providerId }: ConsultationRow,
  news: 'created' | 'moved' | 'cancelled' | 'completed',
) => publish(work, business, `consultation.${news}`, { consultationId, clientId, providerId });

export const watchAt = (work: Work, { id, businessId }: ConsultationRow, time: number) =>
  enqueue(work, { kind: 'watchConsultation', businessId, payload: { id } }, time, `watch ${id} ${time}`);

/** Asks its doctor to give it, which withdraws any earlier link. */
async function askDoctor(work: Work, business: Business, before: ConsultationRow): Promise<ConsultationRow> {
  const { id, providerId, startsAt, asks, mode } = before;
  const ask: Ask = { providerId, start: startsAt, at: work.now(), answer: null };
  const consultation = await updateConsultation(work, id, { asks: toJson([...fromJson(asks), ask]) });
  await tellDoctor(work, business, consultation, mode === 'video' ? 'ask' : 'review');
  if (mode === 'video') await watchAt(work, consultation, lapsesAt(consultation));
  return consultation;
}

async function queueReminders(work: Work, business: Business, { id, startsAt }: ConsultationRow) {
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

/** Sets a consultation going, once it is paid for or has a new time. */
export async function schedule(
  work: Work,
  business: Business,
  { id, mode, type }: ConsultationRow,
  event: 'created' | 'moved',
): Promise<void> {
  const status = mode === 'video' ? 'scheduled' : 'pending';
  const consultation = await askDoctor(work, business, await updateConsultation(work, id, { status }));
  const news = { created: type === 'inSession' ? 'called' : 'booked', moved: 'moved' } as const;
  await tellOfConsultation(work, business, consultation, mode === 'video' ? news[event] : 'review');
  await queueReminders(work, business, consultation);
  await announceConsultation(work, business, consultation, event);
}

export async function declineConsultation(work: Work, { id }: ConsultationRow, declineCode: ErrorCode) {
  await updateConsultation(work, id, { status: 'declined', declineCode, collectible: 0 });
  await freeDoctor(work, id);
}

/** Ends it unheld, so that the client can rebook. */
export async function giveUp(
  work: Work,
  business: Business,
  before: ConsultationRow,
  status: 'noDoctor' | 'lapsed' | 'incomplete',
  isClinicAtFault: boolean,
): Promise<void> {
  const consultation = await updateConsultation(work, before.id, {
    status,
    isClinicAtFault: isClinicAtFault ? 1 : 0,
    sequence: before.sequence + 1,
  });
  await freeDoctor(work, before.id);
  await clearRoom(work, before);
  // These letters are about rebooking. In a visit, staff call again instead.
  if (consultation.type === 'inSession') return;
  await tellOfConsultation(work, business, consultation, status);
  if (status === 'noDoctor') await tellDoctor(work, business, consultation, status);
}

export const withDoctor = ({ key, name }: Provider) => ({ providerId: key, doctorName: name });

/** Gives it to another doctor. They did not choose the time, so it is theirs only once they say yes. */
export async function passOn(work: Work, business: Business, before: ConsultationRow): Promise<void> {
  await freeDoctor(work, before.id);
  const standIn = await findStandIn(work, business, before);
  if (!standIn) return giveUp(work, business, before, 'noDoctor', true);
  await emptySeat(work, before.id, 'doctor');
  const changed = await updateConsultation(work, before.id, { ...withDoctor(standIn), isPaused: 0 });
  const consultation = await askDoctor(work, business, changed);
  await tellOfConsultation(work, business, consultation, 'reassigned');
  await announceConsultation(work, business, consultation, 'moved');
}

/** Records its doctor's answer, and returns what it came to. */
export async function recordAttendance(
  work: Work,
  business: Business,
  before: ConsultationRow,
  given: 'yes' | 'no',
): Promise<NonNullable<Ask['answer']>> {
  if (given === 'yes' && currentAsk(before)?.answer === 'yes') return 'yes';
  const answer: Ask['answer'] = given === 'yes' && (await hasClash(work, before)) ? 'clash' : given;
  const asks = fromJson(before.asks).map(
    (ask, index, all): Ask => (index === all.length - 1 ? { ...ask, answer } : ask),
  );
  const consultation = await updateConsultation(work, before.id, { asks: toJson(asks) });
  await (answer === 'yes' ? occupyDoctor(work, consultation) : passOn(work, business, consultation));
  return answer;
}

/** `kept` is how much of the fee stays with the business. */
export async function callOffConsultation(
  work: Work,
  business: Business,
  before: ConsultationRow,
  kept: number,
): Promise<void> {
  const { id, sequence, status } = before;
  const consultation = await updateConsultation(work, id, {
    status: 'cancelled',
    collectible: kept,
    sequence: sequence + 1,
  });
  await freeDoctor(work, id);
  await clearRoom(work, before);
  if (status === 'confirming') return;
  await tellOfConsultation(work, business, consultation, 'cancelled');
  if (status === 'scheduled' || status === 'pending')
    await tellDoctor(work, business, consultation, 'released');
  await announceConsultation(work, business, consultation, 'cancelled');
}
