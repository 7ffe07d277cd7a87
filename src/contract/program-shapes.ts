import * as v from 'valibot';
import { bookingStatuses } from '../domain/booking-status';
import {
  everyReviewOutcome,
  labProgress,
  nextSteps,
  pharmacyProgress,
  programActions,
  programKinds,
  programStages,
  programStatuses,
  reviewKinds,
} from '../domain/programs/vocabulary';
import { account, consultationSummary, neededForm } from './consultation-shapes';
import { address, cents, localizedText } from './shapes';
import { instant, record } from './wire';

/** A program as it is sold. */
export const programOffer = v.object({
  id: v.string(),
  kind: v.picklist(programKinds),
  name: localizedText,
  description: localizedText,
  /** Of each order when it is shipped, and of the whole course in the clinic. */
  price: cents,
  /** Charged first, kept whatever the doctor decides, and taken off the first order. */
  consultationFee: cents,
  /** Added to each order. */
  serviceFee: cents,
  /** The pre-assessment: a form like any other, whose screening passes or fails the client. */
  assessmentFormId: v.string(),
  /** When labs are needed: before or after the consultation. */
  labs: v.nullable(v.picklist(['before', 'after'])),
  /** Null unless it is shipped. A refill is due `refillDays` after a delivery, `refills` times before a re-assessment. */
  shipping: v.nullable(v.object({ deliveryDays: v.number(), refillDays: v.number(), refills: v.number() })),
});

export type ProgramOffer = v.InferOutput<typeof programOffer>;

export const programSummaryEntries = {
  id: v.string(),
  reference: v.string(),
  kind: v.picklist(programKinds),
  name: localizedText,
  status: v.picklist(programStatuses),
  /** For the label of `sessionUpcoming`. */
  sessionNumber: v.nullable(v.number()),
  /** The one thing that the client does or waits for. A task is always among `actions` too. */
  next: v.object({
    step: v.picklist(nextSteps),
    /** The calendar date of the lab test, the expected delivery, the renewal or the refill; or the last to order on. */
    date: v.nullable(v.string()),
    /** The start of the consultation or the session. */
    at: v.nullable(instant),
    /** The form to open, for `preAssess`, `signForms` and `reassess`. */
    formId: v.nullable(v.string()),
    /** For `mendPayment`: the card was not declined, but its bank wants the client to approve the payment. */
    awaitsApproval: v.optional(v.boolean()),
  }),
  createdAt: instant,
};

const programWireNames = { id: 'userBookingId', name: 'serviceName', status: 'bookingStatus' };

export const programSummary = record(programSummaryEntries, programWireNames);

/** `total` is `price − discount − credit + serviceFee`, and `giftCard` pays part of it. The credit is the consultation fee. */
export const orderBill = v.object({
  price: cents,
  discount: v.optional(cents),
  credit: cents,
  serviceFee: cents,
  total: cents,
  giftCard: v.optional(cents),
});

const labPlace = v.object({ id: v.string(), name: v.string(), address });

export const programEntries = {
  ...programSummaryEntries,
  offer: programOffer,
  /** Its stages in order. While it runs, one is `current`. Where it ended early, one is `stopped` and none is to come. */
  timeline: v.array(
    v.object({
      stage: v.picklist(programStages),
      state: v.picklist(['done', 'current', 'upcoming', 'stopped']),
      /** When it was done, where that is known. */
      at: v.nullable(instant),
    }),
  ),
  /** The latest test. */
  lab: v.nullable(
    v.object({
      status: v.picklist([...labProgress, 'expired']),
      place: labPlace,
      /** Calendar dates, like every string here that is named for a day. */
      date: v.string(),
      validUntil: v.nullable(v.string()),
      /** Empty until it is reported, and for staff who are not its clinicians. */
      result: v.string(),
    }),
  ),
  /** As it stands after any re-assessment or upgrade. */
  approval: v.nullable(
    v.object({
      at: instant,
      doctorName: v.string(),
      /** With how often it is taken. Empty for staff who are not its clinicians. */
      dose: v.string(),
      /** Sessions in the clinic, or orders that may be shipped. */
      sessions: v.number(),
      sessionsLeft: v.number(),
      validUntil: v.string(),
    }),
  ),
  /** Those that were paid for, or are being, oldest first. A course in the clinic has one. */
  orders: v.array(
    v.object({
      number: v.number(),
      at: instant,
      isRenewal: v.boolean(),
      dose: v.string(),
      bill: orderBill,
      /** These three are null in the clinic, and `pharmacy` also while the payment has no answer. */
      address: v.nullable(address),
      pharmacy: v.nullable(v.picklist(pharmacyProgress)),
      expectedOn: v.nullable(v.string()),
      /** A carrier and a number, or other words from the pharmacy. */
      tracking: v.string(),
      deliveredOn: v.nullable(v.string()),
    }),
  ),
  /** Each is an ordinary booking, which is moved and cancelled as one. A cancelled one uses no number up. */
  sessions: v.array(
    v.object({
      bookingId: v.string(),
      number: v.number(),
      status: v.picklist(bookingStatuses),
      start: instant,
      timeZone: v.string(),
    }),
  ),
  /** Null where it is not offered: in the clinic, or with no card. Once `disabled`, it stays off. */
  autoRenewal: v.nullable(
    v.object({
      state: v.picklist(['off', 'on', 'disabled']),
      /** What each refill costs. */
      amount: cents,
      nextChargeOn: v.nullable(v.string()),
    }),
  ),
  /** Check-ins, upgrade requests and re-assessments, oldest first. Their texts are empty for staff who are not clinicians. */
  reviews: v.array(
    v.object({
      id: v.string(),
      kind: v.picklist(reviewKinds),
      at: instant,
      note: v.string(),
      /** A re-assessment's form record. */
      recordId: v.nullable(v.string()),
      /** Null while it is with the doctor. */
      outcome: v.nullable(v.picklist(everyReviewOutcome)),
      message: v.string(),
    }),
  ),
  account,
  /** What cancelling would do to the consultation fee. Any hold is released, and orders stay paid. */
  refundIfCancelled: cents,
};

export const program = record(
  {
    ...programEntries,
    /** Show a button for these and no others. `programs.ts` says which call each one makes. */
    actions: v.array(v.picklist(programActions)),
    forms: v.array(neededForm),
    labPlaces: v.array(labPlace),
    consultation: v.nullable(consultationSummary),
    /** The doctor's words on deciding. May be empty. */
    message: v.string(),
    /** What `order`, `reorder` or `mendPayment` would charge. */
    nextOrder: orderBill,
    /** What the pharmacy will be told. `getProgram` gives it while a shipped order can be placed. Empty `allergies` means none. */
    patient: v.optional(
      v.object({
        name: v.string(),
        birthDate: v.nullable(v.string()),
        gender: v.nullable(v.string()),
        allergies: v.nullable(v.string()),
      }),
    ),
    /** What `listTimes` needs for a session. Null unless it is in the clinic. */
    sessionVisit: v.nullable(
      v.object({
        serviceId: v.string(),
        facilities: v.array(v.object({ id: v.string(), name: v.string() })),
      }),
    ),
    /** The calendar date at the clinic. */
    today: v.string(),
  },
  programWireNames,
);

export type ProgramSummary = v.InferOutput<typeof programSummary>;
export type Program = v.InferOutput<typeof program>;

/** A payment that only lacks the client's approval has words of its own. */
export const stepToWord = ({ step, awaitsApproval }: ProgramSummary['next']) =>
  awaitsApproval ? 'approvePayment' : step;
