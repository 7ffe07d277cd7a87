import type { ErrorCode } from '../../../contract/error-codes';
import type { Business, Provider } from '../../../domain/catalog/business-file';
import { giftCardSpent } from '../../clinic/benefits/redemptions';
import { release } from '../../clinic/calendar/calendar-entries';
import { deleteRows } from '../../clinic/rows/rows';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { Ask, ConsultationRow } from '../../platform/db/virtual-tables';
import { enqueue } from '../../platform/jobs/queue';
import { fromJson, toJson } from '../../platform/json';
import { findStandIns, hasClash, occupyDoctor } from './doctors';
import { returnCodes } from './fee';
import { currentAsk, lapsesAt, updateConsultation } from './records';
import { clearRoom } from './seats';

// Each of these runs with the client locked. Those that may choose a doctor need `everyDoctor` locked too.

export const watchAt = (work: Work, { id, businessId }: ConsultationRow, time: number) =>
  enqueue(work, { kind: 'watchConsultation', businessId, payload: { id } }, time, `watch ${id} ${time}`);

/** Asks its doctor to give it, which withdraws any earlier link. */
async function askDoctor(work: Work, business: Business, before: ConsultationRow): Promise<ConsultationRow> {
  const { id, providerId, startsAt, asks, mode } = before;
  const ask: Ask = { providerId, start: startsAt, at: work.now(), answer: null };
  const consultation = await updateConsultation(work, id, { asks: toJson([...fromJson(asks), ask]) });
  await raise(work, business, 'consultation.doctorAsked', { consultation });
  if (mode === 'video') await watchAt(work, consultation, lapsesAt(consultation));
  return consultation;
}

/** Sets a consultation going, once it is paid for or has a new time. */
export async function schedule(
  work: Work,
  business: Business,
  { id, mode }: ConsultationRow,
  event: 'created' | 'moved',
): Promise<void> {
  const status = mode === 'video' ? 'scheduled' : 'pending';
  const consultation = await askDoctor(work, business, await updateConsultation(work, id, { status }));
  await raise(work, business, 'consultation.scheduled', { consultation, isNew: event === 'created' });
}

export async function declineConsultation(
  work: Work,
  business: Business,
  consultation: ConsultationRow,
  declineCode: ErrorCode,
) {
  const { id } = consultation;
  await returnCodes(work, business, consultation, null);
  await updateConsultation(work, id, { status: 'declined', declineCode, collectible: 0 });
  await release(work, { consultationId: id });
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
  await release(work, { consultationId: before.id });
  await clearRoom(work, before);
  await raise(work, business, 'consultation.unheld', { consultation, reason: status });
}

export const withDoctor = ({ key, name }: Provider) => ({ providerId: key, doctorName: name });

/** Gives it to another doctor. They did not choose the time, so it is theirs only once they say yes. */
export async function passOn(
  work: Work,
  business: Business,
  before: ConsultationRow,
  chosen?: Provider,
): Promise<void> {
  await release(work, { consultationId: before.id });
  const standIn = chosen ?? (await findStandIns(work, business, before))[0];
  if (!standIn) return giveUp(work, business, before, 'noDoctor', true);
  await deleteRows(work.db, 'videoSeats', { consultationId: before.id, side: 'doctor' });
  const changed = await updateConsultation(work, before.id, { ...withDoctor(standIn), isPaused: 0 });
  const consultation = await askDoctor(work, business, changed);
  await raise(work, business, 'consultation.reassigned', { consultation });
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

/** `kept` is how much of the fee stays with the business. Unless it `isLate`, its codes come back whole. */
export async function callOffConsultation(
  work: Work,
  business: Business,
  before: ConsultationRow,
  kept: number,
  isLate = kept > 0,
): Promise<void> {
  const { id, sequence, status, programId, terms } = before;
  const giftCardLeft = programId ? undefined : await giftCardSpent(work, id);
  const benefits = await returnCodes(work, business, before, isLate ? kept : null);
  const consultation = await updateConsultation(work, id, {
    status: 'cancelled',
    collectible: kept,
    terms: toJson({ ...fromJson(terms), giftCardLeft }),
    sequence: sequence + 1,
  });
  await release(work, { consultationId: id });
  await clearRoom(work, before);
  if (status === 'confirming') return;
  await raise(work, business, 'consultation.cancelled', { consultation, benefits });
  if (status === 'scheduled' || status === 'pending')
    await raise(work, business, 'consultation.doctorReleased', { consultation });
}
