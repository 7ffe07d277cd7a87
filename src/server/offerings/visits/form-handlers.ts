import * as contract from '../../../contract/required-forms';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { planVisit } from '../../clinic/calendar/visit-plan';
import { seatsFor } from '../../clinic/clients/attendees';
import { needsMedicalConsent } from '../../clinic/forms/eligibility';
import { asBooker, formsOfParty } from '../../clinic/forms/requirements';
import { serving } from '../../platform/api/endpoint';
import { partyOf } from './party-forms';
import { visibleBooking } from './records';

export const requiredFormHandlers = serving(contract, {
  async checkVisitForms({ visit, attendees }, scope) {
    const { business, client } = scope;
    const { lines } = planVisit(scope, visit);
    const seats = await seatsFor(scope, client, lines, attendees);
    const people = await formsOfParty(scope, business, { seats, lines }, asBooker);
    return { people, needsMedicalConsent: needsMedicalConsent(people, client.id) };
  },

  async listBookingForms({ id }, scope) {
    const { business, client } = scope;
    const booking = await visibleBooking(scope, id);
    if (!OPEN_STATUSES.includes(booking.status)) return [];
    const party = await partyOf(scope, booking);
    if (booking.clientId === client.id) return formsOfParty(scope, business, party, asBooker);

    const people = await formsOfParty(scope, business, party, ({ guestEmail }) =>
      guestEmail === client.email ? client.id : null,
    );
    return people.filter((person) => person.id === client.id);
  },
});
