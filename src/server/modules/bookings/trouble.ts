import type { ActionItem } from '../../../contract/desk/action-items';
import type { Work } from '../../context';
import type { AttemptRow, BookingRow } from '../../db/tables';
import { balanceOf } from './balance';
import { OPEN_STATUSES } from './records';

/** What staff should look into about a booking's money, and the amount. */
export function troubleWith(
  booking: BookingRow,
  attempts: AttemptRow[],
): [ActionItem['kind'], number] | null {
  const last = attempts.at(-1);
  const { owed, excess, kept } = balanceOf(booking, attempts);
  const isOpen = OPEN_STATUSES.includes(booking.status);
  if (last?.state === 'pending') return ['paymentUnanswered', last.amount];
  if (booking.needsCard) return ['cardDeclined', owed];
  if (last?.reason === 'unavailable' && (isOpen || kept !== booking.collectible))
    return ['paymentUnanswered', last.amount];
  if (owed > 0 && !isOpen) return ['paymentDue', owed];
  // A refund that only waits for its payment to settle needs nobody.
  return excess > 0 && last?.reason !== 'notSettled' ? ['refundDue', excess] : null;
}

/** Marks or clears the booking, so that the desk need not add up the payments of all the others. */
export async function noteTrouble({ db }: Work, booking: BookingRow, attempts: AttemptRow[]): Promise<void> {
  const troubleAt =
    troubleWith(booking, attempts) && Math.max(booking.startsAt, attempts.at(-1)?.updatedAt ?? 0);
  await db
    .updateTable('bookings')
    .set({ troubleAt })
    .where('id', '=', booking.id)
    .where('troubleAt', 'is distinct from', troubleAt)
    .execute();
}
