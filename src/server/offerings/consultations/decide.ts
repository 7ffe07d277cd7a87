import type { RequestOf } from '../../../contract/call';
import type { decideConsultation } from '../../../contract/desk/consultations';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { dateOf, dayOf } from '../../../domain/time';
import { requireNoExclusion } from '../../clinic/forms/eligibility';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { ConsultationRow, Decision } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { refuse, refuseField } from '../../platform/refusal';
import { licensedStates } from './doctors';
import { requireStatus, updateConsultation, visitOf } from './records';
import { clearRoom } from './seats';

const LONGEST_APPROVAL_DAYS = 731;

export function requireValidUntil({ now }: Work, { timeZone }: Business, given: string | undefined): string {
  const validUntil = given ?? refuseField('validUntil', 'field.required');
  const days = dayOf(validUntil) - dayOf(dateAt(now(), timeZone));
  return days >= 0 && days <= LONGEST_APPROVAL_DAYS ? validUntil : refuseField('validUntil', 'field.invalid');
}

/** The least that an approval must last: to the day of its visit, if it has one. */
async function neededUntil(
  work: Work,
  { timeZone }: Business,
  { bookingId }: ConsultationRow,
): Promise<string> {
  const today = dateAt(work.now(), timeZone);
  const visitDate = bookingId ? (await visitOf(work, bookingId)).localDate : today;
  return dateOf(Math.max(dayOf(visitDate), dayOf(today)));
}

export async function usualValidUntil(work: Work, business: Business, consultation: ConsultationRow) {
  const usual = dayOf(dateAt(work.now(), business.timeZone)) + fromJson(consultation.terms).validDays;
  return dateOf(Math.max(usual, dayOf(await neededUntil(work, business, consultation))));
}

export const isDecidable = ({ status, metAt }: ConsultationRow): boolean =>
  status === 'pending' || (status === 'scheduled' && metAt !== null);

export function requireHeld(consultation: ConsultationRow): void {
  requireStatus(consultation, 'scheduled', 'pending');
  if (!isDecidable(consultation)) refuse('consultation.notMet');
}

export async function decide(
  work: Work,
  business: Business,
  before: ConsultationRow,
  request: RequestOf<typeof decideConsultation>,
): Promise<void> {
  const { outcome, message } = request;
  requireHeld(before);
  const doctor = business.providers.find(({ key }) => key === before.providerId);
  if (!doctor || !licensedStates(doctor, business, work.now()).includes(before.state))
    refuse('desk.notLicensed');

  const asked = fromJson(before.terms).serviceIds;
  const others = request.serviceIds.filter((id) => !asked.includes(id));
  if (others.some((id) => !business.services.some(({ key }) => key === id))) refuse('service.notFound');
  const allowed: string[] = { approved: [...asked, ...others], screened: others, denied: [] }[outcome];
  const treatments = [
    ...(outcome === 'approved' ? [fromJson(before.terms)] : []),
    ...business.services.filter(({ key }) => allowed.includes(key)),
  ];
  const formIds = treatments.flatMap(({ forms }) => forms.map(({ form }) => form));
  await requireNoExclusion(work, business, before.personId, formIds);
  const validUntil = outcome === 'denied' ? null : requireValidUntil(work, business, request.validUntil);
  if (outcome === 'approved' && validUntil && validUntil < (await neededUntil(work, business, before)))
    refuseField('validUntil', 'field.invalid');

  const decision: Decision = {
    at: work.now(),
    outcome,
    message,
    validUntil,
    serviceIds: [...new Set(allowed)],
  };
  const consultation = await updateConsultation(work, before.id, {
    status: 'completed',
    decision: work.sealer.seal(decision),
  });
  await clearRoom(work, before);
  if (consultation.programId)
    await work.wiring.purposes.program.onDecided?.(work, business, consultation, { ...request, ...decision });
  await raise(work, business, 'consultation.decided', { consultation, isApproved: outcome === 'approved' });
}
