import * as v from 'valibot';
import { formAnswers } from '../domain/forms/answers';
import { resolvedForm } from '../domain/forms/resolved-form';
import { screening } from '../domain/forms/screening';
import { signature } from '../domain/forms/signature';
import { signer } from '../domain/forms/signer';
import { defineCall } from './call';
import { file } from './file';
import { id } from './inputs';
import { instant, record } from './wire';

const summaryEntries = {
  id: v.string(),
  formId: v.string(),
  /** In the language that it was filled in. */
  title: v.string(),
  patient: record({ id: v.string(), name: v.string() }, { id: 'clientDetailId' }),
  /** A record that is `notEligible` has no signature. Every other has one. */
  screening,
  createdAt: instant,
};

const wireNames = { formId: 'servicePackFormId', createdAt: 'createdOn' };

export const formRecordSummary = record(summaryEntries, wireNames);

export type FormRecordSummary = v.InferOutput<typeof formRecordSummary>;

/** A Not eligible result that stops a treatment for someone, whatever they have signed since. */
export const exclusionNotice = v.object({
  /** The latest record that holds one. It may be of another form for the same treatment. */
  recordId: v.string(),
  since: instant,
  /** When it ends by itself. Null if only a clinician can lift it. */
  lapsesAt: v.nullable(instant),
  reasons: v.array(v.string()),
  /** The answers to this form that are behind it, and need not be confirmed again: a rule's id, then any date. */
  causes: v.array(v.string()),
});

export type ExclusionNotice = v.InferOutput<typeof exclusionNotice>;

/** The records of the client and their dependents with this business, newest first. */
export const listFormRecords = defineCall({
  name: 'GetSignedFormList',
  method: 'GET',
  access: 'client',
  output: v.array(formRecordSummary),
});

/** Returns a record's text, answers, signature and hash. */
export const getFormRecord = defineCall({
  name: 'GetSignedForm',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: record(
    {
      ...summaryEntries,
      /** As it was shown, whatever the business has changed since. */
      form: resolvedForm,
      answers: formAnswers,
      signing: v.nullable(v.object({ signer, signature })),
      /** A physician's finding of not eligible that stands against its treatment: their part of this record, or of another. */
      ruling: v.nullable(v.object({ recordId: v.string(), by: v.string(), at: instant })),
      exclusion: v.nullable(exclusionNotice),
      /** The SHA-256 of the whole record, in hex. */
      hash: v.string(),
    },
    wireNames,
  ),
});

/** Downloads a record as a PDF. */
export const getFormRecordPdf = defineCall({
  name: 'GetSignedFormPdf',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: file,
});
