import { isBeforeCutoff } from '../../../domain/cancellation';
import { ledgerOf } from '../../../domain/payment-steps';
import type { Business } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import { fromJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import { refuse } from '../../refusal';
import { requireEligibleParty } from '../forms/eligibility';
import { attemptsFor } from '../payments/settle';
import { changeBooking } from './change-booking';
import { callOff } from './outcomes';
import { readBooking, requireStatus, termsOf, updateBooking } from './records';

// Whoever calls these has checked that the member of staff may.

async function act(
  context: Context,
  id: string,
  change: (work: Work, booking: BookingRow, business: Business) => Promise<unknown>,
) {
  const target = await readBooking(context, id);
  const business = await context.catalogs.business(target.businessId);
  return changeBooking(context, business, target, (work, booking) => change(work, booking, business));
}

/** Captures what is due. */
export const completeVisit = (context: Context, id: string) =>
  act(context, id, async (work, booking, business) => {
    requireStatus(booking, 'upcoming', 'inProgress');
    await requireEligibleParty(work, business, booking);
    return updateBooking(work, id, {
      status: 'completed',
      collectible: fromJson(booking.bill).due,
      needsCard: 0,
    });
  });

export const markNoShow = (context: Context, id: string) =>
  act(context, id, (work, booking, business) => {
    requireStatus(booking, 'upcoming');
    if (work.now() < booking.startsAt) refuse('booking.locked');
    return callOff(work, business, booking, { status: 'incomplete', late: true });
  });

/** With `withFee`, it costs what it would cost the client to cancel now. */
export const cancelByStaff = (context: Context, id: string, { withFee }: { withFee: boolean }) =>
  act(context, id, (work, booking, business) => {
    requireStatus(booking, 'pendingPayment', 'upcoming', 'inProgress');
    const late = withFee && booking.confirmedAt !== null && !isBeforeCutoff(termsOf(booking), work.now());
    return callOff(work, business, booking, { status: 'cancelled', late });
  });

/** Sends back part or all of what a card paid. A part has to wait until the payment has settled. */
export const refundBooking = (context: Context, id: string, amount: number) =>
  act(context, id, async (work, booking, business) => {
    const { paid, refunded } = ledgerOf(await attemptsFor(work, id));
    // A refund that is still waiting has lowered `collectible` already.
    const kept = booking.method === 'card' ? Math.min(booking.collectible, paid - refunded) : 0;
    if (amount > kept) refuse('refund.tooMuch');
    if (!Number.isInteger(amount) || amount < Math.max(1, business.payments.leastRefund))
      refuse('refund.tooLittle');
    return updateBooking(work, id, { collectible: booking.collectible - amount });
  });
