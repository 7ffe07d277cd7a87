import * as v from 'valibot';
import { defineCall } from './call';
import { judgedCodes, typedCodes } from './codes';
import { file } from './file';
import { exclusionNotice } from './form-records';
import { amount, calendarDate, id, language, requiredText, typedAddress, wholeNumber } from './inputs';
import { orderBill, program, programSummary } from './program-shapes';
import { cents } from './shapes';
import { instant, record } from './wire';

// `listVirtualServices` has the programs on offer. A client goes from one's details through `checkProgram`
// and its pre-assessment (`submitForm`, whose screening is the pass or the fail) to `startProgram`.
// From there the program's own page leads. Each change answers with the program as it then stands, and one
// that is not among its `actions` is refused with the reason.
//
// `bookConsultation` is the checkout, with `about: { kind: 'program', id }`. `rebookConsultation` and
// `joinConsultation` are done on the program's `consultation`.
//
// Mail links to `/widget-business/{code}/my-Appointments/psf-booking-detail/{id}`.

const wireNames = { programId: 'userBookingId' };

const step = <const Name extends string, const Entries extends v.ObjectEntries>(
  name: Name,
  entries: Entries,
) =>
  defineCall({
    name,
    access: 'client',
    input: record({ programId: id, ...entries }, wireNames as object),
    output: program,
  });

/** What stops this client from starting a program. Ask before the pre-assessment, and name the reference. */
export const checkProgram = defineCall({
  name: 'CheckPSServiceAlreadyHasConsultationBooked',
  method: 'GET',
  access: 'client',
  input: v.object({ offerId: id }),
  output: v.object({
    /** Set if a screening rules its treatment out. `startProgram` refuses with `program.notEligible`. */
    exclusion: v.nullable(exclusionNotice),
    obstacle: v.nullable(
      v.object({
        /** They have this one already, or another that awaits its consultation. `startProgram` refuses with it. */
        reason: v.picklist(['program.alreadyBooked', 'program.consultationPending']),
        programId: v.string(),
        reference: v.string(),
      }),
    ),
  }),
});

/**
 * Starts one, from a pre-assessment that passed. Costs nothing. `recordId` is the pre-assessment's, made within the
 * last day: a failed one gets `program.notEligible`. A repeat with the same record answers with the same program.
 */
export const startProgram = defineCall({
  name: 'DummyPatientSpecificServiceFlowCreateBooking',
  access: 'client',
  input: record({ offerId: id, recordId: id, language }, { offerId: 'serviceId' }),
  output: program,
});

/** Pages the client's programs, newest first. */
export const listPrograms = defineCall({
  name: 'GetPatientSpecificBookingList',
  access: 'client',
  input: record(
    { page: v.optional(wholeNumber(1, 100_000), 1), pageSize: v.optional(wholeNumber(1, 100), 50) },
    { pageSize: 'itemsPerPage' },
  ),
  output: record(
    { programs: v.array(programSummary), total: v.number(), pageSize: v.number() },
    { programs: 'entities' },
  ),
});

/** Returns a program. */
export const getProgram = defineCall({
  name: 'GetPatientSpecificBookingDetails',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: program,
});

/** A PDF of the consultation fee and each order, and of what was paid. */
export const getProgramReceipt = defineCall({
  name: 'GetPatientSpecificBookingReceipt',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: file,
});

/** `preAssess` and `reassess`: hands in a new record of `next.formId`, whatever its screening says. */
export const submitAssessment = step('SavePSFAssessment', { recordId: id });

/** `bookLab`: one of `labPlaces`, on a day from `today` to 90 days on. Until the test starts, it can be booked anew. */
export const bookLab = step('BookLabTest', { placeId: id, date: calendarDate('field.invalid') });

/** The next order with these codes. One that cannot be applied is left out and reported; ordering would refuse it. */
export const priceProgramOrder = defineCall({
  name: 'GetPSFMedicationSummary',
  access: 'client',
  input: record({ programId: id, codes: typedCodes }, wireNames),
  output: v.object({ bill: orderBill, due: cents, codes: judgedCodes }),
});

/**
 * `order`, `reorder` and `mendPayment`: charges `nextOrder.total`. A decline is a refusal, and orders nothing. While
 * the next step is `awaitPayment`, ask again.
 */
export const orderMedication = defineCall({
  ...step('SavePSFMedication', {
    expectedTotal: amount,
    /** With codes, the total and the sum due are those of `priceProgramOrder`. */
    codes: typedCodes,
    expectedDue: v.optional(amount),
    /** Needed when it is shipped, in the state of the consultation (`program.otherState`). Left out, the last is used. */
    address: v.optional(typedAddress),
    /** Left out, the program's card is used. */
    cardId: v.optional(id),
  }),
  idempotent: true,
});

/** `confirmDelivery`: it arrived today. */
export const confirmDelivery = step('PatientSpecificMedicationMarkAsDelivered', {});

/** `bookSession`: a visit that is paid for already. `listTimes` gives the times, up to the approval's last day. */
export const bookSession = defineCall({
  ...step('BookPSFSession', { facilityId: id, providerId: v.optional(id), start: instant }),
  idempotent: true,
});

/** `checkIn` and `requestUpgrade`: the client's words go to the doctor. */
export const askDoctor = step('SavePSFCheckin', {
  kind: v.picklist(['checkIn', 'upgrade']),
  note: requiredText(2000),
});

/** `enableAutoRenewal`. `consent` is the sentence that the client agreed to, as shown, and is kept. */
export const enableAutoRenewal = step('EnableAutoRenewSelfMedication', {
  expectedAmount: amount,
  consent: requiredText(2000),
});

/** `disableAutoRenewal`. It cannot be undone, so ask first. */
export const disableAutoRenewal = step('CancelAutoRenewSelfMedication', {});

/** `changeCard`: the saved card for later orders. It charges nothing. */
export const changeProgramCard = step('UpdatePSFPaymentProfile', { cardId: id });

/** `cancel`: also cancels its consultation, its renewals and its sessions to come. */
export const cancelProgram = step('CancelPSFBooking', {});
