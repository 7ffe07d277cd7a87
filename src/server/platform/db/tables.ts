import type { Generated } from 'kysely';
import type { ErrorCode } from '../../../contract/error-codes';
import type { Shift } from '../../../domain/availability/hours';
import type { Part } from '../../../domain/availability/resources';
import type { Business, BusinessFile, Plan } from '../../../domain/catalog/business-file';
import type { Language } from '../../../domain/language';
import type { Mail } from '../adapters/mail/mailer';
import type { Asset } from '../catalog/pictures';
import type { Json } from '../json';
import type { Sealed } from '../sealer';
import type { AccountTables } from './account-tables';
import type { BookingTables } from './booking-tables';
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
    BookingTables,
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
  calendarEntries: CalendarEntryRow & { note: Generated<string> };
  /** `place` is `business/facility` or `business/callOuts`. */
  datedHours: { providerId: string; place: string; date: string; shifts: Json<Shift[]> };
  waitlistEntries: WaitlistRow;
  requestKeys: { key: string; inputDigest: string; createdAt: number };
  memberships: MembershipRow;
  rewardMembers: { businessId: string; clientId: string; joinedAt: number };
}
