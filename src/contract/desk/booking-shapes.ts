import * as v from 'valibot';
import { billing, summaryEntries, summaryWireNames, visitConsultation } from '../bookings';
import { optionalText } from '../inputs';
import { address, cents, localizedText } from '../shapes';
import { instant, record } from '../wire';
import { visitNote } from './client-notes';
import { deskPayment, refundLimitsShape } from './sales';

export const contact = v.object({ id: v.string(), name: v.string(), email: v.string(), phone: v.string() });

/** A clinician's reason for booking in spite of `dose.tooClose`. It needs `records.read`. */
export const doseReason = optionalText(500);

/**
 * Lets staff take a time that is not listed: any minute from today on, within the `workingHours` or at `anyTime`. A
 * refusal then says why: `time.taken`, or one of `desk.outsideHours`, `providerAway`, `noRoom`, `licenseLapsed`,
 * `pastApproval` and `timePassed`.
 */
export const leeway = v.optional(v.picklist(['workingHours', 'anyTime']));

const listedEntries = {
  ...summaryEntries,
  client: contact,
  /** What staff have written of the client, and of any guest who is a client too. */
  clientNotes: v.array(visitNote),
  people: v.number(),
  total: cents,
  /** What can be taken at the desk now: the bill of a visit that is paid there, or a sum that a card declined. */
  owed: cents,
  /** The card was declined, and the client has been asked for another. */
  needsCard: v.boolean(),
  /** It was not declined outright: the bank wants the client's approval. */
  awaitsApproval: v.boolean(),
  hasArrived: v.boolean(),
  /** The client of a call-out has been told that their provider has set off. */
  isOnTheWay: v.boolean(),
};

/** A booking in a list. */
export const listedBooking = record(
  {
    ...listedEntries,
    /** How many forms are not done. Always 0 once the visit is over or called off. */
    formsWaiting: v.number(),
    /** Who comes, which for a dependent or a guest is not the client. */
    patients: v.array(v.string()),
    needsClinician: v.boolean(),
  },
  summaryWireNames,
);

export type ListedBooking = v.InferOutput<typeof listedBooking>;

const bookingActions = [
  'start',
  'complete',
  'noShow',
  'undoNoShow',
  'waiveFee',
  'move',
  'cancel',
  'markPaid',
  'refund',
  'callDoctor',
] as const;

export type BookingAction = (typeof bookingActions)[number];

export const deskBooking = record(
  {
    ...listedEntries,
    address,
    note: v.string(),
    createdAt: instant,
    attendees: v.array(
      v.object({
        id: v.string(),
        name: v.string(),
        serviceIds: v.array(v.string()),
        /** All that reception learns of forms. */
        forms: v.array(v.object({ formId: v.string(), title: localizedText, done: v.boolean() })),
      }),
    ),
    /** As the client sees it. Its `feeToCancel` and `canReschedule` are the client's, and do not bind staff. */
    billing,
    /** Every request to move money, oldest first. */
    payments: v.array(deskPayment),
    /** What this member of staff can do to it now. Show a button for these and no others. */
    actions: v.array(v.picklist(bookingActions)),
    /** What `cancelAtDesk` would charge now with `withFee`. At 0 there is no choice to offer. */
    cancellationFee: cents,
    /** What cancelling with no fee, or waiving a no-show's, would give back. */
    ifWaived: billing.entries.ifCancelled,
    noShowFee: cents,
    /** Set for a program's session. */
    programId: v.optional(v.string()),
    /** The range of a refund. `waiting` has been asked for, and goes to the card once the payment settles. */
    refund: refundLimitsShape,
    /** A form's answers stop the visit from being started or completed. */
    needsClinician: v.boolean(),
    /** Forms wait for a client who has no address of their own, and so cannot log in to sign them. */
    cannotSign: v.boolean(),
    doses: v.object({
      /** Doses already given that stop the visit from being started or completed, until `allowDose`. */
      tooClose: v.array(
        v.object({ name: v.string(), service: localizedText, date: v.string(), minDaysApart: v.number() }),
      ),
      /** Who allowed a shorter gap. The reason is empty for those who are not clinicians. */
      overrides: v.array(v.object({ name: v.string(), at: instant, reason: v.string() })),
    }),
    /** Whether `getChart` will answer this member of staff. */
    isClinician: v.boolean(),
    consultation: visitConsultation,
  },
  summaryWireNames,
);

export type DeskBooking = v.InferOutput<typeof deskBooking>;
