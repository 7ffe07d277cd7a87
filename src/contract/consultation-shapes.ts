import * as v from 'valibot';
import { consultationModes, consultationStatuses, decisionOutcomes } from '../domain/consultation';
import { formStatuses } from '../domain/forms/standing';
import { providerEntries, providerWireNames } from './availability';
import { benefit, cancellationTerms } from './bill';
import { cents, localizedText } from './shapes';
import { instant, record } from './wire';

/** One of the patient's forms, opened at `/widget/servicePackForms/{formId}`. */
export const neededForm = v.object({
  formId: v.string(),
  title: localizedText,
  status: v.picklist(formStatuses),
});

export type NeededForm = v.InferOutput<typeof neededForm>;

/** Where the money stands. A business with no card gateway has it paid at the desk. */
export const account = v.object({
  card: v.nullable(v.object({ id: v.string(), brand: v.string(), lastFour: v.string() })),
  /** Held on the card now. */
  authorized: cents,
  /** Paid by gift card, less what has gone back to it. */
  giftCard: v.optional(cents),
  paid: cents,
  refunded: cents,
  /** Still to be paid at the desk. */
  owed: cents,
  /** Paid, and still to go back. */
  refundDue: cents,
  /** The part of that which the card's gateway will send by itself. */
  refundWaiting: v.optional(cents),
  /** What has gone back to gift cards, by a refund or on cancelling. */
  giftRefunded: v.optional(cents),
});

export type Account = v.InferOutput<typeof account>;

/** The patient, when that is not the client. */
export const dependent = v.nullable(
  record(
    { id: v.string(), name: v.string(), birthDate: v.nullable(v.string()) },
    { id: 'clientDetailId', birthDate: 'dateOfBirth' },
  ),
);

export const consultationSummaryEntries = {
  id: v.string(),
  reference: v.string(),
  /** `inSession` is called for by staff during a visit. In a route, `service` is 1 and `inSession` is 2. */
  type: v.picklist(['service', 'inSession']),
  mode: v.picklist(consultationModes),
  status: v.picklist(consultationStatuses),
  name: localizedText,
  dependent,
  /** For a review: when it was asked for, and when it is due. Show both in the viewer's zone. */
  start: instant,
  end: instant,
  /** With the status `noDoctor`, this is the one who dropped out. */
  doctor: record(providerEntries, providerWireNames),
  /** The visit or the program that it is for. */
  booking: v.nullable(v.object({ id: v.string(), reference: v.string(), start: instant })),
  program: v.nullable(v.object({ id: v.string(), reference: v.string() })),
  /** When the video room opens. Null unless it is `scheduled`. Ask again then, and `join` is among the actions. */
  joinFrom: v.nullable(instant),
};

const consultationWireNames = {
  id: 'userServiceConsultRequestId',
  type: 'consultType',
  start: 'scheduleDateTimeInUTC',
  doctor: 'hcpDetail',
};

/** A program's consultation has no `cancel`: the program is cancelled instead. */
const actions = v.array(v.picklist(['join', 'reschedule', 'rebook', 'cancel']));

export const consultationSummary = record({ ...consultationSummaryEntries, actions }, consultationWireNames);

export const decision = v.object({
  outcome: v.picklist(decisionOutcomes),
  at: instant,
  /** The doctor's words to the client. May be empty. */
  message: v.string(),
  /** The last calendar date on which `services` can be had with no new consultation. Null when denied. */
  validUntil: v.nullable(v.string()),
  services: v.array(v.object({ id: v.string(), name: localizedText })),
});

export const consultationEntries = {
  ...consultationSummaryEntries,
  /** The two-letter state where the client will be. */
  state: v.string(),
  /** The doctor has said that they will attend. */
  isDoctorConfirmed: v.boolean(),
  /** The doctor is not the one who was booked. */
  wasReassigned: v.boolean(),
  fee: cents,
  /** What a promo took off the fee. */
  discount: v.optional(cents),
  /** What the business kept of the fee, once it is cancelled. */
  cancellationFee: v.optional(cents),
  /** Null for a program's consultation, whose money is the program's, and for one with no fee. */
  account: v.nullable(account),
};

export const consultation = record(
  {
    ...consultationEntries,
    actions,
    note: v.string(),
    decision: v.nullable(decision),
    /** `freeUntil` is also the last moment to reschedule. Null for a review. */
    cancellation: v.nullable(cancellationTerms),
    /** What the business would keep of the fee if it were cancelled now. Null when it cannot be. */
    feeToCancel: v.nullable(cents),
    /** What cancelling now would do with its promo code and its gift card. */
    ifCancelled: v.optional(v.object({ back: v.array(benefit), spent: v.array(benefit) })),
  },
  consultationWireNames,
);

export type ConsultationSummary = v.InferOutput<typeof consultationSummary>;
export type Consultation = v.InferOutput<typeof consultation>;
