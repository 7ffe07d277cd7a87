import * as v from 'valibot';
import { defineCall } from '../call';
import { wholeNumber } from '../inputs';
import { listedBooking } from './booking-shapes';

/**
 * Pages the bookings that have changed since a cursor, as they are now, and skips none.
 * See [the recipe](api.md#keep-a-copy-of-the-bookings).
 */
export const listBookingChanges = defineCall({
  name: 'DeskGetBookingChanges',
  access: 'schedule.read',
  input: v.object({
    cursor: v.nullish(v.pipe(v.string(), v.maxLength(500))),
    limit: v.optional(wholeNumber(1, 200), 100),
  }),
  output: v.object({
    bookings: v.array(listedBooking),
    /** The ids of bookings that fell through before they were confirmed. */
    removed: v.array(v.string()),
    /** The list begins with every booking: there was no cursor, or the server has been restored from a backup. */
    isFromStart: v.boolean(),
    cursor: v.string(),
    hasMore: v.boolean(),
  }),
});
