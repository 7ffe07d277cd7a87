import * as contract from '../../../contract/desk/phone-booking';
import type { Business } from '../../../domain/catalog/business-file';
import { about, audit, auditRead, requestKeyOf } from '../../clinic/audit/audit';
import { freeTimes } from '../../clinic/calendar/free-times';
import { onStaffTerms, withNoCardNeeded } from '../../clinic/calendar/staff-terms';
import { planVisit } from '../../clinic/calendar/visit-plan';
import { clientAtDesk } from '../../clinic/clients/client-lists';
import { anyRuledOut } from '../../clinic/forms/eligibility';
import type { Party } from '../../clinic/forms/requirements';
import { asBooker, formsOfParty } from '../../clinic/forms/requirements';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { refuse } from '../../platform/refusal';
import { detailOf } from '../visits/desk-views';
import { timesAtDesk } from '../visits/doses/spaced-times';
import { overrideBy } from '../visits/doses/spacing';
import { bookedWith, placeAndPay } from './book';
import { priceFor } from './handlers';

/** Staff may book before the forms are signed, but not against their answers. */
export async function requireNobodyRuledOut(work: Work, business: Business, party: Party): Promise<void> {
  if (anyRuledOut(await formsOfParty(work, business, party, asBooker))) refuse('desk.needsClinician');
}

export async function onBehalfOf(scope: DeskScope, clientId: string) {
  const client = await clientAtDesk(scope, clientId);
  return { ...scope, client, business: onStaffTerms(scope.business) };
}

export const phoneBookingHandlers = serving(contract, {
  async listDeskTimes({ visit, month, clientId, attendees }, scope) {
    const plan = planVisit({ business: onStaffTerms(scope.business), provider: null }, visit);
    const times = clientId
      ? await timesAtDesk(scope, plan, await clientAtDesk(scope, clientId), attendees)
      : freeTimes(scope, plan, {});
    return times.inMonth(month);
  },

  async priceForClient({ clientId, ...order }, scope) {
    const asClient = await onBehalfOf(scope, clientId);
    await auditRead(scope, 'viewedClient', { clientId });
    return priceFor(order, asClient);
  },

  async bookForClient({ clientId, payment, doseReason, leeway, ...order }, scope) {
    const idempotencyKey = requestKeyOf(scope, 'booked', clientId);
    const doseOverride = overrideBy(scope, doseReason);
    const { business: terms, ...rest } = await onBehalfOf(scope, clientId);
    const business = payment.method === 'atVisit' && !payment.cardId ? withNoCardNeeded(terms) : terms;
    const asClient = { ...rest, business, idempotencyKey, doseOverride, leeway };
    const { client } = asClient;

    function place() {
      if (client.status === 'inactive') refuse('account.inactive');
      const request = { ...order, payment: { ...payment, returnUrl: '' }, language: client.language };
      return placeAndPay(asClient, request, (work, party) => requireNobodyRuledOut(work, business, party));
    }
    const booking = (await bookedWith(scope, clientId, idempotencyKey)) ?? (await place());
    // A declined booking answers with its decline here, and is no booking to audit.
    const detail = await detailOf(scope, booking);
    await audit(scope, 'booked', { ...about(booking), amount: detail.total, requestKey: idempotencyKey });
    return detail;
  },
});
