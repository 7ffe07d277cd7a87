import * as v from 'valibot';
import { formerMembership, membershipShape } from '../benefits';
import { defineCall } from '../call';
import { id } from '../inputs';

/**
 * Returns a client's membership, and those that have ended. The `id` is a client's. In the other calls it is a
 * membership's.
 */
export const getDeskMemberships = defineCall({
  name: 'DeskGetMemberships',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: v.object({ membership: v.nullable(membershipShape), formerMemberships: v.array(formerMembership) }),
});

/** Stops its billing for good, as when the member cancels, and refunds nothing. */
export const cancelDeskMembership = defineCall({
  name: 'DeskCancelMembership',
  access: 'bookings.change',
  input: v.object({ id }),
});

/** Stops the billing. The cycle that is paid for runs to its end. */
export const pauseMembership = defineCall({
  name: 'DeskPauseMembership',
  access: 'bookings.change',
  input: v.object({ id }),
});

/** Starts the billing again. If the cycle has ended, a new one is charged at once. */
export const resumeMembership = defineCall({
  name: 'DeskResumeMembership',
  access: 'bookings.change',
  input: v.object({ id }),
});
