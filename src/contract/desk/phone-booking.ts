import * as v from 'valibot';
import { assignments } from '../assignments';
import { month, monthOfTimes, visitRequest } from '../availability';
import { defineCall } from '../call';
import { bookingEntries, priceOrder } from '../checkout';
import { id } from '../inputs';
import { deskBooking, doseReason, leeway } from './booking-shapes';

// `getDeskMenu`, `listDeskProviders` and the public `checkServiceArea` give the services, providers and travel fee.

/** As `listTimes`, with no minimum notice. With `clientId`, it leaves out the times of their own visits and calls. */
export const listDeskTimes = defineCall({
  name: 'DeskGetTimes',
  access: 'bookings.change',
  input: v.object({
    visit: visitRequest,
    month,
    clientId: v.optional(id),
    attendees: v.optional(assignments.wrapped),
  }),
  output: monthOfTimes,
});

const order = { ...priceOrder.input.entries, clientId: id };

/** As `priceOrder`, with this client's benefits. */
export const priceForClient = defineCall({
  name: 'DeskPriceOrder',
  access: 'bookings.change',
  input: v.object(order),
  output: priceOrder.output,
});

/**
 * Books for a client, like `createBooking`, whose refusals it shares. It needs no notice, works in test mode, and
 * leaves the medical consent to be signed later. Staff may always choose `atVisit`, and with no `cardId` that takes
 * no deposit. After a decline, use a new `Idempotency-Key`.
 */
export const bookForClient = defineCall({
  name: 'DeskCreateBooking',
  access: 'bookings.change',
  idempotent: true,
  input: v.object({
    ...order,
    /** The client sees its `note` too. */
    ...bookingEntries,
    doseReason,
    leeway,
    payment: v.object({ method: v.picklist(['card', 'atVisit']), cardId: v.optional(id) }),
  }),
  output: deskBooking,
});
