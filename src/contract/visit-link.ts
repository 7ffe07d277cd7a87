import * as v from 'valibot';
import { month, monthOfTimes } from './availability';
import { booking } from './bookings';
import { defineCall } from './call';
import { amount, requiredText } from './inputs';
import { instant } from './wire';

// The links in a booking's mail carry a token for that one booking, which needs no sign-in. Each call answers with
// the booking, less its services, people, note and card. A token that is not good gets `link.invalid`.

const token = requiredText(300);

/** Returns the booking, and changes nothing. */
export const openVisitLink = defineCall({
  name: 'GetBookingByLink',
  access: 'guest',
  input: v.object({ token }),
  output: booking,
});

/** Tells the clinic that the client will come. It sets `isAttending`, which a move to another time clears. */
export const confirmByLink = defineCall({
  name: 'ConfirmBookingByLink',
  access: 'guest',
  input: v.object({ token }),
  output: booking,
});

/** Lists a month of times to move to. */
export const listTimesByLink = defineCall({
  name: 'GetRescheduleSlotsByLink',
  access: 'guest',
  input: v.object({ token, month }),
  output: monthOfTimes,
});

/** Moves the booking, before the cutoff. */
export const moveByLink = defineCall({
  name: 'RescheduleBookingByLink',
  access: 'guest',
  takesPayment: true,
  input: v.object({ token, start: instant }),
  output: booking,
});

/** Cancels, if `expectedFee` is still the fee. */
export const cancelByLink = defineCall({
  name: 'CancelBookingByLink',
  access: 'guest',
  input: v.object({ token, expectedFee: amount, expectedConsultationFee: v.optional(amount) }),
  output: booking,
});
