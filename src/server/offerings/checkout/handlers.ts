import * as contract from '../../../contract/checkout';
import type { ErrorCode } from '../../../contract/error-codes';
import { dateAt } from '../../../domain/availability/wall-clock';
import { authorizationTime, visitTermsFor } from '../../../domain/cancellation';
import { countCodes } from '../../clinic/benefits/codes';
import { release, reserve } from '../../clinic/calendar/calendar-entries';
import { requireRoom } from '../../clinic/calendar/upcoming-limit';
import type { VisitPlan } from '../../clinic/calendar/visit-plan';
import { locksFor, planVisit } from '../../clinic/calendar/visit-plan';
import { type Assignment, seatsFor } from '../../clinic/clients/attendees';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { isAnyoneTooYoung } from '../../clinic/forms/eligibility';
import { type ClientScope, type Handler, serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import { Refusal } from '../../platform/refusal';
import { closedTo } from '../visits/doses/spaced-times';
import { getNoteDraft, saveNoteDraft } from '../visits/note-draft';
import { timesOf } from '../visits/records';
import { book, bookedWith } from './book';
import { packageUsesOf, quote } from './quote';

/** What `book` would refuse about these people, so that the client hears of it before they pay. */
async function obstacleFor(
  scope: ClientScope,
  plan: VisitPlan,
  start: number,
  attendees: Assignment[],
): Promise<ErrorCode | null> {
  const { business, client } = scope;
  const visitDate = dateAt(start, plan.place.timeZone);
  // The people may be only half chosen, which is no reason to withhold the price.
  const seats = await seatsFor(scope, client, plan.lines, attendees).catch((error) => {
    if (error instanceof Refusal) return [];
    throw error;
  });
  if (await isAnyoneTooYoung(scope, business, client, { seats, visitDate, lines: plan.lines }))
    return 'form.underAge';
  const { dates, busy } = await closedTo(scope, plan, client, attendees);
  const { endsAt } = timesOf({ ...plan, ...plan.place }, start);
  if (busy.some((visit) => visit.start < endsAt && visit.end > start)) return 'person.busy';
  return dates.includes(visitDate) ? 'dose.tooClose' : null;
}

export const priceFor: Handler<typeof contract.priceOrder> = async (request, scope) => {
  const plan = planVisit(scope, request.visit);
  await countCodes(scope, scope.client, request.codes);
  const quoted = await quote(scope, plan, scope.client.id, request);
  return {
    ...quoted,
    packages: quoted.packages.flatMap((held) => {
      const services = held.services.filter(
        ({ id, left }) => left > 0 && plan.lines.some((line) => line.id === id),
      );
      return services.length > 0 ? { ...held, services } : [];
    }),
    packageUses: packageUsesOf(quoted.consumed),
    problem: request.attendees && (await obstacleFor(scope, plan, request.start, request.attendees)),
    cancellation: visitTermsFor(quoted.policy, request.start, quoted.bill),
    authorizeAt: authorizationTime(request.start, scope.now()),
    cardOnFile: scope.business.payments.cardOnFile,
  };
};

export const checkoutHandlers = serving(contract, {
  reserveTime({ visit, start, idempotencyKey }, scope) {
    requireGoodStanding(scope);
    const { client } = scope;
    const plan = planVisit(scope, visit);
    return inTransaction(scope, { ...locksFor(plan), client: client.id }, async (work) => {
      const made = idempotencyKey && (await bookedWith(work, client.id, idempotencyKey));
      if (made && made.status !== 'declined' && made.status !== 'cancelled')
        return { reservation: null, bookingId: made.id };
      await requireRoom(work, scope);
      return { reservation: await reserve(work, plan, start, client.id), bookingId: null };
    });
  },

  async releaseTime({ reservationId }, scope) {
    await release(scope, { clientId: scope.client.id, id: reservationId });
    return {};
  },

  priceOrder: priceFor,

  createBooking: book,
  getNoteDraft,
  saveNoteDraft,
});
