import * as v from 'valibot';
import { everyReviewOutcome } from '../../domain/programs/vocabulary';
import { defineCall } from '../call';
import { consultationSummaryEntries } from '../consultation-shapes';
import { amount, calendarDate, id, optionalText, wholeNumber } from '../inputs';
import { programEntries, programSummaryEntries } from '../program-shapes';
import { contact } from './booking-shapes';

// Each change answers with the program as it then stands. Mail links to `/desk/programs/{id}?business={code}`.
// A program is approved or denied on its consultation. For its assessments, forms and documents, the calls of
// `charts.ts` take a program's id as their `bookingId`.

const actions = ['recordLab', 'recordPharmacy', 'answerReview', 'markPaid', 'cancel'] as const;

export type DeskProgramAction = (typeof actions)[number];

const listedEntries = {
  ...programSummaryEntries,
  client: contact,
  /** What this member of staff can do to it now. Show a button for these and no others. */
  actions: v.array(v.picklist(actions)),
};

const listedProgram = v.object(listedEntries);

export type ListedProgram = v.InferOutput<typeof listedProgram>;

const labSteps = ['inProgress', 'completed', 'reported'] as const;
const pharmacySteps = ['partial', 'ordered', 'delivered'] as const;

const deskProgram = v.object({
  ...programEntries,
  ...listedEntries,
  consultation: v.nullable(v.object(consultationSummaryEntries)),
  /** The business's. */
  timeZone: v.string(),
  /** Whether this member of staff sees doses, results and notes, and `getChart` answers them. */
  isClinician: v.boolean(),
  /** What `recordLab` and `recordPharmacy` will take now. */
  labSteps: v.array(v.picklist(labSteps)),
  pharmacySteps: v.array(v.picklist(pharmacySteps)),
  /** Set with the action `answerReview`: which of `reviews` waits, its possible answers, and what the form starts from. */
  review: v.nullable(
    v.object({
      id: v.string(),
      outcomes: v.array(v.picklist(everyReviewOutcome)),
      doses: v.array(v.string()),
      validUntil: v.string(),
    }),
  ),
});

export type DeskProgram = v.InferOutput<typeof deskProgram>;

/** Pages programs, newest first. */
export const listDeskPrograms = defineCall({
  name: 'DeskGetPrograms',
  access: 'schedule.read',
  input: v.object({
    /** `waiting` has those on which this member of staff can do something other than cancel. */
    show: v.optional(v.picklist(['waiting', 'open', 'all']), 'open'),
    clientId: v.optional(id),
    page: v.optional(wholeNumber(1, 100_000), 1),
  }),
  output: v.object({ programs: v.array(listedProgram), total: v.number(), pageSize: v.number() }),
});

/** Returns a program, with clinical details for its doctor only. */
export const getDeskProgram = defineCall({
  name: 'DeskGetProgram',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: deskProgram,
});

/**
 * Starts one of the programs in `listVirtualServices`, and mails the client, who goes on from the
 * pre-assessment. Staff first confirm that the client asked for it, and knows that a doctor decides. Refuses
 * as `startProgram`.
 */
export const startProgramForClient = defineCall({
  name: 'DeskStartProgram',
  access: 'bookings.change',
  input: v.object({ clientId: id, offerId: id, confirmed: v.literal(true, 'field.required') }),
  output: deskProgram,
});

const programId = id;

/** Moves the test forward, by one step or more. `reported` needs the `result`, which the client also sees. */
export const recordLab = defineCall({
  name: 'DeskRecordLab',
  access: 'visits.run',
  input: v.object({ programId, status: v.picklist(labSteps), result: optionalText(4000) }),
  output: deskProgram,
});

/** Moves the latest order forward. `delivered` stands in for the client's own confirmation. */
export const recordPharmacy = defineCall({
  name: 'DeskRecordPharmacy',
  access: 'visits.run',
  input: v.object({ programId, status: v.picklist(pharmacySteps), tracking: optionalText(200) }),
  output: deskProgram,
});

/** Answers a check-in, an upgrade request or a re-assessment, once. */
export const answerReview = defineCall({
  name: 'DeskAnswerReview',
  access: 'consultations.give',
  input: v.object({
    programId,
    reviewId: id,
    outcome: v.picklist(everyReviewOutcome),
    /** For the client. */
    message: optionalText(2000),
    /** Needed for `newDose`. */
    dose: optionalText(200),
    /** Needed for a re-assessment's `sameDose` and `newDose`. */
    validUntil: v.optional(calendarDate('field.invalid')),
  }),
  output: deskProgram,
});

/** With no card, records that `account.owed` was taken at the desk, or `account.refundDue` handed back. */
export const markProgramPaid = defineCall({
  name: 'DeskMarkProgramPaid',
  access: 'visits.run',
  input: v.object({ programId, amount }),
  output: deskProgram,
});

/**
 * Cancels. With `refundFee`, for when the clinic is at fault, the consultation fee goes back, unless there
 * has been an order.
 */
export const cancelProgramAtDesk = defineCall({
  name: 'DeskCancelProgram',
  access: 'bookings.change',
  input: v.object({ programId, refundFee: v.boolean() }),
  output: deskProgram,
});
