import * as v from 'valibot';
import { consultationModes } from '../domain/consultation';
import { month, monthOfTimes, providerEntries, providerWireNames } from './availability';
import { cancellationTerms } from './bill';
import { defineCall, type OutputOf } from './call';
import { judgedCodes, typedCodes } from './codes';
import { consultation, consultationSummary, dependent, neededForm } from './consultation-shapes';
import { file } from './file';
import { amount, id, language, optionalText, requiredText, wholeNumber } from './inputs';
import { programOffer } from './program-shapes';
import { cents, localizedText } from './shapes';
import { instant, record } from './wire';

// A consultation is for the signed-in client or a dependent. One flow books every kind: `describeConsultation`,
// a state, a mode, `listDoctors` and `listConsultationTimes`, sign-in, `reserveConsultation`,
// `priceConsultation`, `bookConsultation`.
// `getProvider` and `listReviews` give a doctor's profile.
//
// Mail links to `/widget-business/{code}/my-Appointments/consultation-detail/{1 or 2}/{id}`, and a reminder
// to `/widget/videoConsultation/{id}?code={code}`.

const offerEntries = {
  id: v.string(),
  name: localizedText,
  description: localizedText,
  /** In minutes. */
  duration: v.number(),
  fee: cents,
  modes: v.array(v.picklist(consultationModes)),
};

/** Lists the consultations and programs on offer. */
export const listVirtualServices = defineCall({
  name: 'GetTelemedicineDescription',
  method: 'GET',
  access: 'public',
  output: v.object({ consultations: v.array(v.object(offerEntries)), programs: v.array(programOffer) }),
});

/**
 * What a consultation is for: an `offer` of `listVirtualServices`, a `booking` that is `requested`, a `program`,
 * or a `consultation` that is being rescheduled or rebooked. All but the first need a sign-in.
 */
const about = v.object({ kind: v.picklist(['offer', 'booking', 'program', 'consultation']), id });

export type About = v.InferOutput<typeof about>;

/** Describes a consultation, and the states that it is given in. */
export const describeConsultation = defineCall({
  name: 'CheckServiceConsultRequired',
  access: 'public',
  input: v.object({ about }),
  output: v.object({
    ...offerEntries,
    /** Where its doctors are licensed, by name. Ask where the client will be, even if there is only one. */
    states: v.array(v.object({ name: v.string(), abbreviation: v.string() })),
    /** The one to preselect. */
    state: v.string(),
    /** The start of the visit that it is for. No later time is listed. */
    before: v.nullable(instant),
    /** A doctor answers a review within this many hours. */
    reviewHours: v.number(),
  }),
});

export type ConsultationOffer = OutputOf<typeof describeConsultation>;

const where = { about, state: v.pipe(requiredText(2), v.toUpperCase()) };

/** Left out for any doctor. */
const doctorId = v.optional(id);

/** The viewer's IANA zone, which months and the client's mail follow. An unknown one counts as the business's. */
const timeZone = optionalText(100);

const wireNames = { doctorId: 'hcpUserDetailId', start: 'scheduleDateTimeInUTC' };
const patientId = { personId: 'clientDetailId' };
const consultationId = { consultationId: 'userServiceConsultRequestId' };

/** The doctors who are licensed in that state, each with their next free time. There may be none. */
export const listDoctors = defineCall({
  name: 'GetHCPListForServiceConsult',
  access: 'public',
  input: v.object(where),
  output: record(
    { doctors: v.array(record({ ...providerEntries, nextStart: v.nullable(instant) }, providerWireNames)) },
    { doctors: 'entities' },
  ),
});

/** A dependent whom an `offer` is for. The other kinds know their patient. */
const personId = v.optional(id);

/**
 * Lists a month of free starts, in the viewer's zone. For a signed-in client, it leaves out the times at which the
 * patient has a visit or another call.
 */
export const listConsultationTimes = defineCall({
  name: 'GetPatientSpecificHCPTimeSlots',
  access: 'public',
  input: record(
    { ...where, doctorId, month, timeZone, personId },
    { doctorId: wireNames.doctorId, ...patientId },
  ),
  output: monthOfTimes,
});

/** Left out, the consultation is a review. */
const start = v.optional(instant);

/** Reserves a call's time for ten minutes, in place of the client's earlier reservation. `releaseTime` frees it. */
export const reserveConsultation = defineCall({
  name: 'SavePreConsult',
  access: 'client',
  input: record({ ...where, doctorId, start: instant }, wireNames),
  output: v.object({
    reservation: v.object({ id: v.string(), providerName: v.string(), secondsLeft: v.number() }),
  }),
});

/**
 * Gives the fee, any hold, the cancellation terms and the forms. A code that cannot be applied is left out and
 * reported; `bookConsultation` would refuse it.
 */
export const priceConsultation = defineCall({
  name: 'GetConsultationSummaryDetail',
  access: 'client',
  input: record({ about, start, personId, codes: typedCodes }, { start: wireNames.start, ...patientId }),
  output: record(
    {
      /** Paid at booking, with `discount` taken off already. Zero for a reschedule or a rebooking. */
      fee: cents,
      discount: cents,
      /** How much of the fee a gift card pays, and what is left. */
      giftCard: cents,
      due: cents,
      codes: judgedCodes,
      /** Why the patient could not have this time, as an error code. */
      problem: v.nullable(v.string()),
      /** For a program: the rest of its first order, authorized now and charged only when the client orders. */
      hold: cents,
      /** `desk`: the business takes no cards, and records the fee as owed. `none`: nothing is due. */
      paysBy: v.picklist(['card', 'desk', 'none']),
      /** Null for a review, which is free to cancel until it is answered, and for a program, whose fee stays. */
      cancellation: v.nullable(cancellationTerms),
      /** `bookConsultation` refuses while any is `toSign` (`consultation.formsFirst`) or `notEligible`. */
      forms: v.array(neededForm),
      dependent,
    },
    { fee: 'totalConsultationAmount' },
  ),
});

export type ConsultationQuote = OutputOf<typeof priceConsultation>;

/**
 * Books and pays; for a program, this is its checkout. It shares `createBooking`'s refusals for time, card and total.
 * While it is `confirming`, ask again.
 */
export const bookConsultation = defineCall({
  name: 'SaveServiceConsult',
  access: 'client',
  idempotent: true,
  input: record(
    {
      ...where,
      doctorId,
      start,
      timeZone,
      personId,
      /** For the doctor. */
      note: optionalText(2000),
      codes: typedCodes,
      expectedFee: amount,
      /** Needed with a gift card. */
      expectedDue: v.optional(amount),
      expectedHold: v.optional(amount, 0),
      /** Needed when it is paid by card. */
      cardId: v.optional(id),
      language,
    },
    { ...wireNames, ...patientId, cardId: 'userPaymentProfileId' },
  ),
  output: consultation,
});

/** Reschedules or rebooks, at no charge. If the new time fails, nothing changes. */
export const moveConsultation = defineCall({
  name: 'UpdateServiceConsult',
  access: 'client',
  input: record(
    { consultationId: id, state: where.state, doctorId, start, timeZone },
    { ...wireNames, ...consultationId },
  ),
  output: consultation,
});

/** Cancels, unless `feeToCancel` is no longer what the client saw (`booking.feeChanged`). */
export const cancelConsultation = defineCall({
  name: 'CancelServiceConsult',
  access: 'client',
  input: record({ consultationId: id, expectedFee: amount }, consultationId),
  output: consultation,
});

/** Pages the client's consultations: those to come, soonest first, then the rest, latest first. */
export const listConsultations = defineCall({
  name: 'GetConsultationList',
  access: 'client',
  input: record(
    { page: v.optional(wholeNumber(1, 100_000), 1), pageSize: v.optional(wholeNumber(1, 100), 50) },
    { pageSize: 'itemsPerPage' },
  ),
  output: record(
    { consultations: v.array(consultationSummary), total: v.number(), pageSize: v.number() },
    { consultations: 'entities' },
  ),
});

/** Returns one, and what can be done to it now. One that was confirming and then declined answers with the decline. */
export const getConsultation = defineCall({
  name: 'GetServiceConsultDetail',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: consultation,
});

/** Downloads a consultation's receipt as a PDF. A program's consultation is on the program's receipt. */
export const getConsultationReceipt = defineCall({
  name: 'GetServiceConsultReceipt',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: file,
});

/** Downloads a video call's `.ics` file. */
export const getConsultationCalendarFile = defineCall({
  name: 'GetServiceConsultCalendarFile',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: file,
});
