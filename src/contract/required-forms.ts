import * as v from 'valibot';
import { formStatuses } from '../domain/forms/standing';
import { assignments } from './assignments';
import { visitRequest } from './availability';
import { defineCall } from './call';
import { id } from './inputs';
import { localizedText } from './shapes';
import { record } from './wire';

const requiredForm = record(
  {
    formId: v.string(),
    title: localizedText,
    /** Those of this person's services that need it. */
    serviceIds: v.array(v.string()),
    /** `private`: an invited adult signs in their own account, and the client learns nothing of it. */
    status: v.picklist([...formStatuses, 'private']),
    /** The record behind any status but `toSign` and `private`. */
    recordId: v.nullable(v.string()),
    /** A calendar date, set while a signature made today would lapse before the visit. */
    signFrom: v.nullable(v.string()),
  },
  { formId: 'servicePackFormId' },
);

/** Someone whose services need at least one form. `id` is the `personId` that the form calls take. */
const personsForms = record(
  { id: v.string(), name: v.string(), forms: v.array(requiredForm) },
  { id: 'clientDetailId' },
);

export type PersonsForms = v.InferOutput<typeof personsForms>;

/**
 * Says whether a visit that is not booked yet needs the medical consent first, and lists its forms as of
 * today.
 */
export const checkVisitForms = defineCall({
  name: 'CheckUserConsentSignature',
  access: 'client',
  input: v.object({ visit: visitRequest, attendees: assignments }),
  output: v.object({
    /** `createBooking` refuses until the client has signed it, and while anyone here is `notEligible`. */
    needsMedicalConsent: v.boolean(),
    people: v.array(personsForms),
  }),
});

/** The forms of a booking, which must be valid on its day. Once it is over or cancelled, there are none. */
export const listBookingForms = defineCall({
  name: 'GetServicePackFormsForBooking',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: v.array(personsForms),
});
