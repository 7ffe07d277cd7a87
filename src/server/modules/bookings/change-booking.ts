import type { Business } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import type { Locks } from '../../db/database';
import type { BookingRow } from '../../db/tables';
import { inTransaction } from '../../transaction';
import { bookingDebt } from '../payments/booking-debt';
import { nextErrand, settle, settleAt } from '../payments/settle';
import { readBooking } from './records';

/** Makes a change to a booking as it stands under lock, then brings its money into line. */
export async function changeBooking(
  context: Context,
  business: Business,
  target: BookingRow,
  change: (work: Work, booking: BookingRow) => Promise<unknown>,
  locks: Locks = {},
): Promise<BookingRow> {
  const debt = bookingDebt(business, target);
  const errand = await inTransaction(context, { ...locks, client: target.clientId }, async (work) => {
    await change(work, await readBooking(work, target.id));
    const { authorizeAt } = await readBooking(work, target.id);
    if (authorizeAt !== null && authorizeAt > work.now()) await settleAt(work, debt, authorizeAt);
    return nextErrand(work, debt);
  });
  await settle(context, debt, errand);
  return readBooking(context, target.id);
}
