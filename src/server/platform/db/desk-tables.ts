import type { AuditAction } from '../../../contract/desk/audit';
import type { FlaggedEvent } from '../../../contract/desk/flagged-event';
import type { Counts, Progress } from '../../../contract/desk/imports';
import type { SetupStep } from '../../../contract/desk/paths';
import type { Answers } from '../../../domain/forms/answers';
import type { StaffRole } from '../../../domain/forms/resolved-form';
import type { Signature } from '../../../domain/forms/signature';
import type { DeskRole } from '../../../domain/permissions';
import type { Json } from '../json';
import type { Sealed } from '../sealer';
import type { IntegrationTables } from './integration-tables';
import type { BalanceMarks } from './report-tables';

/** Apart from the clients' accounts, so that nothing which signs in a client can reach it. */
export interface StaffRow {
  id: string;
  email: string;
  name: string;
  roles: Json<DeskRole[]>;
  /** Null for every business, those added later too. */
  businesses: Json<string[]> | null;
  providerId: string | null;
  /** Null until the invitation is accepted, and once they are removed. */
  passwordHash: string | null;
  /** In base32. Only the demo's staff have none. */
  authenticatorKey: Sealed<string> | null;
  /** The last 30-second step whose code was used. */
  usedStep: number;
  invitationHash: string | null;
  invitedAt: number;
  /** The row stays, for the audit log. */
  removedAt: number | null;
}

export interface AuditRow {
  id: string;
  businessId: string;
  staffId: string;
  action: AuditAction;
  at: number;
  address: string;
  clientId: string | null;
  bookingId: string | null;
  subject: string;
  amount: number | null;
  /** Stands for the request's `Idempotency-Key`, so the entry is also the proof that it has been carried out. */
  requestKey: string | null;
}

/** All that a witness or physician attests. Its hash is that of this value's JSON. */
export interface PartContent {
  id: string;
  /** The client's record, whose text has this part's questions. */
  record: { id: string; hash: string };
  role: StaffRole;
  answers: Answers;
  signature: Signature;
  signer: { id: string; name: string; email: string; address: string };
  createdAt: number;
}

export interface GiftCardRow {
  /** That of its row in `giftCodes`. */
  id: string;
  businessId: string;
  value: number;
  until: string | null;
  note: string;
  /** Null for one that the command imported. */
  staffId: string | null;
  requestKey: string;
  createdAt: number;
  voidedAt: number | null;
}

/** How far an import at the desk has come. It holds nothing of the file. */
interface ImportRunRow {
  id: string;
  businessId: string;
  state: 'running' | 'done' | 'stopped';
  progress: Json<Progress | null>;
  counts: Json<Counts | null>;
  updatedAt: number;
}

export interface DeskTables extends IntegrationTables {
  /** `setupStep` is where they are in the setup guide, until they finish it. */
  staff: StaffRow & { setupStep: SetupStep | null };
  /** At most one, and only while there is no staff. */
  firstAdminLinks: { tokenHash: string; authenticatorKey: Sealed<string>; madeAt: number };
  importRuns: ImportRunRow;
  staffSessions: { tokenHash: string; staffId: string; startedAt: number; activeAt: number };
  recoveryCodes: { staffId: string; codeHash: string };
  /** The database refuses to change or delete a row of these two. */
  auditLog: AuditRow;
  formParts: { recordId: string; role: StaffRole; content: Sealed<PartContent>; hash: string };
  /** The form records that have a screening flag, or a part that staff have yet to sign. */
  watchedRecords: { recordId: string; businessId: string; clientId: string };
  giftCards: GiftCardRow & BalanceMarks;
  giftCodes: { id: string; ending: string; code: Sealed<string> };
  /** A clinician's leave for two bookings' doses to be as few as `daysApart` days apart. */
  doseOverrides: {
    bookingId: string;
    otherId: string;
    daysApart: number;
    staffId: string;
    reason: Sealed<string>;
    at: number;
  };
  dismissedItems: { businessId: string; itemId: string };
  /** `staffId` is whom the address was given to. It is empty for one that all of the staff were shown. */
  calendarFeeds: {
    businessId: string;
    providerId: string;
    staffId: string;
    tokenHash: string;
    token: Sealed<string>;
  };
  outsideCalendars: { providerId: string; readAt: number; flagged: Json<FlaggedEvent[]> };
  /** Endpoints that answered 410 Gone, and to which message. */
  closedWebhooks: { businessId: string; url: string; messageId: string };
}
