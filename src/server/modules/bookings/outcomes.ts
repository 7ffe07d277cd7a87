import type { ErrorCode } from '../../../contract/error-codes';
import { splitFee } from '../../../domain/cancellation';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson, toJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import { enqueue } from '../../jobs/queue';
import { removeVisit } from '../availability/calendar-entries';
import { giveBackAllBut, settleBenefits } from '../benefits/returns';
import { dropNoteDraft } from '../checkout/note-draft';
import { clearedUntil, dropConsultations } from '../consultations/clearance';
import { tellOfBooking } from '../notices/booking-notices';
import { queueReminder } from '../notices/reminder';
import { tellStaff } from '../notices/staff-notices';
import { announce } from '../notices/webhooks';
import { termsOf, updateBooking } from './records';
import { awaitsClinician } from './ruled-out';

// Each of these runs with the client locked.

/** What makes a booking upcoming, or null while a consultation has yet to allow it. */
async function clearanceOf(work: Work, booking: BookingRow): Promise<Partial<BookingRow> | null> {
  const visit = fromJson(booking.visit);
  if (!visit.toClear?.length) return { status: 'upcoming' };
  const lastDay = await clearedUntil(work, booking);
  return lastDay >= booking.localDate ? { status: 'upcoming', visit: toJson({ ...visit, lastDay }) } : null;
}

export const lapseRequestAt = (work: Work, { id, businessId }: BookingRow, time: number) =>
  enqueue(work, { kind: 'lapseRequest', businessId, payload: { bookingId: id } }, time);

/** Confirms a request, if a doctor has now allowed it. */
export async function grantRequest(work: Work, business: Business, before: BookingRow): Promise<void> {
  const clearance = await clearanceOf(work, before);
  if (!clearance) return;
  const booking = await updateBooking(work, before.id, { ...clearance, sequence: before.sequence + 1 });
  await tellOfBooking(work, business, booking, 'booked');
  await announce(work, business, booking, 'booking.changed');
  await queueReminder(work, business, booking);
}

export async function confirm(work: Work, business: Business, before: BookingRow): Promise<void> {
  const clearance = await clearanceOf(work, before);
  const booking = await updateBooking(work, before.id, {
    status: 'requested',
    ...clearance,
    confirmedAt: work.now(),
  });
  if (!clearance) await lapseRequestAt(work, booking, booking.endsAt);
  await dropNoteDraft(work, booking);
  await tellOfBooking(work, business, booking, clearance ? 'booked' : 'requested');
  await tellStaff(work, business, booking, 'booked', [booking.providerId]);
  await announce(work, business, booking, 'booking.created');
  await queueReminder(work, business, booking);
}

export async function decline(
  work: Work,
  business: Business,
  booking: BookingRow,
  declineCode: ErrorCode,
): Promise<void> {
  const { id } = booking;
  await updateBooking(work, id, { status: 'declined', declineCode });
  await removeVisit(work, id);
  await giveBackAllBut(work, business, booking, []);
}

export interface Ending {
  status: 'cancelled' | 'incomplete';
  /** Past the cutoff: the fee is owed, and credits and codes stay spent. */
  late: boolean;
  /** Its consultation is then cancelled on the client's terms too. */
  byClient?: boolean;
}

/** Ends a booking whose visit will not be given. */
export async function callOff(
  work: Work,
  business: Business,
  before: BookingRow,
  ending: Ending,
): Promise<void> {
  const { id, sequence } = before;
  const { status } = ending;
  // Nobody pays for missing a visit that the clinic would not have given.
  const isExcused = await awaitsClinician(work, business, before);
  const late = ending.late && !isExcused;
  const fee = late ? termsOf(before).lateFee : 0;
  const { fromCard } = splitFee(fee, fromJson(before.bill));
  const booking = await updateBooking(work, id, {
    status,
    fee,
    collectible: fromCard,
    needsCard: 0,
    sequence: sequence + 1,
  });
  await removeVisit(work, id);
  await dropConsultations(work, business, id, !!ending.byClient && !isExcused);
  const benefits = await settleBenefits(work, business, booking, late ? fee : null);
  if (booking.confirmedAt === null) return;
  const news = status === 'cancelled' ? 'cancelled' : 'missed';
  await tellOfBooking(work, business, booking, news, { benefits });
  await announce(work, business, booking, `booking.${news}`);
  if (news === 'cancelled') await tellStaff(work, business, booking, news, [booking.providerId]);
  // A hosted checkout has no call for a refund.
  if (booking.method === 'hosted') await tellStaff(work, business, booking, 'hostedPayment');
}
