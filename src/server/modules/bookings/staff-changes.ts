import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import { refuse } from '../../refusal';
import { formsOfBooking, isRuledOut, keepFormsOf } from '../charts/party-forms';
import { announce } from '../notices/webhooks';
import { attemptsFor, recordPayment, recordRefund } from '../payments/attempts';
import { balanceOf } from './balance';
import { callOff } from './outcomes';
import { isLateToCancel, requireStatus, updateBooking } from './records';

// Each of these runs inside `changeBooking`, once the caller has checked that the member of staff may.

async function requireEligibleParty(work: Work, business: Business, booking: BookingRow): Promise<void> {
  if ((await formsOfBooking(work, business, booking)).some(isRuledOut)) refuse('desk.needsClinician');
}

export async function start(work: Work, business: Business, booking: BookingRow): Promise<void> {
  requireStatus(booking, 'upcoming', 'inProgress');
  await requireEligibleParty(work, business, booking);
  await updateBooking(work, booking.id, { status: 'inProgress' });
}

/** Captures what is due. */
export async function complete(work: Work, business: Business, booking: BookingRow): Promise<void> {
  requireStatus(booking, 'upcoming', 'inProgress');
  await requireEligibleParty(work, business, booking);
  await keepFormsOf(work, business, booking);
  const collectible = fromJson(booking.bill).due;
  await updateBooking(work, booking.id, { status: 'completed', collectible, needsCard: 0 });
  await announce(work, business, booking, 'booking.completed');
}

export async function noShow(work: Work, business: Business, booking: BookingRow): Promise<void> {
  requireStatus(booking, 'upcoming');
  if (work.now() < booking.startsAt) refuse('booking.locked');
  await callOff(work, business, booking, { status: 'incomplete', late: true });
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
export async function takePayment(work: Work, booking: BookingRow, amount: number): Promise<void> {
  const { owed } = balanceOf(booking, await attemptsFor(work, booking.id));
  if (owed === 0 || owed !== amount) refuse('desk.amountChanged');
  await recordPayment(work, booking.id, { kind: 'charge', amount, parentId: null, transactionId: null });
  await updateBooking(work, booking.id, { method: 'atVisit', cardId: null, authorizeAt: null, needsCard: 0 });
}

/** What is paid at the desk is handed back there. All that is left may always go back, however little. */
export const leastRefund = ({ payments }: Business, refundable: number): number =>
  Math.max(1, Math.min(payments.leastRefund, refundable));

/** Part of a card's payment has to wait until the payment has settled. */
export async function refund(
  work: Work,
  business: Business,
  booking: BookingRow,
  amount: number,
): Promise<void> {
  if (booking.method === 'atVisit') return refundByHand(work, business, booking, amount);
  const { refundable } = balanceOf(booking, await attemptsFor(work, booking.id));
  requireRefundable(business, amount, refundable);
  await updateBooking(work, booking.id, { collectible: booking.collectible - amount });
}

/** Records money that was handed back, or sent by check. It counts first against a refund that is waiting. */
export async function refundByHand(
  work: Work,
  business: Business,
  booking: BookingRow,
  amount: number,
): Promise<void> {
  const { kept, excess } = balanceOf(booking, await attemptsFor(work, booking.id));
  if (amount === 0 || amount !== excess) requireRefundable(business, amount, kept);
  await recordRefund(work, booking.id, amount);
  await updateBooking(work, booking.id, { collectible: Math.min(booking.collectible, kept - amount) });
}

function requireRefundable(business: Business, amount: number, refundable: number): void {
  if (amount > refundable) refuse('refund.tooMuch');
  if (amount < leastRefund(business, refundable)) refuse('refund.tooLittle');
}
