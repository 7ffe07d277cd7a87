import * as v from 'valibot';
import { formAnswers } from '../../domain/forms/answers';
import { staffRoles } from '../../domain/forms/resolved-form';
import { screening } from '../../domain/forms/screening';
import { signature } from '../../domain/forms/signature';
import { formStatuses } from '../../domain/forms/standing';
import { reviewKinds } from '../../domain/programs/vocabulary';
import { defineCall } from '../call';
import { clientDocument } from '../documents';
import { file } from '../file';
import { getFormRecord } from '../form-records';
import { submitForm } from '../forms';
import { id } from '../inputs';
import { localizedText } from '../shapes';
import { instant } from '../wire';
import { visitNote } from './client-notes';
import { exclusion } from './screenings';

// Each of these answers `desk.notClinician` unless the booking's `isClinician` is true, and is audited.
// `bookingId` may also be the id of a consultation or a program, whose doctor sees all the patient's records.

const role = v.picklist(staffRoles);

/** A doctor's no: to a consultation's request, or to a question in a program, which is dated by its asking. */
const denial = v.object({
  id: v.string(),
  kind: v.picklist(['consultation', ...reviewKinds]),
  at: instant,
  /** The services, the program or the consultation. */
  about: v.array(localizedText),
  doctor: v.nullable(v.string()),
  message: v.string(),
});

export type Denial = v.InferOutput<typeof denial>;

/** A booking's forms, screening results and documents. */
export const getChart = defineCall({
  name: 'DeskGetChart',
  method: 'GET',
  access: 'records.read',
  input: v.object({ bookingId: id }),
  output: v.object({
    /** Those who need at least one form. */
    people: v.array(
      v.object({
        id: v.string(),
        name: v.string(),
        forms: v.array(
          v.object({
            formId: v.string(),
            title: localizedText,
            status: v.picklist(formStatuses),
            /** While the status is `notEligible`, the record that `getScreening` opens. */
            screeningId: v.nullable(v.string()),
            /** Their latest of this form. Null while the status is `toSign`. */
            record: v.nullable(
              v.object({ id: v.string(), createdAt: instant, screening, partsToSign: v.array(role) }),
            ),
          }),
        ),
      }),
    ),
    /** Not eligible results, past ones too: for a visit's treatments, or all that a doctor's patient has had. */
    exclusions: v.array(exclusion),
    /** Empty for a visit. */
    denials: v.array(denial),
    /** Those added for this booking, and those that its client added for none. */
    documents: v.array(clientDocument),
  }),
});

const ofRecord = { bookingId: id, recordId: id };

const chartRecord = v.object({
  record: getFormRecord.output,
  clientNotes: v.array(visitNote),
  /** One for each of `record.form.staffParts`, which has the questions. None if the client did not sign. */
  parts: v.array(
    v.object({
      role,
      /** It is unsigned, and this member of staff may sign it. */
      canSign: v.boolean(),
      signed: v.nullable(
        v.object({ by: v.string(), at: instant, answers: formAnswers, signature, hash: v.string() }),
      ),
    }),
  ),
  /** The calendar date at the clinic, for `checkAnswers`. */
  today: v.string(),
});

export type ChartRecord = v.InferOutput<typeof chartRecord>;

/** Returns a record and its staff parts. */
export const getChartRecord = defineCall({
  name: 'DeskGetFormRecord',
  access: 'records.read',
  input: v.object(ofRecord),
  output: chartRecord,
});

/** Downloads a form record as a PDF, with the staff parts that have been signed. */
export const getChartRecordPdf = defineCall({
  name: 'DeskGetFormRecordPdf',
  access: 'records.read',
  input: v.object(ofRecord),
  output: file,
});

/**
 * Signs a witness's or a physician's part, as a record of its own, tied to the client's, that never changes.
 * Faults come as from `submitForm`, as `answers.{question}` fields, or `form.unsigned`. A part that someone
 * else signed gives `desk.partSigned`.
 */
export const signStaffPart = defineCall({
  name: 'DeskSignFormPart',
  access: 'records.read',
  largestBody: submitForm.largestBody,
  input: v.object({ ...ofRecord, role, answers: formAnswers, signature }),
  output: chartRecord,
});

/** Downloads a document. */
export const getChartDocument = defineCall({
  name: 'DeskGetDocument',
  access: 'records.read',
  input: v.object({ bookingId: id, documentId: id }),
  output: file,
});
