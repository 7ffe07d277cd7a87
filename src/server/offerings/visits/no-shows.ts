import type { Business } from '../../../domain/catalog/business-file';
import { outcomeOfCancelling, settleBenefits } from '../../clinic/benefits/returns';
import { spendAgain } from '../../clinic/benefits/spend-again';
import { reclaim } from '../../clinic/calendar/calendar-entries';
import { isGone } from '../../clinic/clients/clients';
import { updateSale } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import { refuse } from '../../platform/refusal';
import { requireNoClash } from './clashes';
import { policyWith, requireStatus, updateBooking } from './records';
import { planOf } from './reschedule';

// Second thoughts about a no-show. Each change runs inside `changeBooking`.

const noFee = { fee: 0, collectible: 0, needsCard: 0 } as const;

/** Hold the locks of its provider and its codes. */
export async function undoNoShow(work: Work, business: Business, before: BookingRow): Promise<void> {
  requireStatus(before, 'incomplete');
  if (await isGone(work, before.clientId)) refuse('booking.locked');
  const plan = planOf(business, before);
  if (!(await reclaim(work, plan, before))) refuse('desk.timeGone');
  if (!(await spendAgain(work, plan, before))) refuse('desk.benefitsGone');

  const sequence = before.sequence + 1;
  // With no fee, the deposit has gone back, and it is not taken again.
  const policy = before.fee > 0 ? before.policy : policyWith(before, 0);
  const booking = await updateBooking(work, before.id, { ...noFee, status: 'upcoming', sequence, policy });
  await requireNoClash(work, booking);
  await updateSale(work, booking.id, { forgiven: 0 });
  await raise(work, business, 'visit.restored', { booking });
}

export const canWaiveFee = async (work: Work, business: Business, booking: BookingRow): Promise<boolean> =>
  booking.status === 'incomplete' &&
  (booking.fee > 0 || (await outcomeOfCancelling(work, business, booking, null)).back.length > 0);

export async function waiveFee(work: Work, business: Business, before: BookingRow): Promise<void> {
  if (!(await canWaiveFee(work, business, before))) refuse('booking.locked');
  const booking = await updateBooking(work, before.id, noFee);
  const benefits = await settleBenefits(work, business, booking, null);
  await raise(work, business, 'visit.feeWaived', { booking, benefits });
}
