import type { RequestOf } from '../../../../contract/call';
import type { checkOut } from '../../../../contract/desk/visit-bill';
import { keptOnCards, openHolds } from '../../../../domain/payment-steps';
import { hasEstimate } from '../../../../domain/pricing/bill';
import { about, audit } from '../../../clinic/audit/audit';
import { recordPayment } from '../../../clinic/payments/attempts';
import { cardToKeep } from '../../../clinic/payments/saved-cards';
import type { DeskScope } from '../../../platform/api/endpoint';
import type { Work } from '../../../platform/context/context';
import type { BookingRow } from '../../../platform/db/booking-tables';
import type { AttemptRow } from '../../../platform/db/sale-tables';
import { fromJson, toJson } from '../../../platform/json';
import { refuse } from '../../../platform/refusal';
import { onItsDay } from '../desk-handlers';
import { agreedOn, readBooking, updateBooking } from '../records';
import { leftAgreed } from '../sale';
import { complete } from '../staff-changes';
import { sendPayLink } from './pay-link';
import type { BillStanding } from './standing';
import { recordApproval } from './standing';

/** How much this card may be charged without asking. The client agreed to nothing for any but the booking's own. */
export const agreedFor = (booking: BookingRow, attempts: AttemptRow[], cardId: string): number =>
  cardId === booking.cardId ? leftAgreed(booking, attempts) : 0;

/** Writes down the client's say-so for a card to pay `amount` more. `staffId` is who heard it. */
export async function recordSaySo(
  work: Work,
  booking: BookingRow,
  attempts: AttemptRow[],
  { amount, staffId }: { amount: number; staffId: string | null },
): Promise<void> {
  const agreed = toJson({ ...agreedOn(booking), onCard: keptOnCards(attempts) + amount });
  await updateBooking(work, booking.id, { agreed });
  await recordApproval(work, { bookingId: booking.id, kind: 'saySo', amount, staffId });
}

/** Completes a visit, if it is not yet, and records or arranges the payment of all that is left. */
export async function checkOutAtDesk(
  work: Work,
  scope: DeskScope,
  before: BookingRow,
  { state, left, attempts }: BillStanding,
  { cash, terminal, rest: way, cardId, hasAgreed, mailsReceipt }: RequestOf<typeof checkOut>,
): Promise<void> {
  const { business, staff } = scope;
  const { id } = before;
  if (state === 'paying') refuse('bill.paying');
  if (state === 'paid') refuse('booking.completed');
  if (state === 'locked') refuse('booking.locked');
  if (state === 'open' && hasEstimate(fromJson(before.bill))) refuse('bill.estimate');
  const rest = Math.max(0, left) - cash - terminal;
  if (rest < 0) refuse('bill.overpaid');

  // From here on the booking's method is how the rest is paid, and no longer says what was agreed.
  await updateBooking(work, id, {
    agreed: toJson(agreedOn(before)),
    owesReceipt: mailsReceipt ? 1 : 0,
    ...(left > 0 && { method: 'atVisit', authorizeAt: null, needsCard: 0 }),
  });
  if (cash > 0) await recordPayment(work, id, { kind: 'charge', amount: cash, tender: 'cash' });
  if (terminal > 0) await recordPayment(work, id, { kind: 'charge', amount: terminal, tender: 'terminal' });

  const gateway = scope.gatewayOf(business);
  if (rest > 0 && way === 'card') {
    // The booking's own card may have a hold, which outlasts its expiry.
    const isOwn = cardId !== undefined && cardId === before.cardId && openHolds(attempts).length > 0;
    const chosen = isOwn
      ? cardId
      : (await cardToKeep(work, gateway, before.clientId, cardId, before.cardId)).id;
    if (rest > agreedFor(before, attempts, chosen)) {
      if (!hasAgreed) refuse('bill.needsSaySo');
      await recordSaySo(work, before, attempts, { amount: rest, staffId: staff.id });
      await audit({ ...scope, ...work }, 'tookSaySo', { ...about(before), amount: rest });
    }
    await updateBooking(work, id, { method: 'card', cardId: chosen });
  }
  if (state === 'open') await onItsDay(complete)(work, business, await readBooking(work, id));
  if (rest > 0 && way === 'link') {
    if (!gateway) refuse('payment.methodUnavailable');
    await sendPayLink(work, business, before, rest);
  }
}
