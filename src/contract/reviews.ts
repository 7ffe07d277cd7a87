import * as v from 'valibot';
import { defineCall } from './call';
import { id, optionalText } from './inputs';
import { record } from './wire';

const wireNames = { bookingId: 'userBookingId' };

export const ownReview = v.object({ rating: v.number(), text: v.string(), showsName: v.boolean() });

export type OwnReview = v.InferOutput<typeof ownReview>;

/** The client's review of a visit that they booked. */
export const getOwnReview = defineCall({
  name: 'GetBookingReview',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: v.nullable(ownReview),
});

/** Writes or rewrites the one review of a completed visit. It is public, under a name only if `showsName`. */
export const saveReview = defineCall({
  name: 'SaveBookingReview',
  access: 'client',
  input: record(
    {
      bookingId: id,
      rating: v.picklist([1, 2, 3, 4, 5], 'field.rating'),
      text: optionalText(1000),
      showsName: v.optional(v.boolean(), false),
    },
    wireNames,
  ),
});

/** Removes the client's review of a visit. */
export const removeReview = defineCall({
  name: 'DeleteBookingReview',
  access: 'client',
  input: record({ bookingId: id }, wireNames),
});
