import type { handOver, InTheWay, listInTheWay } from '../../../contract/desk/calendar';
import type { Business, Provider } from '../../../domain/catalog/business-file';
import { aboutCase, audit, auditRead } from '../../clinic/audit/audit';
import { onStaffTerms } from '../../clinic/calendar/staff-terms';
import { freeAt } from '../../clinic/calendar/staff-times';
import type { VisitPlan } from '../../clinic/calendar/visit-plan';
import { locksFor } from '../../clinic/calendar/visit-plan';
import { fullName } from '../../clinic/clients/clients';
import { findStandIns } from '../../offerings/consultations/doctors';
import { passOn } from '../../offerings/consultations/outcomes';
import { readConsultation } from '../../offerings/consultations/records';
import { changeConsultation } from '../../offerings/consultations/sale';
import { act } from '../../offerings/visits/desk-handlers';
import { move, planOf } from '../../offerings/visits/reschedule';
import type { DeskScope, Handler } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { Refusal, refuse } from '../../platform/refusal';
import { strandedAppointments } from './stranded';

/** The visit's plan with everybody else who could give it, or with the one who is `chosen`. */
function planWithOthers(scope: DeskScope, booking: BookingRow, chosen?: string): VisitPlan {
  const plan = planOf(onStaffTerms(scope.business), booking, () => true);
  const providers = plan.providers.filter(({ key }) => key !== booking.providerId && key === (chosen ?? key));
  return { ...plan, providers, leeway: 'workingHours' };
}

/** A refusal, such as for a facility that is gone, leaves the one appointment and not the rest. */
const unlessRefused = <Result>(pending: Promise<Result>) =>
  pending.catch((error) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });

async function freeForVisit(scope: DeskScope, booking: BookingRow): Promise<Provider[]> {
  const { id: bookingId, clientId, startsAt, status } = booking;
  if (status !== 'upcoming') return [];
  return freeAt(scope, planWithOthers(scope, booking), startsAt, { bookingId, clientId }, 'workingHours');
}

const freeForCall = async (work: Work, business: Business, call: ConsultationRow) =>
  call.status === 'scheduled' && call.metAt === null ? findStandIns(work, business, call) : [];

export const whatIsInTheWay: Handler<typeof listInTheWay> = async ({ providerId }, scope) => {
  const { visits, calls } = await strandedAppointments(scope);
  const isAsked = (each: { providerId: string }) => each.providerId === (providerId ?? each.providerId);
  const named = (providers: Provider[] = []) => providers.map(({ key, name }) => ({ id: key, name }));
  const list: InTheWay[] = [];
  for (const visit of visits.filter(isAsked)) {
    const { lines, providerName } = fromJson(visit.visit);
    list.push({
      id: visit.id,
      kind: 'visit',
      start: visit.startsAt,
      name: fullName(visit),
      services: lines.map(({ name }) => name),
      provider: { id: visit.providerId, name: providerName },
      free: named(await unlessRefused(freeForVisit(scope, visit))),
    });
  }
  for (const listed of calls.filter(isAsked)) {
    const call = await readConsultation(scope, listed.id);
    list.push({
      id: call.id,
      kind: 'call',
      start: call.startsAt,
      name: fullName(listed),
      services: [],
      provider: { id: call.providerId, name: call.doctorName },
      free: named(await freeForCall(scope, scope.business, call)),
    });
  }
  if (list.length > 0) await auditRead(scope, 'viewedDay', { subject: providerId ?? '' });
  return list.sort((a, b) => a.start - b.start);
};

/** Somebody else has moved it since it was read. */
const hasMoved = (now: Pick<BookingRow, 'providerId' | 'startsAt'>, read: typeof now) =>
  now.providerId !== read.providerId || now.startsAt !== read.startsAt;

async function handOverVisit(scope: DeskScope, target: BookingRow, chosen?: string) {
  const locks = locksFor(planWithOthers(scope, target, chosen));
  return act(scope, 'moved', { bookingId: target.id, locks }, (work, _, booking) =>
    hasMoved(booking, target)
      ? refuse('time.taken')
      : move(work, planWithOthers(scope, booking, chosen), booking, {
          start: booking.startsAt,
          by: 'clinic',
        }),
  );
}

async function handOverCall(scope: DeskScope, id: string, chosen?: string) {
  const { business } = scope;
  const target = await readConsultation(scope, id);
  return changeConsultation(scope, business, target, async (work, consultation) => {
    const free = hasMoved(consultation, target) ? [] : await freeForCall(work, business, consultation);
    const doctor = free.find(({ key }) => key === (chosen ?? key)) ?? refuse('time.taken');
    await passOn(work, business, consultation, doctor);
    await raise(work, business, 'consultation.doctorReleased', { consultation });
    await audit({ ...scope, ...work }, 'handedOverCall', aboutCase(consultation));
  });
}

export const handOverAtDesk: Handler<typeof handOver> = async ({ ids, providerId }, scope) => {
  const stranded = await strandedAppointments(scope);
  const visits = stranded.visits.filter(({ id }) => ids.includes(id)).sort((a, b) => a.startsAt - b.startsAt);
  const calls = stranded.calls.filter(({ id }) => ids.includes(id));
  let moved = 0;
  for (const visit of visits) if (await unlessRefused(handOverVisit(scope, visit, providerId))) moved++;
  for (const { id } of calls) if (await unlessRefused(handOverCall(scope, id, providerId))) moved++;
  return { moved, left: visits.length + calls.length - moved };
};
