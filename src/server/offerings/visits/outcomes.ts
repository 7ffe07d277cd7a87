import type { ErrorCode } from '../../../contract/error-codes';
import { splitFee } from '../../../domain/cancellation';
import type { Business } from '../../../domain/catalog/business-file';
import { ledgerOf } from '../../../domain/payment-steps';
import { giveBackAllBut, keptOf } from '../../clinic/benefits/returns';
import { release } from '../../clinic/calendar/calendar-entries';
import { readLedger } from '../../clinic/sales/ledger';
import { updateSale } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import { enqueue } from '../../platform/jobs/queue';
import { fromJson, toJson } from '../../platform/json';
import { clearedUntil, dropConsultations } from './clearance';
import { dropNoteDraft } from './note-draft';
import { termsOf, updateBooking } from './records';
import { awaitsClinician } from './ruled-out';

// Each of these runs with the client locked.

/** What makes a booking upcoming, or null while a consultation has yet to allow it. */
export async function clearanceOf(
  work: Work,
  booking: BookingRow,
  patientId?: string,
): Promise<Partial<BookingRow> | null> {
  const visit = fromJson(booking.visit);
  if (!visit.toClear?.length) return { status: 'upcoming' };
  const lastDay = await clearedUntil(work, booking, patientId);
  return lastDay >= booking.localDate ? { status: 'upcoming', visit: toJson({ ...visit, lastDay }) } : null;
}

export const lapseRequestAt = (work: Work, { id, businessId }: BookingRow, time: number) =>
  enqueue(work, { kind: 'lapseRequest', businessId, payload: { bookingId: id } }, time);

/** Confirms a request, if a doctor has now allowed it. */
export async function grantRequest(work: Work, business: Business, before: BookingRow): Promise<void> {
  const clearance = await clearanceOf(work, before);
  if (!clearance) return;
  const booking = await updateBooking(work, before.id, { ...clearance, sequence: before.sequence + 1 });
  await raise(work, business, 'visit.granted', { booking });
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
  await raise(work, business, 'visit.confirmed', { booking });
}

export async function decline(
  work: Work,
  business: Business,
  booking: BookingRow,
  declineCode: ErrorCode,
): Promise<void> {
  const { id } = booking;
  await updateBooking(work, id, { status: 'declined', declineCode });
  await release(work, { bookingId: id });
  await giveBackAllBut(work, business, booking, []);
}

export interface Ending {
  status: 'cancelled' | 'incomplete';
  /** Past the cutoff: the fee is owed, and credits and codes stay spent. */
  late: boolean;
  /** Its consultation is then cancelled on the client's terms too. */
  byClient?: boolean;
  inSeries?: boolean;
}

/** What is still paid goes toward a fee, but what was refunded before is never charged again to make it up. */
async function spareRefunds(work: Work, { id, bill, collectible }: BookingRow): Promise<void> {
  const { forgiven, attempts } = await readLedger(work, id);
  const { paid, refunded } = ledgerOf(attempts);
  const most = Math.max(paid - refunded, collectible - forgiven);
  if (most < collectible)
    await updateSale(work, id, { forgiven: Math.max(fromJson(bill).due, collectible) - most });
}

/** Ends a booking whose visit will not be given. */
export async function callOff(
  work: Work,
  business: Business,
  before: BookingRow,
  ending: Ending,
): Promise<void> {
  const { id, sequence } = before;
  const { status, inSeries } = ending;
  // Nobody pays for missing a visit that the clinic would not have given.
  const isExcused = await awaitsClinician(work, business, before);
  const late = ending.late && !isExcused;
  const fee = late ? termsOf(before).lateFee : 0;
  const bill = fromJson(before.bill);
  const booking = await updateBooking(work, id, {
    status,
    fee,
    cancelledLate: late && status === 'cancelled' ? 1 : 0,
    collectible: splitFee(fee, bill).fromCard,
    needsCard: 0,
    sequence: sequence + 1,
  });
  if (booking.collectible > 0) await spareRefunds(work, booking);
  await release(work, { bookingId: id });
  await dropConsultations(work, business, id, !!ending.byClient && !isExcused);
  const benefits = await giveBackAllBut(work, business, booking, keptOf(bill, late ? fee : null));
  if (booking.confirmedAt !== null)
    await raise(work, business, 'visit.calledOff', { booking, benefits, inSeries });
}
