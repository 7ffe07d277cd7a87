import { rescheduleBooking } from '../../../contract/bookings';
import type { Call } from '../../../contract/call';
import { createBooking, reserveTime } from '../../../contract/checkout';
import { bookConsultation, moveConsultation, reserveConsultation } from '../../../contract/consultations';
import { bookSession } from '../../../contract/programs';
import { changeSeries } from '../../../contract/series';
import { offerWhatIsDue } from '../../office/waitlist/freed-times';
import type { Endpoint, Scope } from '../../platform/api/endpoint';

/** The calls by which a client takes a time. */
const taking = new Set<Call>([
  reserveTime,
  createBooking,
  rescheduleBooking,
  changeSeries,
  bookSession,
  reserveConsultation,
  bookConsultation,
  moveConsultation,
]);

/** A time that has just come free goes to the waitlist before any of these can take it. */
export function waitlistFirst(endpoint: Endpoint): Endpoint {
  if (!taking.has(endpoint.call)) return endpoint;
  return {
    ...endpoint,
    async handle(request, scope: Scope) {
      await offerWhatIsDue(scope);
      return endpoint.handle(request, scope);
    },
  };
}
