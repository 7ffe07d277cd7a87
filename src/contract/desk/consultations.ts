import * as v from 'valibot';
import { decisionOutcomes } from '../../domain/consultation';
import { defineCall } from '../call';
import { consultationEntries, consultationSummaryEntries, decision } from '../consultation-shapes';
import { amount, calendarDate, id, optionalText, wholeNumber } from '../inputs';
import { attendance } from '../rsvp';
import { localizedText } from '../shapes';
import { exchangeSignals, joinVideo } from '../video';
import { contact } from './booking-shapes';

// Each change answers with the consultation as it then stands. Mail links to
// `/desk/consultations/{id}?business={code}`. For its forms, answers and documents, the calls of `charts.ts`
// take a consultation's id as their `bookingId`. Its labs are on its program.

const actions = [
  /** `answerAtDesk`, with yes and no. */
  'accept',
  'decline',
  /** `joinAsDoctor`. */
  'join',
  'decide',
  'markIncomplete',
  'markPaid',
  'cancel',
] as const;

export type ConsultationAction = (typeof actions)[number];

const listedEntries = {
  ...consultationSummaryEntries,
  client: contact,
  /** The client is in the video room now. */
  isClientWaiting: v.boolean(),
  /** What this member of staff can do to it now. Show a button for these and no others. */
  actions: v.array(v.picklist(actions)),
};

const listedConsultation = v.object(listedEntries);

export type ListedConsultation = v.InferOutput<typeof listedConsultation>;

const deskConsultation = v.object({
  ...consultationEntries,
  ...listedEntries,
  /** The business's. */
  timeZone: v.string(),
  /** Null for all but its doctor, who is also the only one whom `getChart` answers. */
  clinical: v.nullable(
    v.object({
      note: v.string(),
      decision: v.nullable(decision),
      /** The services that need a consultation. Those that are `asked` are what an approval is for; the rest may be added. */
      services: v.array(v.object({ id: v.string(), name: localizedText, asked: v.boolean() })),
      /** What the decision's form starts from. */
      validUntil: v.string(),
      /** Set for a program, whose approval needs a dose and sessions. `doses` are suggestions. */
      prescribing: v.nullable(
        v.object({ doses: v.array(v.string()), sessions: v.number(), mostSessions: v.number() }),
      ),
    }),
  ),
});

export type DeskConsultation = v.InferOutput<typeof deskConsultation>;

/** Pages the queue of consultations. A doctor who has no other role sees only their own. */
export const listDeskConsultations = defineCall({
  name: 'DeskGetConsultations',
  access: 'schedule.read',
  input: v.object({
    /** `open` is all that is not completed or cancelled, soonest first. `all` is latest first. */
    show: v.optional(v.picklist(['open', 'all']), 'open'),
    clientId: v.optional(id),
    page: v.optional(wholeNumber(1, 100_000), 1),
  }),
  output: v.object({ consultations: v.array(listedConsultation), total: v.number(), pageSize: v.number() }),
});

/** Returns a consultation, with clinical details for its doctor only. */
export const getDeskConsultation = defineCall({
  name: 'DeskGetConsultation',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: deskConsultation,
});

const consultationId = id;

/**
 * Says whether its doctor will attend, like `answerRsvp`. After anything but `yes`, the consultation is no longer
 * theirs.
 */
export const answerAtDesk = defineCall({
  name: 'DeskAnswerAttendance',
  access: 'consultations.give',
  input: v.object({ consultationId, answer: v.picklist(['yes', 'no']) }),
  output: v.object({ answer: attendance, consultation: deskConsultation }),
});

/**
 * Approves, approves as a screening, or denies. Completes it, once: a second gets `consultation.decided`. A call
 * needs the two to have met first. Approving confirms its visit, or lets its program be ordered; anything else
 * cancels the visit free, or ends the program.
 */
export const decideConsultation = defineCall({
  name: 'DeskDecideConsultation',
  access: 'consultations.give',
  input: v.object({
    consultationId,
    outcome: v.picklist(decisionOutcomes),
    /** For the client. */
    message: optionalText(2000),
    /** Needed unless it is denied: from today, or from its visit's day, to two years on. */
    validUntil: v.optional(calendarDate('field.invalid')),
    /** Other services allowed, from `clinical.services`. */
    serviceIds: v.optional(v.pipe(v.array(id), v.maxLength(100)), []),
    /** These two are needed to approve a program. */
    dose: optionalText(200),
    sessions: v.optional(wholeNumber(1, 100)),
  }),
  output: deskConsultation,
});

/** Says that it could not be finished, and asks the client to rebook free. */
export const markIncomplete = defineCall({
  name: 'DeskMarkConsultationIncomplete',
  access: 'consultations.give',
  input: v.object({ consultationId }),
  output: deskConsultation,
});

/** Cancels, and gives the fee back. */
export const cancelConsultationAtDesk = defineCall({
  name: 'DeskCancelConsultation',
  access: 'bookings.change',
  input: v.object({ consultationId }),
  output: deskConsultation,
});

/** With no card, records that `account.owed` was taken at the desk, or `account.refundDue` handed back. */
export const markConsultationPaid = defineCall({
  name: 'DeskMarkConsultationPaid',
  access: 'visits.run',
  input: v.object({ consultationId, amount }),
  output: deskConsultation,
});

/**
 * A booking's `callDoctor` action: a free video call with the first doctor who has time in the next half hour,
 * or `consultation.noDoctor`. Both sides are mailed, and can join at once.
 */
export const callDoctor = defineCall({
  name: 'DeskCallDoctor',
  access: 'visits.run',
  input: v.object({ bookingId: id, note: optionalText(2000) }),
  output: deskConsultation,
});

/** Enters the room, like `joinVideo`. Joining also says that they will attend, and gets `time.taken` if they cannot. */
export const joinAsDoctor = defineCall({
  ...joinVideo,
  name: 'DeskJoinVideo',
  access: 'consultations.give',
});

/** Passes signals both ways. */
export const exchangeAsDoctor = defineCall({
  ...exchangeSignals,
  name: 'DeskExchangeVideoSignals',
  access: 'consultations.give',
});

/**
 * Pauses, resumes or ends the call. `end` closes the room for both, and leaves the consultation `pending` its
 * decision. It needs the two to have met.
 */
export const controlRoom = defineCall({
  name: 'DeskControlVideoRoom',
  access: 'consultations.give',
  input: v.object({ consultationId, action: v.picklist(['pause', 'resume', 'end']) }),
  output: deskConsultation,
});
