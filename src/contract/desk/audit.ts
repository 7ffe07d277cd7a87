import * as v from 'valibot';
import { defineCall } from '../call';
import { id, wholeNumber } from '../inputs';
import { cents } from '../shapes';
import { instant } from '../wire';

const auditActions = [
  'signedIn',
  'viewedDay',
  'searched',
  'viewedBooking',
  'viewedClient',
  'viewedChart',
  'viewedForm',
  'viewedDocument',
  'booked',
  'started',
  'completed',
  'markedNoShow',
  'undidNoShow',
  'waivedFee',
  'moved',
  'cancelled',
  'markedPaid',
  'refunded',
  'recordedDifference',
  'closedDifference',
  'signedForm',
  'liftedExclusion',
  'allowedDose',
  'addedClient',
  'importedFile',
  'correctedBirthDate',
  'changedClientStatus',
  'cancelledMembership',
  'pausedMembership',
  'resumedMembership',
  'changedSettings',
  'changedHours',
  'resetCalendarFeed',
  'issuedGiftCard',
  'voidedGiftCard',
  'viewedItems',
  'dismissedItem',
  'retriedJob',
  'viewedQueue',
  'viewedConsultation',
  'viewedProgram',
  'answeredAttendance',
  'joinedCall',
  'endedCall',
  'decided',
  'markedIncomplete',
  'calledDoctor',
  'startedProgram',
  'recordedLab',
  'recordedPharmacy',
  'answeredReview',
  'paidPayout',
  'declinedPayout',
  'checkedIdentity',
  'viewedSupport',
  'closedSupport',
  'hidReview',
  'showedReview',
] as const;

export type AuditAction = (typeof auditActions)[number];

const named = v.object({ id: v.string(), name: v.string() });

/** What staff read and did in this business, newest first. The same read within ten minutes is one entry. */
export const listAuditEntries = defineCall({
  name: 'DeskGetAuditLog',
  method: 'POST',
  access: 'audit.read',
  input: v.object({
    staffId: v.optional(id),
    clientId: v.optional(id),
    page: v.optional(wholeNumber(1, 100_000), 1),
  }),
  output: v.object({
    entries: v.array(
      v.object({
        id: v.string(),
        at: instant,
        action: v.picklist(auditActions),
        staff: named,
        /** The IP address that they worked from. */
        address: v.string(),
        client: v.nullable(named),
        booking: v.nullable(v.object({ id: v.string(), reference: v.string() })),
        /** What else it was about: a date, a reference, or the id of a record, document, provider or item. May be empty. */
        subject: v.string(),
        amount: v.nullable(cents),
      }),
    ),
    total: v.number(),
    pageSize: v.number(),
  }),
});
