import type { Context } from '../../src/server/context';
import { changeBooking } from '../../src/server/modules/bookings/change-booking';
import { readBooking } from '../../src/server/modules/bookings/records';
import * as changes from '../../src/server/modules/bookings/staff-changes';

/** A change that staff make, with no sign-in and on any day, for tests that are about what follows from it. */
async function act(context: Context, id: string, change: typeof changes.complete) {
  const target = await readBooking(context, id);
  const business = await context.catalogs.business(target.businessId);
  return changeBooking(context, business, target, (work, booking) => change(work, business, booking));
}

export const completeVisit = (context: Context, id: string) => act(context, id, changes.complete);

export const markNoShow = (context: Context, id: string) => act(context, id, changes.noShow);

export const cancelByStaff = (context: Context, id: string, { withFee }: { withFee: boolean }) =>
  act(context, id, (...given) => changes.cancel(...given, withFee));

export const refundBooking = (context: Context, id: string, amount: number) =>
  act(context, id, (...given) => changes.refund(...given, amount));
