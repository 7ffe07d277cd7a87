import * as v from 'valibot';
import { languages } from '../language';
import { condition, identifier, questionWith } from './question';
import { ruleOutcomes, staffRoles } from './resolved-form';

const wording = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('This text is empty.'),
  v.check(
    (text) => !text.replaceAll('{{business}}', '').includes('{{'),
    'The only placeholder is {{business}}.',
  ),
);

export const formText = v.union(
  [
    wording,
    v.pipe(v.record(v.picklist(languages), wording), v.minEntries(1, 'Give the text in some language.')),
  ],
  `Give a text, or one for each language (${languages.join(', ')}).`,
);

const sections = v.pipe(
  v.array(
    v.strictObject({
      id: identifier,
      heading: formText,
      /** A blank line ends a paragraph, and a line that starts with "- " is a bullet. */
      text: v.optional(formText),
      questions: v.optional(v.array(questionWith(formText)), []),
    }),
  ),
  v.minLength(1, 'Give at least one section.'),
);

const wholeNumber = (least: number) => v.pipe(v.number(), v.integer(), v.minValue(least));

/** A form with its wording in place: a clinic's own as it is written, or a built-in one once worded. */
export const writtenForm = v.strictObject({
  id: identifier,
  version: v.optional(wholeNumber(1), 1),
  title: formText,
  wizard: v.optional(v.boolean(), false),
  guardian: v.optional(v.boolean(), false),
  minimumAge: v.optional(wholeNumber(0), 0),
  sections,
  rules: v.optional(
    v.array(
      v.strictObject({
        id: identifier,
        when: condition,
        outcome: v.picklist(ruleOutcomes),
        reason: formText,
      }),
    ),
    [],
  ),
  staffParts: v.optional(v.array(v.strictObject({ role: v.picklist(staffRoles), sections })), []),
});

export type WrittenForm = v.InferOutput<typeof writtenForm>;
export type WrittenSection = WrittenForm['sections'][number];
export type WrittenQuestion = WrittenSection['questions'][number];
