import type { Booking } from '../../../contract/bookings';
import * as contract from '../../../contract/visit-link';
import { DAY } from '../../../domain/time';
import { clientsOf } from '../../clinic/clients/client-lists';
import { type ClientScope, type Scope, serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import { refuse } from '../../platform/refusal';
import { bookingHandlers } from './handlers';
import { markOf, readVisitToken } from './link-token';
import { readBooking, requireStatus, updateBooking } from './records';

/** The booking that a token names, and a scope in which to act on it as its client. */
async function open(scope: Scope, token: string): Promise<[bookingId: string, asClient: ClientScope]> {
  const { bookingId, mark } = readVisitToken(scope, token);
  const client = await clientsOf(scope, scope.business.code)
    .innerJoin('bookings', 'bookings.clientId', 'clients.id')
    .where('bookings.id', '=', bookingId)
    .where('bookings.businessId', '=', scope.business.code)
    .where('endsAt', '>', scope.now() - DAY)
    .executeTakeFirst();
  return client && markOf(client.email) === mark ? [bookingId, { ...scope, client }] : refuse('link.invalid');
}

/** Mail is forwarded, and read on shared screens. */
const withoutDetails = ({ billing, ...booking }: Booking): Booking => ({
  ...booking,
  lines: [],
  attendees: [],
  note: '',
  consultation: null,
  programId: null,
  billing: billing && {
    ...billing,
    card: null,
    awaitsApproval: billing.awaitsApproval && { cardId: null },
    checkoutUrl: null,
    checkoutGateUrl: undefined,
    bill: { ...billing.bill, lines: [], discounts: [] },
  },
});

export const visitLinkHandlers = serving(contract, {
  async openVisitLink({ token }, scope) {
    const [id, asClient] = await open(scope, token);
    return withoutDetails(await bookingHandlers.getBooking({ id }, asClient));
  },

  async confirmByLink({ token }, scope) {
    const [id, asClient] = await open(scope, token);
    await inTransaction(scope, { client: asClient.client.id }, async (work) => {
      const booking = await readBooking(work, id);
      requireStatus(booking, 'upcoming');
      if (booking.startsAt < work.now()) refuse('booking.locked');
      await updateBooking(work, id, { isAttending: 1 });
    });
    return withoutDetails(await bookingHandlers.getBooking({ id }, asClient));
  },

  async listTimesByLink({ token, month }, scope) {
    const [bookingId, asClient] = await open(scope, token);
    return bookingHandlers.listTimesToMove({ bookingId, month }, asClient);
  },

  async moveByLink({ token, start }, scope) {
    const [bookingId, asClient] = await open(scope, token);
    return withoutDetails(await bookingHandlers.rescheduleBooking({ bookingId, start }, asClient));
  },

  async cancelByLink({ token, ...expected }, scope) {
    const [bookingId, asClient] = await open(scope, token);
    return withoutDetails(await bookingHandlers.cancelBooking({ bookingId, ...expected }, asClient));
  },
});
