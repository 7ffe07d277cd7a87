import type { RequestOf } from '../../../contract/call';
import type { createBooking } from '../../../contract/checkout';
import { authorizationTime } from '../../../domain/cancellation';
import { cardToCharge } from '../../clinic/payments/saved-cards';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { openCheckout } from './hosted/checkout-link';

type Arrangement = Pick<BookingRow, 'method' | 'cardId' | 'authorizeAt' | 'hostedCheckout'>;

/** How a new booking will be paid for. `deposit` is the part of one that a card has to pay now. */
export async function arrangePayment(
  work: Work,
  scope: ClientScope,
  { payment, start }: Pick<RequestOf<typeof createBooking>, 'payment' | 'start'>,
  order: { bookingId: string; due: number; deposit: number },
): Promise<Arrangement> {
  const { business, client } = scope;
  const nothing = { cardId: null, authorizeAt: null, hostedCheckout: null };
  const { atVisit, cardOnFile } = business.payments;
  if (order.due === 0) return { ...nothing, method: 'none' };
  if (payment.method === 'hosted') {
    const hostedCheckout = toJson(await openCheckout(work, business, payment, order));
    return { ...nothing, method: 'hosted', hostedCheckout };
  }

  if (payment.method === 'atVisit') {
    if (!atVisit && !cardOnFile) refuse('payment.methodUnavailable');
    if (!cardOnFile && order.deposit === 0) return { ...nothing, method: 'atVisit' };
  }
  const { id: cardId } = await cardToCharge(work, scope.gatewayOf(business), client.id, payment.cardId);
  return payment.method === 'atVisit' || cardOnFile
    ? { ...nothing, method: 'atVisit', cardId }
    : { ...nothing, method: 'card', cardId, authorizeAt: authorizationTime(start, work.now()) };
}
