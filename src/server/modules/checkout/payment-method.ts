import type { RequestOf } from '../../../contract/call';
import type { createBooking } from '../../../contract/checkout';
import { authorizationTime } from '../../../domain/cancellation';
import type { Work } from '../../context';
import { toJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import type { ClientScope } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { cardToCharge } from '../cards/saved-cards';
import { openCheckout } from '../hosted-checkout/checkout-link';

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
