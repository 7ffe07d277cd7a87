import type { RequestOf } from '../../../contract/call';
import type { createBooking } from '../../../contract/checkout';
import { authorizationTime } from '../../../domain/cancellation';
import { cardToCharge } from '../../clinic/payments/saved-cards';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/tables';
import { toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { openCheckout } from './hosted/checkout-link';

type Arrangement = Pick<BookingRow, 'method' | 'cardId' | 'authorizeAt' | 'hostedCheckout'>;

/** How a new booking will be paid for. */
export async function arrangePayment(
  work: Work,
  scope: ClientScope,
  { payment, start }: Pick<RequestOf<typeof createBooking>, 'payment' | 'start'>,
  order: { bookingId: string; due: number },
): Promise<Arrangement> {
  const { business, client } = scope;
  const nothing = { cardId: null, authorizeAt: null, hostedCheckout: null };
  if (order.due === 0) return { ...nothing, method: 'none' };

  switch (payment.method) {
    case 'atVisit':
      return business.payments.atVisit
        ? { ...nothing, method: 'atVisit' }
        : refuse('payment.methodUnavailable');
    case 'hosted':
      return {
        ...nothing,
        method: 'hosted',
        hostedCheckout: toJson(await openCheckout(work, business, payment, order)),
      };
    case 'card': {
      const card = await cardToCharge(work, scope.gatewayOf(business), client.id, payment.cardId);
      return {
        ...nothing,
        method: 'card',
        cardId: card.id,
        authorizeAt: authorizationTime(start, work.now()),
      };
    }
  }
}
