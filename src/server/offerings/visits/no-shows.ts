import type { Benefit } from '../../../contract/bill';
import { balanceOf } from '../../../domain/balance';
import type { Business } from '../../../domain/catalog/business-file';
import { sum } from '../../../domain/pricing/cents';
import { giveBackAllBut, outcomeOfCancelling } from '../../clinic/benefits/returns';
import { spendAgain } from '../../clinic/benefits/spend-again';
import { reclaim } from '../../clinic/calendar/calendar-entries';
import { isGone } from '../../clinic/clients/clients';
import { recordPayment } from '../../clinic/payments/attempts';
import { readLedger } from '../../clinic/sales/ledger';
import { updateSale } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { requireNoClash } from './clashes';
import { policyWith, requireStatus, updateBooking } from './records';
import { planOf } from './reschedule';
import { priceOfVisit } from './sale';

// Second thoughts about a no-show. Each change runs inside `changeBooking`.

const noFee = { fee: 0, collectible: 0, needsCard: 0 } as const;

/** A refund of the fee goes with the fee. What staff handed back before the no-show stays given up. */
async function dropRefundsOfFee(work: Work, booking: BookingRow): Promise<void> {
  const { id, policy } = booking;
  const ledger = await readLedger(work, id);
  // The gift card has just been spent whole again, and the books would still count this as given back.
  const giftRefunded = balanceOf(priceOfVisit(booking), ledger).giftRefundedByStaff;
  if (giftRefunded > 0)
    await recordPayment(work, id, { kind: 'refund', amount: -giftRefunded, tender: 'giftCard' });

  await updateSale(work, id, { forgiven: fromJson(policy).forgiven ?? 0 });
}

/** How much of each kind `now` has beyond `before`. */
function addedTo(before: Benefit[], now: Benefit[]): Benefit[] {
  return [...new Set(now.map(({ kind }) => kind))].flatMap((kind) => {
    const totalIn = (list: Benefit[]) => sum(list.map((each) => (each.kind === kind ? each.amount : 0)));
    const amount = totalIn(now) - totalIn(before);
    return amount > 0 ? { kind, amount, goodUntil: null } : [];
  });
}

/** Hold the locks of its provider and its codes. */
export async function undoNoShow(work: Work, business: Business, before: BookingRow): Promise<void> {
  requireStatus(before, 'incomplete');
  if (await isGone(work, before.clientId)) refuse('booking.locked');
  if (!(await reclaim(work, planOf(business, before), before))) refuse('desk.timeGone');
  const spent = async () => (await outcomeOfCancelling(work, business, before, null)).back;
  const stillSpent = await spent();
  if (!(await spendAgain(work, business, before))) refuse('desk.benefitsGone');

  const sequence = before.sequence + 1;
  // With no fee, the deposit has gone back, and it is not taken again.
  const policy = before.fee > 0 ? before.policy : policyWith(before, 0);
  const booking = await updateBooking(work, before.id, { ...noFee, status: 'upcoming', sequence, policy });
  await requireNoClash(work, booking);
  await dropRefundsOfFee(work, booking);
  await raise(work, business, 'visit.restored', { booking, again: addedTo(stillSpent, await spent()) });
}

export const canWaiveFee = async (work: Work, business: Business, booking: BookingRow): Promise<boolean> =>
  booking.status === 'incomplete' &&
  (booking.fee > 0 || (await outcomeOfCancelling(work, business, booking, null)).back.length > 0);

export async function waiveFee(work: Work, business: Business, before: BookingRow): Promise<void> {
  if (!(await canWaiveFee(work, business, before))) refuse('booking.locked');
  const booking = await updateBooking(work, before.id, noFee);
  const benefits = await giveBackAllBut(work, business, booking, []);
  await raise(work, business, 'visit.feeWaived', { booking, benefits });
}
