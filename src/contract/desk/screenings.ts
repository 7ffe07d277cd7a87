import * as v from 'valibot';
import { formAnswers } from '../../domain/forms/answers';
import { resolvedForm } from '../../domain/forms/resolved-form';
import { defineCall } from '../call';
import { id, requiredText } from '../inputs';
import { instant } from '../wire';
import { contact } from './booking-shapes';

// A doctor reviews any client's Not eligible results, and another provider those that bear on their own visits
// to come. At a business with no doctor, every provider reviews them all. Others get `desk.notClinician`.

/** A Not eligible result, from a client's answers or a physician's part. */
export const exclusion = v.object({
  id: v.string(),
  /** `getScreening` opens it. */
  recordId: v.string(),
  /** The form's. */
  title: v.string(),
  /** The name that it was made under. */
  name: v.string(),
  at: instant,
  /** The screening's reasons, or the physician's notes. */
  reasons: v.array(v.string()),
  physician: v.nullable(v.string()),
  /** Set if every reason passes with time. */
  lapsesAt: v.nullable(instant),
  lift: v.nullable(v.object({ by: v.string(), at: instant, reason: v.string() })),
  /** It has neither lapsed nor been lifted. */
  stands: v.boolean(),
});

export type ExclusionView = v.InferOutput<typeof exclusion>;

const answered = v.object({
  id: v.string(),
  createdAt: instant,
  form: resolvedForm,
  answers: formAnswers,
  isSigned: v.boolean(),
});

const screening = v.object({
  /** The account that the record is in. */
  client: contact,
  patient: v.object({ name: v.string(), birthDate: v.nullable(v.string()) }),
  /** Every result that this person has had for the treatment, newest first. */
  exclusions: v.array(exclusion),
  /** The record that was asked for, and the questions whose answers ruled the treatment out. */
  record: answered,
  questionIds: v.array(v.string()),
  /** Their latest other answers to the form: newer if there are any, and otherwise the last that they signed. */
  other: v.nullable(v.object({ ...answered.entries, isNewer: v.boolean() })),
  /** The ids of the standing results that this member of staff may lift. Only a doctor lifts a physician's. */
  liftable: v.array(v.string()),
});

export type ScreeningReview = v.InferOutput<typeof screening>;

/** The Not eligible results of a client and their dependents that this clinician may review, newest first. */
export const listScreenings = defineCall({
  name: 'DeskGetScreenings',
  method: 'GET',
  access: 'records.read',
  input: v.object({ clientId: id }),
  output: v.array(exclusion),
});

/** Returns a Not eligible result, with its answers and the person's other ones. */
export const getScreening = defineCall({
  name: 'DeskGetScreening',
  method: 'GET',
  access: 'records.read',
  input: v.object({ recordId: id }),
  output: screening,
});

/**
 * Lifts the results that are named, from `liftable`, so one that arrived since the screen was read still stands.
 * The reason is kept for good. The client is mailed once none is left.
 */
export const liftScreening = defineCall({
  name: 'DeskLiftScreening',
  access: 'records.read',
  input: v.object({
    recordId: id,
    exclusionIds: v.pipe(v.array(id), v.minLength(1), v.maxLength(500)),
    reason: requiredText(2000),
  }),
  output: screening,
});
