import * as v from 'valibot';
import { formAnswers } from '../../domain/forms/answers';
import { resolvedForm } from '../../domain/forms/resolved-form';
import { signature } from '../../domain/forms/signature';
import { templateIds } from '../../domain/forms/treatment-note';
import { languages } from '../../domain/language';
import { defineCall } from '../call';
import { documentLimits } from '../documents';
import { file } from '../file';
import { submitForm } from '../forms';
import { id } from '../inputs';
import { localizedText } from '../shapes';
import { instant } from '../wire';
import { visitNote } from './client-notes';

// Each of these answers `desk.notClinician` unless the booking's `isClinician` is true, and is audited.
// A draft is its author's alone, and keeps its id once it is signed. Changing it then gives `desk.noteSigned`.

export const MOST_PHOTOS = 12;

const ofNote = { bookingId: id, noteId: id };
const templateId = v.picklist(templateIds);
const photoIds = v.array(v.string());

const signedEntry = v.object({
  id: v.string(),
  form: v.object({
    ...v.pick(resolvedForm, ['language', 'title', 'sections', 'words']).entries,
    intent: v.string(),
  }),
  answers: formAnswers,
  photoIds,
  signature,
  by: v.string(),
  at: instant,
  hash: v.string(),
});
export type SignedEntry = v.InferOutput<typeof signedEntry>;

const heading = {
  patient: v.string(),
  visit: v.object({
    reference: v.string(),
    start: instant,
    date: v.string(),
    services: v.array(localizedText),
  }),
};

export const signedNote = v.object({ ...signedEntry.entries, ...heading, addenda: v.array(signedEntry) });
export type SignedNote = v.InferOutput<typeof signedNote>;

const noteDraft = v.object({
  ...heading,
  /** Null until its author has chosen one. */
  templateId: v.nullable(templateId),
  /** The note that it is an addendum to. */
  amends: v.nullable(v.string()),
  answers: formAnswers,
  photoIds,
});
export type TreatmentDraft = v.InferOutput<typeof noteDraft>;

const noteSummary = v.object({
  id: v.string(),
  templateId,
  visitStart: instant,
  by: v.string(),
  given: v.array(v.string()),
  hadReaction: v.boolean(),
  hadExpiredLot: v.boolean(),
  addenda: v.number(),
  /** The reader has begun an addendum. */
  hasDraft: v.boolean(),
});
export type NoteSummary = v.InferOutput<typeof noteSummary>;

const patientNotes = v.object({
  id: v.string(),
  name: v.string(),
  /** The visit's day has come, and they are on it. */
  canWrite: v.boolean(),
  draftId: v.nullable(v.string()),
  notes: v.array(noteSummary),
  /** Of their visits before this one, newest first. A cancelled or missed visit shows none. */
  earlier: v.array(noteSummary),
});
export type PatientNotes = v.InferOutput<typeof patientNotes>;

/** Lists each patient's notes of this visit and earlier ones. */
export const listTreatmentNotes = defineCall({
  name: 'DeskGetTreatmentNotes',
  method: 'GET',
  access: 'records.read',
  input: v.object({ bookingId: id }),
  output: v.array(patientNotes),
});

/** A note of this visit or an earlier one, or else the reader's draft. An addendum's id gives its note. */
export const getTreatmentNote = defineCall({
  name: 'DeskGetTreatmentNote',
  access: 'records.read',
  input: v.object(ofNote),
  output: v.object({
    note: v.nullable(signedNote),
    draft: v.nullable(noteDraft),
    /** The reader has begun an addendum to `note`. */
    hasDraft: v.boolean(),
    clientNotes: v.array(visitNote),
  }),
});

/** Begins a draft, or finds the one that was begun. Before the visit's day it gives `desk.noteTooEarly`. */
export const startTreatmentNote = defineCall({
  name: 'DeskStartTreatmentNote',
  access: 'records.read',
  input: v.object({ bookingId: id, personId: id }),
  output: v.object({ id: v.string() }),
});

/** Begins or finds the draft of an addendum, which any clinician who can read the note may write. */
export const startAddendum = defineCall({
  name: 'DeskStartAddendum',
  access: 'records.read',
  input: v.object(ofNote),
  output: v.object({ id: v.string() }),
});

/** Saves a draft. */
export const saveTreatmentDraft = defineCall({
  name: 'DeskSaveTreatmentDraft',
  access: 'records.read',
  largestBody: submitForm.largestBody,
  input: v.object({ ...ofNote, templateId, answers: formAnswers }),
});

/** Deletes a draft, with its photos. */
export const discardTreatmentDraft = defineCall({
  name: 'DeskDiscardTreatmentDraft',
  access: 'records.read',
  input: v.object(ofNote),
});

/**
 * Signs it, for good. Faults come as from `submitForm`. An expired lot needs an answer to `expired{n}`. `photoIds`
 * are those that the signer saw, and others than the draft's give `desk.photosChanged`. A repeat of the same request
 * changes nothing.
 */
export const signTreatmentNote = defineCall({
  name: 'DeskSignTreatmentNote',
  access: 'records.read',
  largestBody: submitForm.largestBody,
  input: v.object({
    ...ofNote,
    templateId,
    language: v.picklist(languages),
    answers: formAnswers,
    photoIds: v.pipe(v.array(id), v.maxLength(MOST_PHOTOS)),
    signature,
  }),
});

/** Adds a JPEG or a PNG to a draft. */
export const addTreatmentPhoto = defineCall({
  name: 'DeskAddTreatmentPhoto',
  access: 'records.read',
  multipart: true,
  largestBody: documentLimits['image/jpeg'] + 16 * 1024,
  input: v.object({ ...ofNote, file: v.file() }),
  output: v.object({ photoIds }),
});

/** Removes a photo from a draft. */
export const removeTreatmentPhoto = defineCall({
  name: 'DeskRemoveTreatmentPhoto',
  access: 'records.read',
  input: v.object({ ...ofNote, photoId: id }),
  output: v.object({ photoIds }),
});

/** Returns a note's photo. */
export const getTreatmentPhoto = defineCall({
  name: 'DeskGetTreatmentPhoto',
  access: 'records.read',
  input: v.object({ ...ofNote, photoId: id }),
  output: file,
});
