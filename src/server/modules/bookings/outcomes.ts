import type { ErrorCode } from '../../../contract/error-codes';
import { splitFee } from '../../../domain/cancellation';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import { removeVisit } from '../availability/calendar-entries';
import { giveBack, keepOfGiftCard } from '../benefits/redemptions';
import { tellOfBooking } from '../notices/booking-notices';
import { queueReminder } from '../notices/reminder';
import { tellStaff } from '../notices/staff-notices';
import { announce } from '../notices/webhooks';
import { termsOf, updateBooking } from './records';

// Each of these runs with the client locked.

export async function confirm(work: Work, business: Business, { id }: BookingRow): Promise<void> {
  const booking = await updateBooking(work, id, { status: 'upcoming', confirmedAt: work.now() });
  await tellOfBooking(work, business, booking, 'booked');
  await tellStaff(work, business, booking, 'booked', [booking.providerId]);
  await announce(work, business, booking, 'booking.created');
  await queueReminder(work, business, booking);
}

export async function decline(work: Work, { id }: BookingRow, declineCode: ErrorCode): Promise<void> {
  await updateBooking(work, id, { status: 'declined', declineCode });
  await removeVisit(work, id);
  await giveBack(work, id);
}

export interface Ending {
  status: 'cancelled' | 'incomplete';
  /** Past the cutoff: the fee is owed, and credits and codes stay spent. */
  late: boolean;
}

/** Ends a booking whose visit will not be given. */
export async function callOff(
  work: Work,
  business: Business,
  before: BookingRow,
  { status, late }: Ending,
): Promise<void> {
  const { id, sequence } = before;
  const fee = late ? termsOf(before).lateFee : 0;
  const { fromCard, fromGiftCard } = splitFee(fee, fromJson(before.bill));
  const booking = await updateBooking(work, id, {
    status,
    fee,
    collectible: fromCard,
    needsCard: 0,
    sequence: sequence + 1,
  });
  await removeVisit(work, id);
  await (late ? keepOfGiftCard(work, id, fromGiftCard) : giveBack(work, id));
  if (booking.confirmedAt === null) return;
  const news = status === 'cancelled' ? 'cancelled' : 'missed';
  await tellOfBooking(work, business, booking, news);
  await announce(work, business, booking, `booking.${news}`);
  if (news === 'cancelled') await tellStaff(work, business, booking, news, [booking.providerId]);
  // A hosted checkout has no call for a refund.
  if (booking.method === 'hosted') await tellStaff(work, business, booking, 'hostedPayment');
}
