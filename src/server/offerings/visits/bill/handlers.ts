import type { AuditAction } from '../../../../contract/desk/audit';
import * as contract from '../../../../contract/desk/visit-bill';
import { about, audit, auditRead, requestKeyOf } from '../../../clinic/audit/audit';
import { countCodes, normalizeCode } from '../../../clinic/benefits/codes';
import { codesOf } from '../../../clinic/benefits/spend-again';
import { type DeskScope, serving } from '../../../platform/api/endpoint';
import type { Work } from '../../../platform/context/context';
import type { BookingRow } from '../../../platform/db/booking-tables';
import { refuse } from '../../../platform/refusal';
import { locksToAmend } from '../amend';
import { bookingAtDesk } from '../desk-views';
import { changeBooking } from '../sale';
import { changeAtDesk } from './change';
import { checkOutAtDesk } from './pay';
import type { BillStanding } from './standing';
import { standingOfBill } from './standing';
import { deskBillOf } from './view';

/** Acts on a bill as its sender saw it, and audits that. A repeat under the same key changes nothing. */
async function onBill(
  scope: DeskScope & { idempotencyKey: string },
  action: AuditAction,
  { bookingId, version, typedCode }: { bookingId: string; version: string; typedCode?: string | undefined },
  change: (work: Work, booking: BookingRow, standing: BillStanding) => Promise<void>,
) {
  const target = await bookingAtDesk(scope, bookingId);
  const codes = [...(await codesOf(scope, target)), ...(typedCode ? [normalizeCode(typedCode)] : [])];
  const requestKey = requestKeyOf(scope, action, bookingId);
  async function once(work: Work, booking: BookingRow) {
    if (!(await audit({ ...scope, ...work }, action, { ...about(booking), requestKey }))) return;
    const standing = await standingOfBill(work, booking);
    if (standing.version !== version) refuse('bill.changed');
    await change(work, booking, standing);
  }
  const locks = { ...locksToAmend(target), codes };
  return deskBillOf(scope, await changeBooking(scope, scope.business, target, once, locks));
}

export const billHandlers = serving(contract, {
  async getDeskBill({ id }, scope) {
    const booking = await bookingAtDesk(scope, id);
    await auditRead(scope, 'viewedBooking', about(booking));
    return deskBillOf(scope, booking);
  },

  async changeBill({ change, ...request }, scope) {
    const typedCode = change.kind === 'code' ? change.code : undefined;
    if (typedCode) await countCodes(scope, scope.staff, [typedCode]);
    return onBill(scope, 'changedBill', { ...request, typedCode }, (work, booking, standing) =>
      changeAtDesk(work, scope, booking, standing, change),
    );
  },

  checkOut: (request, scope) =>
    onBill(scope, 'checkedOut', request, (work, booking, standing) =>
      checkOutAtDesk(work, scope, booking, standing, request),
    ),
});
