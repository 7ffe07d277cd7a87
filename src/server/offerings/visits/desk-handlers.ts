import type { AuditAction } from '../../../contract/desk/audit';
import * as contract from '../../../contract/desk/bookings';
import type { Business } from '../../../domain/catalog/business-file';
import { about, audit, auditRead, requestKeyOf } from '../../clinic/audit/audit';
import { codesOf } from '../../clinic/benefits/spend-again';
import { onStaffTerms } from '../../clinic/calendar/staff-terms';
import { locksFor } from '../../clinic/calendar/visit-plan';
import { clientWithId } from '../../clinic/clients/clients';
import { refund } from '../../clinic/sales/desk-money';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import type { Locks } from '../../platform/db/database';
import { refuse } from '../../platform/refusal';
import { searchAtDesk } from './desk-search';
import { bookingAtDesk, dayHasCome, detailOf } from './desk-views';
import { assignmentsOf, timesAtDesk } from './doses/spaced-times';
import { allowDoses, dosesInTheWay, overrideBy } from './doses/spacing';
import { undoNoShow, waiveFee } from './no-shows';
import { isLateToCancel, requireStatus, termsOf } from './records';
import { move, planOf } from './reschedule';
import { awaitsClinician } from './ruled-out';
import { changeBooking, saleOfVisit } from './sale';
import * as changes from './staff-changes';

interface Target {
  bookingId: string;
  amount?: number;
  locks?: Locks;
}

/** Changes a booking and audits it, both or neither. A repeat under the same key changes nothing. */
export async function act(
  scope: DeskScope & { idempotencyKey?: string },
  action: AuditAction,
  { bookingId, amount, locks }: Target,
  change: (work: Work, business: Business, booking: BookingRow) => Promise<void>,
) {
  const { business, idempotencyKey } = scope;
  const requestKey = idempotencyKey ? requestKeyOf({ ...scope, idempotencyKey }, action, bookingId) : null;
  async function once(work: Work, booking: BookingRow) {
    const isNew = await audit({ ...scope, ...work }, action, { ...about(booking), amount, requestKey });
    if (isNew) await change(work, business, booking);
  }
  return detailOf(
    scope,
    await changeBooking(scope, business, await bookingAtDesk(scope, bookingId), once, locks),
  );
}

/** Those who could take a booking over, beside its own provider. */
const standIns = (business: Business, booking: BookingRow) => planOf(business, booking, () => true).providers;

/** The booking as it would be with another provider. */
export function givenBy(
  business: Business,
  booking: BookingRow,
  providerId = booking.providerId,
): BookingRow {
  const isAble =
    providerId === booking.providerId || standIns(business, booking).some(({ key }) => key === providerId);
  return isAble ? { ...booking, providerId } : refuse('provider.notFound');
}

export const onItsDay =
  (change: typeof changes.start): typeof changes.start =>
  async (work, business, booking) => {
    if (booking.status === 'upcoming' && !dayHasCome(booking, work.now())) refuse('booking.locked');
    if ((await dosesInTheWay(work, business, booking)).length > 0) refuse('dose.tooClose');
    return change(work, business, booking);
  };

export const deskBookingHandlers = serving(contract, {
  searchBookings: searchAtDesk,

  async getDeskBooking({ id }, scope) {
    const booking = await bookingAtDesk(scope, id);
    await auditRead(scope, 'viewedBooking', about(booking));
    return detailOf(scope, booking);
  },

  startVisit: (request, scope) => act(scope, 'started', request, onItsDay(changes.start)),

  completeVisit: (request, scope) => act(scope, 'completed', request, onItsDay(changes.complete)),

  allowDose: ({ bookingId, reason }, scope) =>
    act(scope, 'allowedDose', { bookingId }, async (work, business, booking) =>
      allowDoses(work, booking, await dosesInTheWay(work, business, booking), { desk: scope, reason }),
    ),

  markNoShow: (request, scope) => act(scope, 'markedNoShow', request, changes.noShow),

  async undoNoShow({ bookingId }, scope) {
    const target = await bookingAtDesk(scope, bookingId);
    const locks = { ...locksFor(planOf(scope.business, target)), codes: await codesOf(scope, target) };
    return act(scope, 'undidNoShow', { bookingId, locks }, undoNoShow);
  },

  async waiveNoShowFee({ bookingId }, scope) {
    const { fee } = await bookingAtDesk(scope, bookingId);
    return act(scope, 'waivedFee', { bookingId, amount: fee }, waiveFee);
  },

  markPaid: (request, scope) =>
    act(scope, 'markedPaid', request, (work, business, booking) =>
      changes.takePayment(work, business, booking, request.amount),
    ),

  cancelAtDesk: ({ bookingId, withFee, expectedFee }, scope) =>
    act(
      scope,
      'cancelled',
      { bookingId, amount: withFee ? expectedFee : 0 },
      async (work, business, booking) => {
        requireStatus(booking, 'pendingPayment', 'requested', 'upcoming', 'inProgress');
        const isExcused = await awaitsClinician(work, business, booking);
        const fee = isLateToCancel(booking, work.now()) && !isExcused ? termsOf(booking).lateFee : 0;
        if (withFee && fee !== expectedFee) refuse('booking.feeChanged');
        return changes.cancel(work, business, booking, withFee);
      },
    ),

  refundBooking: (request, scope) =>
    act(scope, 'refunded', request, (work, business, booking) =>
      refund(work, saleOfVisit(business, booking), request),
    ),

  async listDeskTimesToMove({ bookingId, providerId, month }, scope) {
    const business = onStaffTerms(scope.business);
    const booking = await bookingAtDesk(scope, bookingId);
    requireStatus(booking, 'upcoming');
    const plan = planOf(business, givenBy(business, booking, providerId));
    const client = await clientWithId(scope, booking.clientId);
    const attendees = await assignmentsOf(scope, plan, booking.id);
    return {
      times: await (await timesAtDesk(scope, plan, client, attendees, booking.id)).inMonth(month),
      providers: standIns(business, booking).map(({ key, name }) => ({ id: key, name })),
    };
  },

  async moveBooking({ bookingId, start, providerId, doseReason, leeway, canUndo }, scope) {
    const business = onStaffTerms(scope.business);
    const target = await bookingAtDesk(scope, bookingId);
    const planFor = (booking: BookingRow) =>
      planOf(business, givenBy(business, booking, providerId ?? target.providerId));
    return act(scope, 'moved', { bookingId, locks: locksFor(planFor(target)) }, (work, _, booking) =>
      move(
        work,
        { ...planFor(booking), leeway },
        booking,
        { start, by: 'clinic', canUndo },
        overrideBy(scope, doseReason),
      ),
    );
  },
});
