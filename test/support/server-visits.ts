import { refund } from '../../src/server/clinic/sales/desk-money';
import { readBooking } from '../../src/server/offerings/visits/records';
import { changeBooking, saleOfVisit } from '../../src/server/offerings/visits/sale';
import * as changes from '../../src/server/offerings/visits/staff-changes';
import type { Context } from '../../src/server/platform/context/context';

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
  act(context, id, (work, business, booking) => refund(work, saleOfVisit(business, booking), { amount }));
