import type * as contract from '../../../contract/required-forms';
import type { Handlers } from '../../http/endpoint';
import { planVisit } from '../availability/visit-plan';
import { OPEN_STATUSES, visibleBooking } from '../bookings/records';
import { seatsFor } from '../checkout/attendees';
import { needsMedicalConsent, partyOf } from './eligibility';
import { asBooker, formsOfParty } from './requirements';

export const requiredFormHandlers: Handlers<typeof contract> = {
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
};
