import * as v from 'valibot';
import { month, monthOfTimes } from '../availability';
import { defineCall } from '../call';
import { id } from '../inputs';
import { waitlistEntry } from '../waitlist';
import { instant } from '../wire';

const deskEntry = v.object({
  ...waitlistEntry.entries,
  client: v.object({ id: v.string(), name: v.string(), phone: v.string() }),
});

export type DeskWaitlistEntry = v.InferOutput<typeof deskEntry>;

/** Everyone who is waiting, first in line first. */
export const listWaitlist = defineCall({
  name: 'DeskGetWaitlist',
  method: 'GET',
  access: 'bookings.change',
  output: v.object({ isOn: v.boolean(), entries: v.array(deskEntry) }),
});

/** The times that could be offered to an entry, on any day. */
export const listTimesToOffer = defineCall({
  name: 'DeskGetWaitlistTimes',
  access: 'bookings.change',
  input: v.object({ id, month }),
  output: monthOfTimes,
});

/** Holds a time for 30 minutes and tells the client, wherever they are in line. A repeat sends nothing. */
export const offerTime = defineCall({
  name: 'DeskOfferWaitlistTime',
  access: 'bookings.change',
  input: v.object({ id, start: instant }),
  output: v.object({ heldUntil: instant }),
});

/** Ends an entry, and frees its hold. The client is not told. */
export const removeFromWaitlist = defineCall({
  name: 'DeskRemoveFromWaitlist',
  access: 'bookings.change',
  input: v.object({ id }),
});
