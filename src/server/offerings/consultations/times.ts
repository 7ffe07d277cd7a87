import type { reserveConsultation } from '../../../contract/consultations';
import { MINUTE } from '../../../domain/time';
import { busyTimesOf, closedBy, isBusyAt } from '../../clinic/calendar/busy-people';
import { reserve } from '../../clinic/calendar/calendar-entries';
import { freeTimes } from '../../clinic/calendar/free-times';
import { requireRoom } from '../../clinic/calendar/upcoming-limit';
import type { VisitPlan } from '../../clinic/calendar/visit-plan';
import { requireGoodStanding } from '../../clinic/clients/clients';
import type { ClientScope, Handler, Scope } from '../../platform/api/endpoint';
import type { Storefront } from '../../platform/catalog/widget-codes';
import { withHiddenProviders } from '../../platform/catalog/widget-codes';
import { inTransaction, type Work } from '../../platform/context/context';
import { refuse } from '../../platform/refusal';
import { everyDoctor, planConsultation } from './doctors';
import { type Subject, subjectOf } from './subject';

interface Wish {
  state: string;
  doctorId?: string | undefined;
  personId?: string | undefined;
}

/** A provider's own widget does not narrow who may see their client for something else, and a call keeps its doctor. */
export function storefrontFor({ business, provider }: Storefront, subject: Subject): Storefront {
  const { bookingId, programId, consultationId, doctorId } = subject;
  return bookingId || programId || consultationId
    ? { business: withHiddenProviders(business, [doctorId, provider?.key]), provider: null }
    : { business, provider };
}

/** The call as the calendar sees it, with the doctors whom the client could have. */
export function planFor(scope: Work & Storefront, subject: Subject, wish: Wish): VisitPlan {
  const { terms, before } = subject;
  const plan = planConsultation(storefrontFor(scope, subject), terms, wish.state, scope.now());
  const providers = plan.providers.filter(({ key }) => key === (wish.doctorId ?? key));
  if (wish.doctorId && providers.length === 0) refuse('provider.notFound');
  return { ...plan, providers, latestStart: before === null ? undefined : before - terms.duration * MINUTE };
}

/** The client joins the call, beside the patient once they have said who that is. */
async function patientsBusyTimes(scope: Scope, subject: Subject, chosen: string | undefined) {
  const { client } = scope;
  if (!client) return [];
  const said = subject.personId ?? chosen;
  return busyTimesOf(scope, client.id, [client.id, said ?? client.id], {
    consultationId: subject.consultationId,
  });
}

/** The doctors whom the client could have, and the times at which both they and the patient are free. */
export async function timesFor(scope: Scope, subject: Subject, wish: Wish) {
  const plan = planFor(scope, subject, wish);
  const closed = closedBy(plan, await patientsBusyTimes(scope, subject, wish.personId));
  const overlooking = { consultationId: subject.consultationId, clientId: scope.client?.id };
  return { doctors: plan.providers, times: freeTimes(scope, { ...plan, closed }, overlooking) };
}

/** Whether the patient has a visit or another call then. */
export async function isPatientBusy(scope: ClientScope, subject: Subject, start: number, chosen?: string) {
  const busy = await patientsBusyTimes(scope, subject, chosen);
  return isBusyAt(busy, { startsAt: start, endsAt: start + subject.terms.duration * MINUTE });
}

export const reserveCall: Handler<typeof reserveConsultation> = ({ about, start, ...wish }, scope) => {
  const { business, client } = scope;
  requireGoodStanding(scope);
  if (!scope.video.connects) refuse('video.notOffered');
  return inTransaction(scope, { providers: everyDoctor(business), client: client.id }, async (work) => {
    const inside = { ...scope, ...work };
    const subject = await subjectOf(inside, about);
    if (subject.consultationId) refuse('consultation.exists');
    if (!subject.terms.modes.includes('video')) refuse('video.notOffered');
    if (!subject.bookingId) await requireRoom(work, scope);
    return { reservation: await reserve(work, planFor(inside, subject, wish), start, client.id) };
  });
};
