import * as v from 'valibot';
import { says } from '../findings';
import type { LocalizedText } from '../language';

/** Known details that a question can start from. */
export const prefills = [
  'name',
  'birthDate',
  'age',
  'gender',
  'email',
  'phone',
  'addressLine1',
  'addressLine2',
  'city',
  'state',
  'zip',
  'bodySize',
] as const;
export type Prefill = (typeof prefills)[number];

/** In a checklist, the option with this id cannot be chosen with another. */
export const NONE = 'none';
/** In a checklist, the option with this id asks for a text. */
export const OTHER = 'other';

export const identifier = v.pipe(
  v.string(),
  v.regex(/^[A-Za-z][\w-]{0,59}$/, says('formId')),
  // Ids become keys of plain objects.
  v.check((id) => !(id in Object.prototype) && id !== 'prototype', says('reservedId')),
);

const bound = v.optional(v.pipe(v.number(says('number')), v.finite(says('number'))));

/** Holds when the question is shown and answered, and the answer passes every test that is given. */
export const condition = v.strictObject({
  question: v.string(),
  /** `yes`, `no` or an option's id; of a list, any one. */
  is: v.optional(v.union([v.string(), v.array(v.string())])),
  /** The date is at most this many days ago. */
  withinDays: bound,
  /** These three compare a number, the BMI of a body size, or the whole years since a date. */
  atLeast: bound,
  atMost: bound,
  below: bound,
});

export type Condition = v.InferOutput<typeof condition>;

/** The one shape of a question: `text` is a plain string once resolved, and localized as a clinic writes it. */
export function questionWith<Text extends v.GenericSchema<LocalizedText>>(text: Text) {
  const common = {
    id: identifier,
    label: text,
    hint: v.optional(text),
    optional: v.optional(v.boolean()),
    when: v.optional(condition),
    prefill: v.optional(v.picklist(prefills)),
  };
  const options = v.pipe(
    v.array(v.strictObject({ id: identifier, label: text })),
    v.minLength(1, says('noOptions')),
  );
  return v.variant('kind', [
    v.strictObject({
      ...common,
      kind: v.literal('text'),
      format: v.optional(v.picklist(['short', 'long', 'email', 'phone', 'zip']), 'short'),
    }),
    // `details` labels a text that a Yes must come with.
    v.strictObject({ ...common, kind: v.literal('yesNo'), details: v.optional(text) }),
    v.strictObject({ ...common, kind: v.literal('choice'), options }),
    v.strictObject({ ...common, kind: v.literal('checklist'), options }),
    v.strictObject({
      ...common,
      kind: v.literal('date'),
      // Today counts as both past and future.
      range: v.optional(v.picklist(['past', 'future', 'any']), 'any'),
      // The id of an earlier date question.
      notBefore: v.optional(v.string()),
    }),
    v.strictObject({ ...common, kind: v.literal('bodySize') }),
    v.strictObject({ ...common, kind: v.literal('number'), unit: v.optional(text), min: bound, max: bound }),
    v.strictObject({ ...common, kind: v.literal('acknowledgment') }),
  ]);
}

export const question = questionWith(v.string());

export type Question = v.InferOutput<typeof question>;
export type QuestionOf<Kind extends Question['kind']> = Extract<Question, { kind: Kind }>;
