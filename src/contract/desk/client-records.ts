import * as v from 'valibot';
import { identityEntries } from '../account-details';
import { defineCall } from '../call';
import { file } from '../file';
import { id } from '../inputs';
import { profile } from '../profile';

export const clientStatuses = ['active', 'test', 'inactive'] as const;

export type ClientStatus = (typeof clientStatuses)[number];

/** What a client has put in their profile. Height and weight are left to their clinicians' charts. */
export const getDeskProfile = defineCall({
  name: 'DeskGetClientProfile',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: v.object({
    profile: v.omit(profile, ['size']),
    photo: v.nullable(file),
    status: v.picklist(clientStatuses),
    visitsToCome: v.number(),
  }),
});

/** Whether the number on a document that the client shows is the one on file, which nobody can read back. */
export const checkIdentity = defineCall({
  name: 'DeskCheckIdentity',
  access: 'schedule.read',
  input: v.object({ clientId: id, ...identityEntries }),
  output: v.object({ matches: v.boolean() }),
});

/**
 * Makes an account active, test or inactive at this business. A test account books only in test mode, and an
 * inactive one is barred. Bookings stay.
 */
export const setClientStatus = defineCall({
  name: 'DeskSetClientStatus',
  access: 'bookings.change',
  input: v.object({ clientId: id, status: v.picklist(clientStatuses) }),
});

/** Cancels all of a client's visits to come, with no fee. */
export const cancelClientVisits = defineCall({
  name: 'DeskCancelClientVisits',
  access: 'bookings.change',
  input: v.object({ clientId: id }),
  output: v.object({ cancelled: v.number() }),
});
