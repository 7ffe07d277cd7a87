import type { FormRecordSummary } from '../../../contract/form-records';
import type { Answers } from '../../../domain/forms/answers';
import type { KnownDetails } from '../../../domain/forms/prefill';
import type { ResolvedForm, StaffRole } from '../../../domain/forms/resolved-form';
import type { Screening } from '../../../domain/forms/screening';
import type { Signature } from '../../../domain/forms/signature';
import type { Signer } from '../../../domain/forms/signer';
import type { FormStatus } from '../../../domain/forms/standing';
import type { Sealed } from '../sealer';

/** All that a form record attests. Its hash is that of this value's JSON. */
export interface RecordContent {
  id: string;
  business: { code: string; name: string };
  patient: { id: string; name: string };
  form: ResolvedForm;
  answers: Answers;
  screening: Screening;
  /** Null when the answers screened as not eligible, since there is then nothing to consent to. */
  signing: { signer: Signer; signature: Signature; agreesToSignElectronically: true } | null;
  /** Who was signed in, and from where. */
  account: { id: string; email: string; address: string; browser: string };
  createdAt: number;
  timeZone: string;
  /** The person's record of this form before this one. */
  replaces: { id: string; outcome: Screening['outcome']; createdAt: number } | null;
}

/** Enough for a list, which then need not open every form's text. */
export interface RecordSummary extends FormRecordSummary {
  version: number;
  /** The clinic's. */
  date: string;
  /** Whose parts it awaited when it was made. */
  staffRoles?: StaffRole[];
  /** Whose it was made as, and when a merge last filed it under another client. */
  merged?: { from: string; at: number };
}

/** The database refuses to change or delete one of these. A merge may only file it under another client. */
export interface FormRecordRow {
  id: string;
  businessId: string;
  clientId: string;
  /** The client's own id, or a dependent's. */
  personId: string;
  formId: string;
  /** Counts this person's records of this form from 0. The highest is in force. */
  position: number;
  summary: Sealed<RecordSummary>;
  content: Sealed<RecordContent>;
  hash: string;
  createdAt: number;
}

/** A clinician's decision that a Not eligible result no longer stands. */
export interface Lift {
  reason: string;
  by: { id: string; name: string };
  at: number;
}

/** How one person's one form stood when their visit was completed. */
export interface CompletedForm {
  /** The seat's. */
  personId: string;
  formId: string;
  status: FormStatus;
  recordId: string | null;
}

export interface DocumentRow {
  id: string;
  businessId: string;
  clientId: string;
  /** Decides which staff may see it. */
  bookingId: string | null;
  names: Sealed<{ name: string; fileName: string }>;
  contentType: string;
  size: number;
  createdAt: number;
  /** Sealed. */
  content: Buffer;
}

export interface FormTables {
  /** What a person's signed forms and profile have said of them. */
  patientDetails: { personId: string; details: Sealed<KnownDetails> };
  tabDrafts: { digest: string; content: Sealed<string>; savedAt: number };
  formDrafts: {
    businessId: string;
    personId: string;
    formId: string;
    answers: Sealed<Answers>;
    savedAt: number;
    /** 0 for a draft that version 0.1.0 saved, until the server has screened it. */
    isScreened: 0 | 1;
  };
  formRecords: FormRecordRow;
  /** The database refuses to change or delete one of these too. */
  formLifts: { exclusionId: string; recordId: string; content: Sealed<Lift> };
  /** Version 0.1.0 kept no `forms`, so the time alone says which records count for its visits. */
  completedForms: { bookingId: string; completedAt: number; forms: Sealed<CompletedForm[]> | null };
  documents: DocumentRow;
}
