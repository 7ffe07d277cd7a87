import * as v from 'valibot';
import { defineCall } from './call';
import { localizedText } from './shapes';
import { instant, record } from './wire';

// A doctor's mail links to `/rsvp/{code}#{token}`, and 0.1.0's to `/rsvp/{token}`.
// `openWidget` and `X-White-Label` take the token, even an expired
// one, as naming its business; one that names none gets `widget.notFound` from them.
// The calls below refuse with `rsvp.invalid`, `rsvp.expired` (the consultation's time is over) or
// `rsvp.withdrawn` (it was moved, cancelled or given to another doctor before they answered).

const token = v.pipe(v.string(), v.maxLength(1000));

/** `clash`: they said yes, but are no longer free then, so it was passed on as if they had said no. */
export const attendance = v.picklist(['yes', 'no', 'clash']);

const rsvp = v.object({
  /** Null until they answer. An answer is final. */
  answer: v.nullable(attendance),
  /** Null once they have answered, so that an old link shows nothing of the client. */
  request: v.nullable(
    record(
      {
        reference: v.string(),
        client: v.object({ name: v.string(), email: v.string(), phone: v.string() }),
        serviceName: localizedText,
        doctorName: v.string(),
        start: instant,
        /** The business's. Show the time in it. */
        timeZone: v.string(),
        businessName: v.string(),
      },
      { client: 'clientDetails', doctorName: 'requestedHcpName', start: 'scheduleDateTimeInUTC' },
    ),
  ),
});

export type Rsvp = v.InferOutput<typeof rsvp>;

/** Reads a doctor's RSVP link, and changes nothing. */
export const getRsvp = defineCall({
  name: 'GetHCPBookingDetails',
  method: 'GET',
  access: 'guest',
  input: v.object({ token }),
  output: rsvp,
});

/** The same, with the token out of the address, and so out of a proxy's log. */
export const openRsvp = defineCall({
  name: 'GetRsvpByLink',
  access: 'guest',
  input: v.object({ token }),
  output: rsvp,
});

/** Answers a doctor's RSVP link. A second answer changes nothing, and gets the first one back. */
export const answerRsvp = defineCall({
  name: 'HcpAcceptRejectConsultation',
  access: 'guest',
  input: v.object({ token, answer: v.picklist(['yes', 'no']) }),
  output: rsvp,
});
