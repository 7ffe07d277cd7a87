import * as contract from '../../../contract/bookings';
import { locksFor } from '../../clinic/calendar/visit-plan';
import { countLettersTo } from '../../clinic/clients/people';
import { cardToCharge } from '../../clinic/payments/saved-cards';
import { receiptFile } from '../../clinic/sales/receipt';
import { serving } from '../../platform/api/endpoint';
import { fromJson } from '../../platform/json';
import { calendarFileOf } from '../../platform/mail/calendar-file';
import { refuse } from '../../platform/refusal';
import { locksToAmend, removeFromGroup } from './amend';
import { feeToDropConsultations, isHeldUp } from './clearance';
import { spacedTimesToMove } from './doses/spaced-times';
import { searchBookings } from './list';
import { callOff } from './outcomes';
import {
  attendeesOf,
  hasCardOnFile,
  isLateToCancel,
  ownBooking,
  ownBookings,
  requireStatus,
  updateBooking,
  visibleBooking,
} from './records';
import { clientsPlanOf, move, requireMovable } from './reschedule';
import { awaitsClinician } from './ruled-out';
import { changeBooking, saleOfVisit } from './sale';
import { feeForClient, summaryOf, viewOf } from './views';

export const bookingHandlers = serving(contract, {
  listBookings: searchBookings,

  getBooking: async ({ id }, scope) => viewOf(scope, await visibleBooking(scope, id)),

  async getUsualVisit(_, scope) {
    const visits = ownBookings(scope).selectAll().limit(1);
    const next = await visits
      .where('status', 'in', ['requested', 'upcoming'])
      .where('endsAt', '>', scope.now())
      .orderBy('startsAt')
      .executeTakeFirst();
    const recent = await visits
      .where('status', 'in', ['upcoming', 'inProgress', 'completed'])
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .limit(10)
      .execute();
    // A program's sessions are booked from the program.
    const last = recent.find(({ visit }) => !fromJson(visit).programId);
    const again = last ? await viewOf(scope, last) : null;
    const hiddenServiceIds = scope.business.services
      .filter(({ key, hidden }) => hidden && again?.lines.some(({ id }) => id === key))
      .map(({ key }) => key);
    return {
      next: next ? summaryOf(next) : null,
      again,
      ...(hiddenServiceIds.length > 0 && { hiddenServiceIds }),
    };
  },

  async cancelBooking({ bookingId, expectedFee, expectedConsultationFee }, scope) {
    const cancelled = await changeBooking(
      scope,
      scope.business,
      await ownBooking(scope, bookingId),
      async (work, booking) => {
        requireStatus(booking, 'upcoming', 'pendingPayment', 'requested');
        if (await isHeldUp(work, bookingId)) refuse('consultation.unfinished');
        const now = work.now();
        const isExcused = await awaitsClinician(work, scope.business, booking);
        const fee = feeForClient(booking, now, isExcused) ?? refuse('booking.locked');
        const beside = await feeToDropConsultations(work, booking, !isExcused);
        if (fee !== expectedFee || beside !== (expectedConsultationFee ?? beside))
          refuse('booking.feeChanged');
        const late = isLateToCancel(booking, now);
        return callOff(work, scope.business, booking, { status: 'cancelled', late, byClient: true });
      },
    );
    return viewOf(scope, cancelled);
  },

  async listTimesToMove({ bookingId, month }, scope) {
    const booking = await ownBooking(scope, bookingId);
    requireMovable(booking, scope.now());
    return (await spacedTimesToMove(scope, clientsPlanOf(scope.business, booking), booking)).inMonth(month);
  },

  async rescheduleBooking({ bookingId, start }, scope) {
    const { business } = scope;
    const target = await ownBooking(scope, bookingId);
    const plan = clientsPlanOf(business, target);
    return viewOf(
      scope,
      await changeBooking(
        scope,
        business,
        target,
        async (work, booking) => {
          if (booking.startsAt !== start) {
            requireMovable(booking, work.now());
            const guests = (await attendeesOf(work, bookingId)).map(({ guestEmail }) => guestEmail);
            await countLettersTo(work, scope.client, guests);
          }
          // Staff have just changed it, so the plan and its locks are out of date.
          if (booking.visit !== target.visit && booking.startsAt !== start) refuse('time.taken');
          return move(work, plan, booking, { start, by: 'client' });
        },
        locksFor(plan),
      ),
    );
  },

  async removeAttendee({ bookingId, ...request }, scope) {
    const target = await ownBooking(scope, bookingId);
    const changed = await changeBooking(
      scope,
      scope.business,
      target,
      (work, booking) => removeFromGroup(work, scope.business, booking, request),
      locksToAmend(target),
    );
    return viewOf(scope, changed);
  },

  async changeBookingCard({ bookingId, cardId }, scope) {
    const { business, client } = scope;
    const changed = await changeBooking(
      scope,
      business,
      await ownBooking(scope, bookingId),
      async (work, booking) => {
        if (booking.method !== 'card' && !hasCardOnFile(booking)) refuse('payment.methodUnavailable');
        // The repeat of a request that the bank interrupted.
        if (!booking.needsCard && booking.cardId === cardId) return;
        if (!booking.needsCard) requireStatus(booking, 'upcoming', 'requested');
        await cardToCharge(work, scope.gatewayOf(business), client.id, cardId);
        await updateBooking(work, bookingId, { cardId, needsCard: 0 });
      },
    );
    return changed.needsCard || changed.cardId !== cardId
      ? refuse('payment.declined')
      : viewOf(scope, changed);
  },

  async getCalendarFile({ id }, scope) {
    const booking = await visibleBooking(scope, id);
    if (booking.status === 'declined') refuse('request.notFound');
    const { content, ...file } = calendarFileOf(scope, scope.business, booking);
    return { ...file, base64: Buffer.from(content).toString('base64') };
  },

  getReceipt: async ({ id }, scope) =>
    receiptFile(scope, saleOfVisit(scope.business, await ownBooking(scope, id))),
});
