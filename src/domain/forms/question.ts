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
  /** An earlier question's id. */
  question: v.string(),
  /** `yes`, `no` or an option's id; of a list, any one. */
  is: v.optional(v.union([v.string(), v.array(v.string())])),
  /** The date is at most this many days ago. */
  withinDays: bound,
  /** Compares a number, the BMI to one decimal, or the whole years since a date. */
  atLeast: bound,
  /** Likewise. */
  atMost: bound,
  /** Likewise. */
  below: bound,
});

export type Condition = v.InferOutput<typeof condition>;

/** The one shape of a question: `text` is a plain string once resolved, and localized as a clinic writes it. */
export function questionWith<Text extends v.GenericSchema<LocalizedText>>(text: Text) {
  const common = {
    /** Id. */
    id: identifier,
    /** The question. */
    label: text,
    /** A hint. */
    hint: v.optional(text),
    /** It may be left unanswered. */
    optional: v.optional(v.boolean()),
    /** When it is shown. A hidden question is neither required nor stored. */
    when: v.optional(condition),
    /** The known detail that it starts from. `gender` is a choice of `F`, `M` and `O`. */
    prefill: v.optional(v.picklist(prefills)),
  };
  const options = v.pipe(
    v.array(
      v.strictObject({
        /** Id. */
        id: identifier,
        /** Label. */
        label: text,
      }),
    ),
    v.minLength(1, says('noOptions')),
  );
  return v.variant('kind', [
    v.strictObject({
      ...common,
      /** The answer is a string. */
      kind: v.literal('text'),
      /** What may be typed. */
      format: v.optional(v.picklist(['short', 'long', 'email', 'phone', 'zip']), 'short'),
    }),
    v.strictObject({
      ...common,
      /** The answer is `{ yes, details? }`. */
      kind: v.literal('yesNo'),
      /** Labels a text that a Yes must come with. */
      details: v.optional(text),
    }),
    v.strictObject({
      ...common,
      /** The answer is an option's id. */
      kind: v.literal('choice'),
      /** The choices. */
      options,
    }),
    v.strictObject({
      ...common,
      /** The answer is `{ chosen, other? }`. */
      kind: v.literal('checklist'),
      /** As above. The id `none` excludes the rest, and `other` asks for a text. */
      options,
    }),
    v.strictObject({
      ...common,
      /** The answer is `YYYY-MM-DD`. */
      kind: v.literal('date'),
      /** Today counts as both past and future. */
      range: v.optional(v.picklist(['past', 'future', 'any']), 'any'),
      /** The id of an earlier date question. */
      notBefore: v.optional(v.string()),
    }),
    v.strictObject({
      ...common,
      /** The answer is `{ height, heightUnit, weight, weightUnit }`, in `in` or `cm` and `lb` or `kg`. */
      kind: v.literal('bodySize'),
    }),
    v.strictObject({
      ...common,
      /** The answer is a number. */
      kind: v.literal('number'),
      /** Its unit. */
      unit: v.optional(text),
      /** The least: 0 by default. */
      min: bound,
      /** The most. */
      max: bound,
    }),
    v.strictObject({
      ...common,
      /** The answer is `true`. */
      kind: v.literal('acknowledgment'),
    }),
  ]);
}

export const question = questionWith(v.string());

export type Question = v.InferOutput<typeof question>;
export type QuestionOf<Kind extends Question['kind']> = Extract<Question, { kind: Kind }>;
