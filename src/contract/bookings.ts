import * as v from 'valibot';
import { bookingStatuses } from '../domain/booking-status';
import { visitKinds } from '../domain/visit';
import { month, monthOfTimes } from './availability';
import { benefit, bill, cancellationTerms } from './bill';
import { defineCall } from './call';
import { file } from './file';
import { amount, calendarDate, id, optionalText, wholeNumber } from './inputs';
import { address, cents, localizedText } from './shapes';
import { instant, record } from './wire';

export const summaryEntries = {
  id: v.string(),
  /** Short, for reading out on the phone. */
  reference: v.string(),
  status: v.picklist(bookingStatuses),
  kind: v.picklist(visitKinds),
  start: instant,
  /** When the client is done, which leaves out the last buffer. */
  end: instant,
  timeZone: v.string(),
  lines: v.array(
    record(
      { id: v.string(), name: localizedText, quantity: v.number() },
      { id: 'serviceId', name: 'serviceName', quantity: 'qty' },
    ),
  ),
  provider: v.object({ id: v.string(), name: v.string() }),
  /** The client asked for nobody in particular, so a move may give them another. */
  isAnyProvider: v.optional(v.boolean()),
  /** The client has confirmed that they will come. */
  isAttending: v.optional(v.boolean()),
  /** Null for a call-out. */
  facility: v.nullable(v.object({ id: v.string(), name: v.string() })),
};

export const summaryWireNames = {
  id: 'userBookingId',
  status: 'bookingStatus',
  kind: 'bookingType',
  start: 'bookingUTCDateTime',
  timeZone: 'timeZoneName',
  lines: 'userBookingServiceDetails',
};

/** Null when a visit needs none, and for a guest. */
export const visitConsultation = v.nullable(
  v.object({
    /** With `toBook`, one that has an `id` must be rebooked. Otherwise book one about this booking. */
    state: v.picklist(['toBook', 'booked', 'confirmed', 'denied']),
    /** Null also when an earlier approval covers the visit. */
    id: v.nullable(v.string()),
    type: v.picklist(['service', 'inSession']),
    start: v.nullable(instant),
  }),
);

const summary = record(
  {
    ...summaryEntries,
    /** In the list, for the client's own `requested` visits. */
    consultation: v.optional(visitConsultation),
  },
  summaryWireNames,
);

/** The money side, which only the client who booked sees. */
export const billing = v.object({
  bill,
  method: v.picklist(['card', 'atVisit', 'hosted', 'none']),
  card: v.nullable(v.object({ id: v.optional(v.string()), brand: v.string(), lastFour: v.string() })),
  /** The visit is paid at the desk, but a card pays any deposit or fee. */
  cardOnFile: v.optional(v.boolean()),
  /** The sum held on the card now. */
  authorized: cents,
  /** When the card will be authorized, if that is still to come. */
  authorizeAt: v.nullable(instant),
  /** A later authorization or the cancellation fee was declined. `changeBookingCard` mends it. */
  needsCard: v.boolean(),
  /** The bank wants the client's approval (3-D Secure), which `changeBookingCard` with this card asks for. */
  awaitsApproval: v.optional(v.object({ cardId: v.nullable(v.string()) })),
  /** What it comes to, less any gift card and whatever a refund gave up. Once it is called off, that is its fee. */
  due: v.optional(cents),
  /** What is left of that to pay at the desk. */
  owed: v.optional(cents),
  /** Taken by card or hosted checkout, and sent back. A gift card's part is on the bill. */
  paid: cents,
  refunded: cents,
  /** What refunds have taken off the price, which is not charged again toward a fee. */
  forgiven: v.optional(cents),
  /** What has been decided to go back, and has not yet gone. */
  refundDue: cents,
  /** The part of that which the card's gateway will send by itself. */
  refundWaiting: v.optional(cents),
  /** What has gone back to gift cards, by a refund or on cancelling. */
  giftRefunded: v.optional(cents),
  /** The fee that was charged for a late cancellation or a no-show. */
  fee: cents,
  /** Where to pay, while the status is `pendingPayment`. */
  checkoutUrl: v.nullable(v.string()),
  /** Leads there too, and keeps the checkout's pages out of the browser's history. */
  checkoutGateUrl: v.optional(v.string()),
  /** A Not eligible result stops the visit. Until it is lifted, no hold is placed and no fee is charged. */
  needsClinician: v.optional(v.boolean()),
  cancellation: cancellationTerms,
  /** What cancelling would cost at this moment. Null once the booking cannot be cancelled. */
  feeToCancel: v.nullable(cents),
  /** What cancelling at this moment would give back, and what would stay spent. */
  ifCancelled: v.optional(v.object({ back: v.array(benefit), spent: v.array(benefit) })),
  /** What its consultation, which is cancelled with it, would cost beside that. */
  consultationFee: v.optional(cents),
  /** How long before any time that it moves to the cutoff would be. */
  freeHours: v.optional(v.number()),
  canReschedule: v.boolean(),
});

export const booking = record(
  {
    ...summaryEntries,
    address,
    note: v.string(),
    attendees: v.array(
      record(
        {
          id: v.string(),
          name: v.string(),
          serviceIds: v.array(v.string()),
          /** The total if this person left the group. Null if they cannot. */
          totalWithout: v.nullable(cents),
          /** The deposit in that case, where there is one now. */
          depositWithout: v.optional(cents),
        },
        { id: 'clientDetailId' },
      ),
    ),
    /** Null for an invited guest, who also sees no note, and only themself among the attendees. */
    billing: v.nullable(billing),
    consultation: visitConsultation,
    /** Set for a program's session. */
    programId: v.nullable(v.string()),
  },
  { ...summaryWireNames, note: 'notes', attendees: 'clientDetails' },
);

export type BookingSummary = v.InferOutput<typeof summary>;
export type Booking = v.InferOutput<typeof booking>;
export type Billing = v.InferOutput<typeof billing>;

const bookingId = { bookingId: 'userBookingId' };

export const bookingFilters = ['upcoming', 'completed', 'cancelled', 'incomplete'] as const;

/** The client's bookings with this business: those to come, soonest first, then the rest, latest first. */
export const listBookings = defineCall({
  name: 'GetBookingList',
  access: 'client',
  input: record(
    {
      /** Matches the reference, a service, the provider or the facility, ignoring case and accents. */
      search: optionalText(100),
      /** `upcoming` takes in bookings that are confirming, pending payment, requested or in progress. */
      status: v.optional(v.picklist(bookingFilters)),
      fromDate: v.optional(calendarDate('field.invalid')),
      toDate: v.optional(calendarDate('field.invalid')),
      page: v.optional(wholeNumber(1, 100_000), 1),
      pageSize: v.optional(wholeNumber(1, 100), 50),
    },
    { search: 'searchText', pageSize: 'itemsPerPage' },
  ),
  output: record({ bookings: v.array(summary), total: v.number() }, { bookings: 'entities' }),
});

/**
 * Returns a booking. An invited guest sees only their own part. One that was confirming and then declined answers
 * with the decline.
 */
export const getBooking = defineCall({
  name: 'GetUserBookingDetails',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: booking,
});

/** What a returning client is offered first: their next visit, and the last that they booked, to book again. */
export const getUsualVisit = defineCall({
  name: 'GetUsualBooking',
  method: 'GET',
  access: 'client',
  input: v.object({}),
  output: v.object({
    next: v.nullable(summary),
    again: v.nullable(booking),
    /** The services of `again` that are hidden, if any are. They can be booked though `openWidget` leaves them out. */
    hiddenServiceIds: v.optional(v.array(v.string())),
  }),
});

/** Cancels, unless the fee, or its consultation's, is no longer the one that the client saw. */
export const cancelBooking = defineCall({
  name: 'BookingCancel/CancelBookingByClient',
  access: 'client',
  input: record(
    { bookingId: id, expectedFee: amount, expectedConsultationFee: v.optional(amount) },
    bookingId,
  ),
  output: booking,
});

/** One month of times that a booking can move to, with its own provider or, if none was asked for, any. */
export const listTimesToMove = defineCall({
  name: 'GetRescheduleSlots',
  access: 'client',
  input: record({ bookingId: id, month }, bookingId),
  output: monthOfTimes,
});

/** Moves a booking. If the new time fails, the old one stands. If its new hold fails, the move stands. */
export const rescheduleBooking = defineCall({
  name: 'RescheduleBooking',
  access: 'client',
  takesPayment: true,
  input: record({ bookingId: id, start: instant }, { ...bookingId, start: 'bookingUTCDateTime' }),
  output: booking,
});

/** Takes one person out of a group, and prices the rest again on the booking's own terms. */
export const removeAttendee = defineCall({
  name: 'RemoveClientFromBooking',
  access: 'client',
  input: record(
    { bookingId: id, personId: id, expectedTotal: amount },
    { ...bookingId, personId: 'clientDetailId' },
  ),
  output: booking,
});

/** Pays with another saved card. A hold moves to it, unless it is declined. */
export const changeBookingCard = defineCall({
  name: 'UpdateBookingPaymentProfile',
  access: 'client',
  takesPayment: true,
  input: record({ bookingId: id, cardId: id }, { ...bookingId, cardId: 'userPaymentProfileId' }),
  output: booking,
});

/** A page of the server's, which takes an `order_id`. */
export const CHECKOUT_GATE_PATH = '/checkout-gate';

export type DownloadedFile = v.InferOutput<typeof file>;

/** Downloads a booking's `.ics` file. */
export const getCalendarFile = defineCall({
  name: 'GetBookingCalendarFile',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: file,
});

/** A PDF of the bill and of what was paid, in the language of the booking. */
export const getReceipt = defineCall({
  name: 'GetBookingReceipt',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: file,
});
