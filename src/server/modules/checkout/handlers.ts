import type * as contract from '../../../contract/checkout';
import { authorizationTime, visitTermsFor } from '../../../domain/cancellation';
import type { Handler, Handlers } from '../../http/endpoint';
import { inTransaction } from '../../transaction';
import { RESERVATION_LENGTH, reserve } from '../availability/calendar-entries';
import { locksFor, planVisit } from '../availability/visit-plan';
import { requireGoodStanding } from '../sign-in/clients';
import { book, bookedWith } from './book';
import { countCodes } from './codes';
import { quote } from './quote';
import { requireRoom } from './upcoming-limit';

export const priceFor: Handler<typeof contract.priceOrder> = async (request, scope) => {
  const plan = planVisit(scope, request.visit);
  await countCodes(scope, scope.client, request.codes);
  const quoted = await quote(scope, plan, scope.client.id, request);
  return {
    ...quoted,
    cancellation: visitTermsFor(quoted.policy, request.start, quoted.bill),
    authorizeAt: authorizationTime(request.start, scope.now()),
  };
};

export const checkoutHandlers: Handlers<typeof contract> = {
  reserveTime({ visit, start, idempotencyKey }, scope) {
    requireGoodStanding(scope);
    const { client } = scope;
    const plan = planVisit(scope, visit);
    return inTransaction(scope, { ...locksFor(plan), client: client.id }, async (work) => {
      const made = idempotencyKey && (await bookedWith(work, client.id, idempotencyKey));
      if (made && made.status !== 'declined' && made.status !== 'cancelled')
        return { reservation: null, bookingId: made.id };
      await requireRoom(work, scope);
      const { id, provider } = await reserve(work, plan, start, client.id);
      return {
        reservation: { id, providerName: provider.name, secondsLeft: RESERVATION_LENGTH / 1000 },
        bookingId: null,
      };
    });
  },

  async releaseTime({ reservationId }, { db, client }) {
    await db
      .deleteFrom('calendarEntries')
      .where('id', '=', reservationId)
      .where('clientId', '=', client.id)
      .execute();
    return {};
  },

  priceOrder: priceFor,

  createBooking: book,
};
