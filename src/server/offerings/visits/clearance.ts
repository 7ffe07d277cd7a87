import type { Booking } from '../../../contract/bookings';
import type { Business } from '../../../domain/catalog/business-file';
import type { Seat } from '../../clinic/clients/attendees';
import { settleAt } from '../../clinic/sales/answers';
import type { Work } from '../../platform/context/context';
import type { BookingRow, VisitLine } from '../../platform/db/booking-tables';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import type { VirtualStorefront } from '../consultations/modes';
import { lacksVideo } from '../consultations/modes';
import { callOffConsultation } from '../consultations/outcomes';
import {
  consultationFor,
  consultationsWith,
  feeForCancelling,
  isLateToCancel,
  isUnderWay,
  paidForVisit,
  UNSETTLED,
} from '../consultations/records';
import { saleOfConsultation } from '../consultations/sale';
import { attendeesOf } from './records';

/** The last day on which doctors' decisions allow all that a visit needs cleared. Empty if one was never allowed. */
export async function clearedUntil(work: Work, booking: BookingRow, patientId?: string): Promise<string> {
  const { businessId, clientId, visit } = booking;
  const personId = patientId ?? (await patientOfVisit(work, booking));
  const rows = await consultationsWith(work, { businessId, clientId, personId, status: 'completed' })
    .select(['decision', 'terms'])
    .execute();
  const decisions = rows
    .flatMap(({ decision, terms }) =>
      decision ? { ...work.sealer.open(decision), asked: fromJson(terms).serviceIds } : [],
    )
    .sort((a, b) => a.at - b.at);
  // The latest word on a service stands, so a denial undoes an earlier approval.
  const lastDays = (fromJson(visit).toClear ?? []).map((id) => {
    const latest = decisions.findLast(
      ({ asked, serviceIds }) => asked.includes(id) || serviceIds.includes(id),
    );
    return latest?.serviceIds.includes(id) ? (latest.validUntil ?? '') : '';
  });
  return lastDays.sort()[0] ?? '';
}

/** How a visit stands with its consultation. */
export async function consultationOfVisit(work: Work, booking: BookingRow): Promise<Booking['consultation']> {
  const { id: bookingId, status, visit } = booking;
  const { toClear = [], lastDay } = fromJson(visit);
  const last = await consultationFor(work, { bookingId });
  const isLive = (each?: ConsultationRow) =>
    !!each && ['confirming', 'scheduled', 'pending'].includes(each.status);
  const latest = (!isLive(last) && status === 'requested' && (await paidForVisit(work, bookingId))) || last;
  const held = latest?.status === 'cancelled' ? undefined : latest;
  const about = { id: held?.id ?? null, type: held?.type ?? 'service', start: held?.startsAt ?? null };

  if (isLive(held)) return { ...about, state: 'booked' };
  if (status === 'requested')
    return { ...about, ...(held?.type === 'inSession' && { id: null }), state: 'toBook' };
  if (held?.decision && work.sealer.open(held.decision).outcome !== 'approved')
    return { ...about, state: 'denied' };
  return held?.decision || (toClear.length > 0 && lastDay) ? { ...about, state: 'confirmed' } : null;
}

/** A visit cannot be cancelled by its client while its consultation is under way or unfinished. */
export async function isHeldUp(work: Work, bookingId: string): Promise<boolean> {
  const consultation = await consultationFor(work, { bookingId });
  return consultation !== undefined && (isUnderWay(consultation) || consultation.status === 'incomplete');
}

const unsettledOf = (work: Work, bookingId: string) =>
  consultationsWith(work, { bookingId }).selectAll().where('status', 'in', UNSETTLED).execute();

const feeToDrop = async (work: Work, consultation: ConsultationRow, byClient: boolean) =>
  byClient || consultation.status === 'lapsed' ? feeForCancelling(work, consultation) : null;

/** What `dropConsultations` would keep now. */
export async function feeToDropConsultations(work: Work, { id, visit }: BookingRow, byClient: boolean) {
  if (!fromJson(visit).toClear?.length) return 0;
  let fee = 0;
  for (const each of await unsettledOf(work, id)) fee += (await feeToDrop(work, each, byClient)) ?? 0;
  return fee;
}

/** A visit that is called off takes its consultation with it. `byClient` keeps what cancelling that would. */
export async function dropConsultations(
  work: Work,
  business: Business,
  bookingId: string,
  byClient: boolean,
) {
  for (const consultation of await unsettledOf(work, bookingId)) {
    const kept = await feeToDrop(work, consultation, byClient);
    await callOffConsultation(
      work,
      business,
      consultation,
      kept ?? 0,
      kept !== null && isLateToCancel(consultation, work.now()),
    );
    await settleAt(work, saleOfConsultation(business, consultation), work.now());
  }
}

/** A service that is assigned to nobody is everyone's. */
export function takersOf<S extends Seat>(seats: S[], serviceId: string): S[] {
  const takers = seats.filter(({ serviceIds }) => fromJson(serviceIds).includes(serviceId));
  return takers.length > 0 ? takers : seats;
}

/**
 * Those of a visit's services that need a consultation. It has one patient, so all must be for one person.
 * That is never an invited adult, whose forms and decision the client who books must not see.
 */
export function servicesToClear(storefront: VirtualStorefront, seats: Seat[], lines: VisitLine[]): string[] {
  const { services } = storefront.business;
  if (lines.some(({ id }) => lacksVideo(storefront, id))) refuse('video.notOffered');
  const needing = lines.filter(({ id }) =>
    services.some(({ key, consultation }) => key === id && consultation),
  );
  const [patient, ...others] = new Set(needing.flatMap(({ id }) => takersOf(seats, id)));
  if (patient?.guestEmail || others.length > 0 || needing.some(({ quantity }) => quantity > 1))
    refuse('consultation.onePatient');
  return needing.map(({ id }) => id);
}

/** Whoever has the services that need a consultation. Where none does, the client, or else a dependent who came. */
export async function patientOfVisit(work: Work, { id, clientId, visit }: BookingRow): Promise<string> {
  const [serviceId = ''] = fromJson(visit).toClear ?? [];
  const family = takersOf(await attendeesOf(work, id), serviceId)
    .filter(({ guestEmail }) => !guestEmail)
    .map(({ personId }) => personId);
  return family.includes(clientId) ? clientId : (family[0] ?? clientId);
}
