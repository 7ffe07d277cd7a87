import type { markArrived, markOnTheWay } from '../../../contract/desk/calendar';
import { may } from '../../../domain/permissions';
import type { Handler } from '../../platform/api/endpoint';
import { raise } from '../../platform/context/events';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { act } from './desk-handlers';
import { dayHasCome } from './desk-views';
import { requireStatus, updateBooking } from './records';

export const noteArrival: Handler<typeof markArrived> = ({ bookingId, hasArrived }, scope) =>
  act(scope, hasArrived ? 'markedArrived' : 'undidArrival', { bookingId }, async (work, _, booking) => {
    requireStatus(booking, 'requested', 'upcoming');
    if (!dayHasCome(booking, work.now())) refuse('booking.locked');
    await updateBooking(work, bookingId, {
      arrivedAt: hasArrived ? (booking.arrivedAt ?? work.now()) : null,
    });
  });

export const noteSettingOff: Handler<typeof markOnTheWay> = ({ bookingId }, scope) =>
  act(scope, 'setOff', { bookingId }, async (work, business, booking) => {
    const { staff } = scope;
    if (staff.providerId !== booking.providerId && !may(staff, 'bookings.change')) refuse('desk.forbidden');
    requireStatus(booking, 'upcoming');
    if (fromJson(booking.visit).facility || !dayHasCome(booking, work.now())) refuse('booking.locked');
    if (booking.setOffAt) return;
    const underWay = await updateBooking(work, bookingId, { setOffAt: work.now() });
    await raise(work, business, 'visit.onTheWay', { booking: underWay });
  });
