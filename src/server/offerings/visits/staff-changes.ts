import { balanceOf } from '../../../domain/balance';
import type { Business } from '../../../domain/catalog/business-file';
import { keptOnCards, openHolds } from '../../../domain/payment-steps';
import { hasEstimate } from '../../../domain/pricing/bill';
import { attemptsFor } from '../../clinic/payments/attempts';
import { squareAtDesk } from '../../clinic/sales/desk-money';
import { readLedger } from '../../clinic/sales/ledger';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson, toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { callOff } from './outcomes';
import { formsOfBooking, isRuledOut, keepFormsOf } from './party-forms';
import { isLateToCancel, requireStatus, updateBooking } from './records';
import { leftAgreed, leftToPay, priceOfVisit, saleOfVisit } from './sale';

// Each of these runs inside `changeBooking`, once the caller has checked that the member of staff may.

async function requireReadyToGive(work: Work, business: Business, booking: BookingRow): Promise<void> {
  requireStatus(booking, 'upcoming', 'inProgress');
  if ((await formsOfBooking(work, business, booking)).some(isRuledOut)) refuse('desk.needsClinician');
}

export async function start(work: Work, business: Business, booking: BookingRow): Promise<void> {
  await requireReadyToGive(work, business, booking);
  await updateBooking(work, booking.id, { status: 'inProgress' });
}

/** Captures what is due. */
export async function complete(work: Work, business: Business, booking: BookingRow): Promise<void> {
  await requireReadyToGive(work, business, booking);
  if (hasEstimate(fromJson(booking.bill))) refuse('bill.estimate');
  const ledger = await readLedger(work, booking.id);
  if (booking.method === 'card' && leftToPay(booking, ledger) > leftAgreed(booking, ledger.attempts))
    refuse('bill.needsSaySo');
  await keepFormsOf(work, business, booking);
  const collectible = fromJson(booking.bill).due;
  const completed = await updateBooking(work, booking.id, { status: 'completed', collectible, needsCard: 0 });
  await raise(work, business, 'visit.completed', { booking: completed });
}

export async function noShow(work: Work, business: Business, booking: BookingRow): Promise<void> {
  requireStatus(booking, 'upcoming');
  if (work.now() < booking.startsAt || booking.arrivedAt) refuse('booking.locked');
  const { forgiven } = await readLedger(work, booking.id);
  const policy = toJson({ ...fromJson(booking.policy), forgiven });
  const missed = await updateBooking(work, booking.id, { policy });
  await callOff(work, business, missed, { status: 'incomplete', late: true });
}

/** With `withFee`, it costs what it would cost the client to cancel now. */
export async function cancel(
  work: Work,
  business: Business,
  booking: BookingRow,
  withFee: boolean,
): Promise<void> {
  requireStatus(booking, 'pendingPayment', 'requested', 'upcoming', 'inProgress');
  await callOff(work, business, booking, {
    status: 'cancelled',
    late: withFee && isLateToCancel(booking, work.now()),
  });
}

/** After this, a declined card is not tried again. */
export async function takePayment(
  work: Work,
  business: Business,
  booking: BookingRow,
  amount: number,
): Promise<void> {
  if (balanceOf(priceOfVisit(booking), await readLedger(work, booking.id)).owed === 0)
    refuse('desk.amountChanged');
  await squareAtDesk(work, saleOfVisit(business, booking), amount);
  // What the card has paid can still go back to it, and what it holds be released.
  const attempts = await attemptsFor(work, booking.id);
  const cardId = keptOnCards(attempts) > 0 || openHolds(attempts).length > 0 ? booking.cardId : null;
  await updateBooking(work, booking.id, { method: 'atVisit', cardId, authorizeAt: null, needsCard: 0 });
}
