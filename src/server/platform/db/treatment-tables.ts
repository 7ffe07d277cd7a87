import type { Answers } from '../../../domain/forms/answers';
import type { Signature } from '../../../domain/forms/signature';
import type { NoteForm, TemplateId } from '../../../domain/forms/treatment-note';
import type { LocalizedText } from '../../../domain/language';
import type { DeskRole } from '../../../domain/permissions';
import type { Sealed } from '../sealer';

/** All that a treatment note or an addendum attests. Its hash is that of this value's JSON. */
export interface NoteContent {
  id: string;
  patient: string;
  visit: { reference: string; start: number; date: string; services: LocalizedText[] };
  amends: { id: string; hash: string } | null;
  templateId: TemplateId;
  form: NoteForm;
  answers: Answers;
  photos: { id: string; sha256: string }[];
  signature: Signature;
  signer: { id: string; name: string; email: string; roles: DeskRole[]; address: string };
  createdAt: number;
}

interface Filed {
  id: string;
  bookingId: string;
  /** The seat's: a client, a dependent, or a guest as their host knows them. */
  personId: string;
  /** The note that it is an addendum to. */
  amends: string | null;
}

/** The database refuses to change or delete one of these. A merge may only file it under another client. */
export interface TreatmentNoteRow extends Filed {
  businessId: string;
  content: Sealed<NoteContent>;
  hash: string;
  createdAt: number;
}

export interface TreatmentDraftRow extends Filed {
  staffId: string;
  /** `patient` is their name, in case they are taken off the visit. */
  content: Sealed<{ patient: string; templateId: TemplateId | null; answers: Answers }>;
}

export interface TreatmentTables {
  treatmentNotes: TreatmentNoteRow;
  treatmentDrafts: TreatmentDraftRow;
  /** One belongs to a draft or to a note, and then never changes. `content` is sealed. */
  treatmentPhotos: {
    id: string;
    draftId: string | null;
    noteId: string | null;
    contentType: string;
    content: Buffer;
  };
}
