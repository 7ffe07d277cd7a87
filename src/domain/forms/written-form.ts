import * as v from 'valibot';
import { says } from '../findings';
import { languages } from '../language';
import { condition, identifier, questionWith } from './question';
import { ruleOutcomes, staffRoles } from './resolved-form';

const wording = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(says('emptyText')),
  v.check(
    (text) => !text.replaceAll('{{business}}', '').includes('{{'),
    says('placeholder', { placeholder: '{{business}}' }),
  ),
);

export const formText = v.union(
  [wording, v.pipe(v.record(v.picklist(languages), wording), v.minEntries(1, says('noLanguage')))],
  says('formText', { choices: languages.join(', ') }),
);

const sections = v.pipe(
  v.array(
    v.strictObject({
      /** Id. */
      id: identifier,
      /** Heading. */
      heading: formText,
      /** A blank line ends a paragraph, and a line that starts with "- " is a bullet. */
      text: v.optional(formText),
      /** The keys up to `prefill` suit every question. Each `kind` takes those that follow it. */
      questions: v.optional(v.array(questionWith(formText)), []),
    }),
  ),
  v.minLength(1, says('noSections')),
);

const wholeNumber = (least: number) =>
  v.pipe(
    v.number(says('wholeNumber')),
    v.integer(says('wholeNumber')),
    v.minValue(least, says('tooSmall', { least })),
  );

/** A form with its wording in place: a clinic's own as it is written, or a built-in one once worded. */
export const writtenForm = v.strictObject({
  /** For links, and a service's `forms`. */
  id: identifier,
  /** Raise it to have clients sign again. */
  version: v.optional(wholeNumber(1), 1),
  /** Title. */
  title: formText,
  /** Shows each section as a page. */
  wizard: v.optional(v.boolean(), false),
  /** A guardian may sign for a minor. Otherwise it is for adults only. */
  guardian: v.optional(v.boolean(), false),
  /** The youngest patient. */
  minimumAge: v.optional(wholeNumber(0), 0),
  /** What the client reads and answers. */
  sections,
  /** Its [screening](forms.md#screening). */
  rules: v.optional(
    v.array(
      v.strictObject({
        /** Id. */
        id: identifier,
        /** When it applies. */
        when: condition,
        /** Its result. */
        outcome: v.picklist(ruleOutcomes),
        /** Shown with the result. */
        reason: formText,
      }),
    ),
    [],
  ),
  /** Signed later, at the desk. */
  staffParts: v.optional(
    v.array(
      v.strictObject({
        /** A physician who answers `notEligible` to the question `eligibility` blocks the treatment. */
        role: v.picklist(staffRoles),
        /** What they answer. */
        sections,
      }),
    ),
    [],
  ),
});

export type WrittenForm = v.InferOutput<typeof writtenForm>;
export type WrittenSection = WrittenForm['sections'][number];
export type WrittenQuestion = WrittenSection['questions'][number];
