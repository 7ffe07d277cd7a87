import * as v from 'valibot';
import { month, monthOfTimes } from '../availability';
import { defineCall } from '../call';
import { amount, id, optionalText, requiredText, wholeNumber } from '../inputs';
import { instant } from '../wire';
import { deskBooking, doseReason, leeway, listedBooking } from './booking-shapes';
import { refundRequest } from './sales';

// Each change answers with the booking as it then stands, and mails the client where that is due. A card that
// is declined on the way is no refusal: the reply has `needsCard`. Make an `Idempotency-Key` when a dialog
// opens, and keep it for retries. Mail and calendars link to `/desk/bookings/{id}?business={code}`.

/**
 * Searches by name, email, phone or reference. Twenty a page: those to come, soonest first, then the rest, latest
 * first.
 */
export const searchBookings = defineCall({
  name: 'DeskSearchBookings',
  access: 'schedule.read',
  input: v.object({
    /** Words of a name, an email address, a phone number, a reference or a service. */
    search: optionalText(100),
    /** Only this client's. */
    clientId: v.optional(id),
    page: v.optional(wholeNumber(1, 100_000), 1),
  }),
  output: v.object({
    bookings: v.array(listedBooking),
    total: v.number(),
    /** There are more than `total`, since a long list is counted only ten pages ahead. */
    hasMore: v.boolean(),
    pageSize: v.number(),
  }),
});

/** Returns a booking, and what can be done to it now. */
export const getDeskBooking = defineCall({
  name: 'DeskGetBooking',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: deskBooking,
});

/** Starts a visit, from its day on. Unsigned forms do not stop it, so warn of them. */
export const startVisit = defineCall({
  name: 'DeskStartVisit',
  access: 'visits.run',
  input: v.object({ bookingId: id }),
  output: deskBooking,
});

/**
 * Completes a visit, from its day on, and captures what is due from the card; one that is paid at the desk stays
 * `owed`. An estimate gets `bill.estimate`, and a bill above what the client agreed to `bill.needsSaySo`: see
 * `checkOut`.
 */
export const completeVisit = defineCall({
  name: 'DeskCompleteVisit',
  access: 'visits.run',
  idempotent: true,
  input: v.object({ bookingId: id }),
  output: deskBooking,
});

/** Lets a visit be given in spite of the doses in its `doses.tooClose`. */
export const allowDose = defineCall({
  name: 'DeskAllowDose',
  access: 'records.read',
  input: v.object({ bookingId: id, reason: requiredText(500) }),
  output: deskBooking,
});

/** Marks a no-show, once its start has passed, and charges `noShowFee`. */
export const markNoShow = defineCall({
  name: 'DeskMarkNoShow',
  access: 'visits.run',
  idempotent: true,
  input: v.object({ bookingId: id }),
  output: deskBooking,
});

/**
 * Makes a no-show upcoming again, and returns its fee to the card. If its time or what paid for it has gone to
 * something else, `desk.timeGone` or `desk.benefitsGone`.
 */
export const undoNoShow = defineCall({
  name: 'DeskUndoNoShow',
  access: 'visits.run',
  idempotent: true,
  input: v.object({ bookingId: id }),
  output: deskBooking,
});

/** Gives back what a no-show cost. It stays a no-show, and all that a cancellation in time gives back comes back. */
export const waiveNoShowFee = defineCall({
  name: 'DeskWaiveNoShowFee',
  access: 'bookings.change',
  idempotent: true,
  input: v.object({ bookingId: id }),
  output: deskBooking,
});

/** Records that all that is `owed` was taken at the desk. If `amount` is not that, `desk.amountChanged`. */
export const markPaid = defineCall({
  name: 'DeskMarkPaid',
  access: 'visits.run',
  idempotent: true,
  input: v.object({ bookingId: id, amount }),
  output: deskBooking,
});

/**
 * Cancels, with or without the fee. With `withFee`, it refuses with `booking.feeChanged` unless `expectedFee` is the
 * `cancellationFee`.
 */
export const cancelAtDesk = defineCall({
  name: 'DeskCancelBooking',
  access: 'bookings.change',
  idempotent: true,
  input: v.object({ bookingId: id, withFee: v.boolean(), expectedFee: v.optional(amount, 0) }),
  output: deskBooking,
});

/** Refunds all or part: to the card or, with `byHand`, only recording that it was handed back at the desk. */
export const refundBooking = defineCall({
  name: 'DeskRefundBooking',
  access: 'payments.refund',
  idempotent: true,
  input: v.object({ bookingId: id, ...refundRequest.entries }),
  output: deskBooking,
});

/** Left out, the provider stays the same. */
const providerId = v.optional(id);

/** One month of times to move to, with no cutoff and no minimum notice, and who else could give the visit. */
export const listDeskTimesToMove = defineCall({
  name: 'DeskGetTimesToMove',
  access: 'bookings.change',
  input: v.object({ bookingId: id, providerId, month }),
  output: v.object({
    times: monthOfTimes,
    providers: v.array(v.object({ id: v.string(), name: v.string() })),
  }),
});

/**
 * Moves a booking to another time, another provider or both, with no cutoff; `leeway` allows unlisted times. On a
 * refusal it stays where it was. With `canUndo`, nobody is told for half a minute, and a move back within that time
 * leaves it as if it had never moved.
 */
export const moveBooking = defineCall({
  name: 'DeskMoveBooking',
  access: 'bookings.change',
  input: v.object({
    bookingId: id,
    start: instant,
    providerId,
    doseReason,
    leeway,
    canUndo: v.optional(v.boolean(), false),
  }),
  output: deskBooking,
});
