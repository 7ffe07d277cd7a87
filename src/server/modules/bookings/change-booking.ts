import type { Business } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import type { Locks } from '../../db/database';
import type { BookingRow } from '../../db/tables';
import { bookingDebt } from '../payments/booking-debt';
import { changeAndSettle, settleAt } from '../payments/settle';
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
  async function changeAndPlan(work: Work) {
    await change(work, await readBooking(work, target.id));
    const { authorizeAt } = await readBooking(work, target.id);
    if (authorizeAt !== null && authorizeAt > work.now()) await settleAt(work, debt, authorizeAt);
  }
  await changeAndSettle(context, debt, changeAndPlan, locks);
  return readBooking(context, target.id);
}
