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
      id: identifier,
      heading: formText,
      /** A blank line ends a paragraph, and a line that starts with "- " is a bullet. */
      text: v.optional(formText),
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
