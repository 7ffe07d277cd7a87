import * as v from 'valibot';
import { partsOfDay } from '../domain/parts-of-day';
import { visitRequest } from './availability';
import { defineCall } from './call';
import { calendarDate, id, language, typedAddress } from './inputs';
import { address, localizedText } from './shapes';
import { instant } from './wire';

const parts = v.array(v.picklist(partsOfDay.map(({ name }) => name)));

export const waitlistEntry = v.object({
  id: v.string(),
  /** As it would be booked. */
  visit: visitRequest,
  /** For a call-out. */
  address: v.nullable(address),
  services: v.array(v.object({ name: localizedText, quantity: v.number() })),
  facilityName: v.nullable(v.string()),
  /** Null for any provider. */
  providerName: v.nullable(v.string()),
  timeZone: v.string(),
  firstDate: v.string(),
  lastDate: v.string(),
  parts,
  joinedAt: instant,
  /** The time that was last offered, while it can still be had. With no `heldUntil`, anyone may book it. */
  offer: v.nullable(v.object({ start: instant, heldUntil: v.nullable(instant) })),
  /** The start of the last offer, once it can no longer be had. */
  missed: v.nullable(instant),
  /** Some times that fit are free already. Only those that come free are offered. */
  hasFreeTimes: v.boolean(),
});

export type WaitlistEntry = v.InferOutput<typeof waitlistEntry>;

/** The client's own entries, oldest first. */
export const listWaitlistEntries = defineCall({
  name: 'GetWaitlistEntries',
  method: 'GET',
  access: 'client',
  output: v.array(waitlistEntry),
});

/** Asks to be offered a time that comes free. The same wish again is the same entry. Booking such a time ends it. */
export const joinWaitlist = defineCall({
  name: 'JoinWaitlist',
  access: 'client',
  input: v.object({
    visit: visitRequest,
    /** For a call-out, so that an offer can be booked without typing it again. */
    address: v.optional(typedAddress),
    /** In the place's zone, and at most 60 days with `lastDate`. */
    firstDate: calendarDate('field.required'),
    lastDate: calendarDate('field.required'),
    parts: v.pipe(parts, v.nonEmpty('field.partOfDay'), v.maxLength(partsOfDay.length)),
    language,
  }),
  output: waitlistEntry,
});

/** Gives the offered time to the next in line. The entry keeps its place. */
export const declineOffer = defineCall({
  name: 'DeclineWaitlistOffer',
  access: 'client',
  input: v.object({ id, start: instant }),
});

/** Ends an entry. One that is gone already is no error. */
export const leaveWaitlist = defineCall({
  name: 'LeaveWaitlist',
  access: 'client',
  input: v.object({ id }),
});
