import * as v from 'valibot';
import { formAnswers } from '../domain/forms/answers';
import { resolvedForm } from '../domain/forms/resolved-form';
import { signature } from '../domain/forms/signature';
import { signer } from '../domain/forms/signer';
import { languages } from '../domain/language';
import { defineCall } from './call';
import { exclusionNotice, formRecordSummary } from './form-records';
import { id, language } from './inputs';
import { instant, record } from './wire';

/** Room for a signature of the most points, beside long answers. */
const LARGEST_FORM_BYTES = 512 * 1024;

/** `personId` is the client's or a dependent's. Left out, the form is the client's own. */
const whose = { formId: id, personId: v.optional(id) };

const wireNames = { formId: 'servicePackFormId', personId: 'clientDetailId' };

/** Returns a form, worded for this business in one language, with its `edition`, and `today` at the clinic. */
export const getForm = defineCall({
  name: 'GetServicePackForm',
  access: 'public',
  input: record({ formId: id, language }, { formId: wireNames.formId }),
  output: v.object({
    form: resolvedForm,
    /** Stands for this exact text. `submitForm` takes it back. */
    edition: v.string(),
    /** The calendar date at the clinic, which checks and screening count from. */
    today: v.string(),
  }),
});

/** Returns a person's draft or prefill, latest record and any `exclusion`. */
export const startForm = defineCall({
  name: 'GetServicePackFormDetails',
  access: 'client',
  input: record(whose, wireNames),
  output: v.object({
    patient: record(
      /** A client's birth date is unknown until they first sign a form. */
      { id: v.string(), name: v.string(), birthDate: v.nullable(v.string()) },
      { id: 'clientDetailId', birthDate: 'dateOfBirth' },
    ),
    /** The draft if there is one, and otherwise what is known of the person. */
    answers: formAnswers,
    draftSavedAt: v.nullable(instant),
    /** Their latest record of this form, which a new one would replace. */
    latest: v.nullable(formRecordSummary),
    exclusion: v.nullable(exclusionNotice),
    /** Answers that a clinician has lifted, and that no longer rule the treatment out: a rule's id, then any value. */
    lifted: v.optional(v.array(v.string())),
  }),
});

/**
 * Keeps half-finished answers, in place of the earlier draft. One that rules the treatment out also makes a
 * Not eligible record, in `language` or else the client's, so ask whether it was meant before you send it.
 */
export const saveFormDraft = defineCall({
  name: 'SaveServicePackFormDraft',
  access: 'client',
  largestBody: LARGEST_FORM_BYTES,
  input: record({ ...whose, language: v.optional(v.picklist(languages)), answers: formAnswers }, wireNames),
  output: v.object({ savedAt: instant }),
});

/**
 * Makes a record. Answers that screen as not eligible are kept as they are, finished or not, and unsigned.
 * All others must be complete and signed. A repeat within ten minutes answers with the first record.
 */
export const submitForm = defineCall({
  name: 'SaveServicePackForm',
  access: 'client',
  largestBody: LARGEST_FORM_BYTES,
  input: record(
    {
      ...whose,
      language,
      edition: id,
      answers: formAnswers,
      signer: v.optional(signer, { role: 'client' }),
      signature: v.optional(signature),
      agreesToSignElectronically: v.optional(v.boolean(), false),
    },
    wireNames,
  ),
  output: formRecordSummary,
});
