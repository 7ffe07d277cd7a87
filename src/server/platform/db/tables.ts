import type { Generated } from 'kysely';
import type { ErrorCode } from '../../../contract/error-codes';
import type { Address } from '../../../contract/shapes';
import type { Shift } from '../../../domain/availability/hours';
import type { Part } from '../../../domain/availability/resources';
import type { BookingStatus } from '../../../domain/booking-status';
import type { CancellationPolicy } from '../../../domain/cancellation';
import type { Business, BusinessFile, Plan } from '../../../domain/catalog/business-file';
import type { Language, LocalizedText } from '../../../domain/language';
import type { Bill } from '../../../domain/pricing/bill';
import type { Order } from '../../../domain/pricing/order';
import type { Timing, VisitKind } from '../../../domain/visit';
import type { Mail } from '../adapters/mail/mailer';
import type { Asset } from '../catalog/pictures';
import type { Json } from '../json';
import type { Sealed } from '../sealer';
import type { AccountTables } from './account-tables';
import type { CommissionTables } from './commission-tables';
import type { DeskTables } from './desk-tables';
import type { FormTables } from './form-tables';
import type { GatewayCheckTables } from './gateway-check-tables';
import type { HostedSignInTables } from './hosted-sign-in-tables';
import type { MessageTables } from './message-tables';
import type { ReportTables } from './report-tables';
import type { SaleTables } from './sale-tables';
import type { TreatmentTables } from './treatment-tables';
import type { VirtualTables } from './virtual-tables';
import type { WaitlistRow } from './waitlist-tables';

// Instants are milliseconds since 1970, and money is in cents. Columns are in snake case in SQL.

/** What staff have written of a client, which the client never sees. */
export interface ClientNoteRow {
  id: string;
  businessId: string;
  clientId: string;
  kind: 'note' | 'allergy';
  text: Sealed<string>;
  /** Null for one that was imported. */
  staffId: string | null;
  createdAt: number;
}

export interface ClientRow {
  id: string;
  /** Unique, and a placeholder for somebody who has none of their own. */
  email: string;
  /** Another client's address, at which somebody with a placeholder gets their mail. */
  sharedEmail: string | null;
  firstName: string;
  lastName: string;
  phone: string;
  language: Language;
  referralCode: string;
}

export interface VisitLine extends Timing {
  id: string;
  name: LocalizedText;
  quantity: number;
  addOn: boolean;
}

/** A visit as it was booked, which later changes to the business file leave alone. */
export interface BookedVisit {
  kind: VisitKind;
  timeZone: string;
  currency: string;
  lines: VisitLine[];
  people: number;
  providerName: string;
  facility: { id: string; name: string } | null;
  zip: string;
  /** Its services that need a consultation. */
  toClear?: string[];
  /** The last calendar date that a doctor's approval allows it on. */
  lastDay?: string;
  /** The client asked for no provider in particular. */
  isAnyProvider?: boolean;
  /** It was booked in another system, so its client got no confirmation from this one. */
  isImported?: boolean;
  /** Set for a program's session. */
  programId?: string;
}

/** Whose balance each benefit of an order comes out of. */
export interface Sources {
  promo?: string;
  giftCard?: string;
  /** In place of `giftCard`, once the desk has changed the bill. */
  giftCards?: string[];
  referrer?: string;
  membershipCycle?: string;
  rewardPeriod?: string;
}

/** What a client has agreed to pay, which staff cannot raise by changing the bill. */
export interface Agreed {
  /** The most that cards may pay for the visit, with the deposit. */
  onCard: number;
  /** The part of the deposit that a card paid. */
  deposit: number;
  /** The total less the tip, of which a late fee is a share. */
  price: number;
}

/** What a move changes. */
export type Placing = Pick<
  BookingRow,
  | 'providerId'
  | 'startsAt'
  | 'endsAt'
  | 'localDate'
  | 'movedByClinic'
  | 'isAttending'
  | 'arrivedAt'
  | 'setOffAt'
>;

export interface BookingRow {
  id: string;
  reference: string;
  businessId: string;
  clientId: string;
  idempotencyKey: string;
  /** A declined booking is kept only so that a repeat of its request gets the same answer. */
  status: BookingStatus | 'declined';
  declineCode: ErrorCode | null;
  providerId: string;
  startsAt: number;
  endsAt: number;
  localDate: string;
  /** Counts the changes that a calendar must follow. */
  sequence: number;
  /** The client did not choose its time, and so may cancel it free. */
  movedByClinic: 0 | 1;
  /** The client has said that they will come at this time. */
  isAttending: 0 | 1;
  arrivedAt: number | null;
  /** When the provider of a call-out said that they were on their way. */
  setOffAt: number | null;
  /** A move that can still be undone: the visit as everybody else knows it, and when they will be told. */
  untoldMove: Json<{ before: Placing; tellAt: number }> | null;
  /** Shared by the visits of one series. It is the id of the one that was first repeated. */
  seriesId: string | null;
  /** The request that last moved or cancelled it along with others. */
  seriesRequest: string | null;
  /** Its confirmation waits to go out with those of the visits booked beside it. */
  awaitsSeries: 0 | 1;
  language: Language;
  searchText: string;
  partyText: string;
  visit: Json<BookedVisit>;
  confidential: Sealed<{ address: Address; placeId: string; note: string }>;
  pricing: Json<{ order: Order; sources: Sources }>;
  bill: Json<Bill>;
  policy: Json<CancellationPolicy>;
  method: 'card' | 'atVisit' | 'hosted' | 'none';
  cardId: string | null;
  authorizeAt: number | null;
  needsCard: 0 | 1;
  /** What the business should end up with, apart from a gift card: nothing until the visit is over. */
  collectible: number;
  fee: number;
  /** Null while the bill is as the client made it. */
  agreed: Json<Agreed> | null;
  /** The token of the latest link to pay. */
  payLink: Sealed<string> | null;
  payLinkUntil: number | null;
  /** Its receipt is to be mailed once all is paid. */
  owesReceipt: 0 | 1;
  /** It was cancelled past the cutoff, and not excused. There may have been no fee. */
  cancelledLate: 0 | 1;
  hostedCheckout: Json<{ id: string; url: string; returnUrl: string }> | null;
  affiliateId: string | null;
  confirmedAt: number | null;
  createdAt: number;
}

export interface AttendeeRow {
  bookingId: string;
  personId: string;
  position: number;
  name: string;
  /** Whoever signs in with this address sees the booking as a guest. */
  guestEmail: string | null;
  serviceIds: Json<string[]>;
}

export interface CalendarEntryRow {
  id: string;
  /** `outside` is a busy time from the provider's own calendar. */
  kind: 'reservation' | 'visit' | 'consultation' | 'timeOff' | 'outside';
  providerId: string;
  startsAt: number;
  endsAt: number;
  /** `business/facility`. */
  facility: string | null;
  /** Where the provider will be. Time off is nowhere, and needs no travel. */
  zip: string | null;
  people: number;
  /** Its services in order, from which follow the rooms and devices that it holds. */
  parts: Json<Part[]> | null;
  /** Set for a reservation. */
  clientId: string | null;
  expiresAt: number | null;
  /** Set for a visit. */
  bookingId: string | null;
  consultationId: string | null;
  /** Set, in place of `clientId`, for a reservation that the waitlist has made. */
  waitlistId: string | null;
}

export interface MembershipRow {
  id: string;
  businessId: string;
  clientId: string;
  idempotencyKey: string;
  plan: Json<Plan>;
  status: 'confirming' | 'active' | 'ending' | 'pastDue' | 'replaced' | 'declined';
  declineCode: ErrorCode | null;
  cardId: string;
  language: Language;
  /** A digest of the address that it was joined from, for the shop's limits. */
  network: string | null;
  startedAt: number;
  /** Cycles end whole months after this: the day of joining, or of a payment that came late. */
  countedFrom: number;
  /** Counts from 1, once the first is paid for. */
  cycle: number;
  cycleEnd: number;
  /** What the next cycle buys in place of `plan`, at the price that the member agreed to. */
  nextPlan: Json<Plan> | null;
  /** Oldest first. `until` is when the payment for the plan that followed was sent. */
  earlierPlans: Json<{ plan: Plan; lastCycle: number; until: number }[]>;
  /** Set while staff have the billing paused. */
  pausedAt: number | null;
  /** When the renewal was first declined. Retries count from it. */
  declinedAt: number | null;
  retryAt: number | null;
}

export interface Tables
  extends AccountTables,
    CommissionTables,
    GatewayCheckTables,
    HostedSignInTables,
    MessageTables,
    FormTables,
    ReportTables,
    SaleTables,
    DeskTables,
    TreatmentTables,
    VirtualTables {
  migrations: { name: string };
  catalogs: {
    revision: number;
    document: Json<BusinessFile>;
    appliedAt: number;
    /** Who saved it at the desk. Null for a command. */
    staffId: string | null;
    /** A business file has it. A later file must not undo the others unasked. */
    isFromFile: 0 | 1;
    /** What it changed, with list items by their keys. Null for one that 0.1.0 stored. */
    paths: Sealed<string[][]> | null;
  };
  /** Keys and addresses that were entered at the desk. A row never changes, so that older revisions keep theirs. */
  secrets: { name: string; businessId: string; purpose: string; value: Sealed<string> };
  clientNotes: ClientNoteRow;
  assets: Asset;
  /** Unsaved settings that an admin is looking at. */
  previews: { tokenHash: string; business: Sealed<Business>; expiresAt: number };
  jobs: {
    id: string;
    kind: string;
    /** Jobs that wait on the same outside service share one. */
    lane?: string;
    businessId: string;
    payload: Sealed<unknown>;
    runAt: number;
    tries: number;
    lastError: string | null;
    failingSince: number | null;
  };
  outbox: { id: string; mail: Sealed<Mail>; sentAt: number };
  rateLimits: { key: string; count: number; resetsAt: number };
  clients: ClientRow & {
    searchText: Generated<string>;
    /** The row of a merged or erased client stays, since the audit log and the books name it. */
    mergedInto: string | null;
    erasedAt: number | null;
  };
  people: {
    id: string;
    clientId: string;
    relation: 'dependent' | 'invited';
    firstName: string;
    lastName: string;
    email: string | null;
    birthDate: Sealed<string> | null;
    removedAt: number | null;
  };
  bookings: BookingRow;
  attendees: AttendeeRow;
  /** A discount that staff gave, or a client's leave to charge a card. Given through a link, it has no staff. */
  billApprovals: {
    id: string;
    bookingId: string;
    kind: 'discount' | 'saySo';
    amount: number;
    staffId: string | null;
    reason: Sealed<string> | null;
    at: number;
  };
  /** The note of a booking in the making. */
  noteDrafts: { clientId: string; businessId: string; note: Sealed<string>; savedAt: number };
  calendarEntries: CalendarEntryRow & { note: Generated<string> };
  /** `place` is `business/facility` or `business/callOuts`. */
  datedHours: { providerId: string; place: string; date: string; shifts: Json<Shift[]> };
  waitlistEntries: WaitlistRow;
  requestKeys: { key: string; inputDigest: string; createdAt: number };
  memberships: MembershipRow;
  rewardMembers: { businessId: string; clientId: string; joinedAt: number };
}
