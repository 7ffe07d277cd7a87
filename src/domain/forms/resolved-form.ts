import * as v from 'valibot';
import { languages } from '../language';
import { condition, type Question, question } from './question';

export const staffRoles = ['witness', 'physician'] as const;
export type StaffRole = (typeof staffRoles)[number];

/** `advice` is shown with the result and does not change it. */
export const ruleOutcomes = ['notEligible', 'consultationAdvised', 'advice'] as const;

const block = v.variant('kind', [
  v.object({ kind: v.literal('paragraph'), text: v.string() }),
  v.object({ kind: v.literal('list'), items: v.array(v.string()) }),
]);

const section = v.object({
  id: v.string(),
  heading: v.string(),
  body: v.array(block),
  questions: v.array(question),
});

/** A form in one language for one business: all that is shown, checked, and kept in the signed record. */
export const resolvedForm = v.object({
  id: v.string(),
  version: v.number(),
  language: v.picklist(languages),
  title: v.string(),
  /** The renderer shows each section as a page of its own. */
  wizard: v.boolean(),
  sections: v.array(section),
  rules: v.array(
    v.object({ id: v.string(), when: condition, outcome: v.picklist(ruleOutcomes), reason: v.string() }),
  ),
  /** A parent or guardian may sign for a minor. */
  guardian: v.boolean(),
  minimumAge: v.number(),
  /** Completed and signed later at the desk, each as a linked record. The client is not shown these. */
  staffParts: v.array(v.object({ role: v.picklist(staffRoles), sections: v.array(section) })),
  /** What a signer is told about signing electronically, agrees to, and states under the signature. */
  signing: v.object({ disclosure: v.array(block), consent: v.string(), intent: v.string() }),
  /** For putting an answer into words. */
  words: v.object({ yes: v.string(), no: v.string(), unanswered: v.string(), bmi: v.string() }),
});

export type ResolvedForm = v.InferOutput<typeof resolvedForm>;
export type Section = v.InferOutput<typeof section>;
export type Block = v.InferOutput<typeof block>;
export type Rule = ResolvedForm['rules'][number];

/** What one person fills in: a form, or one of its staff parts. */
export type FormPart = Pick<ResolvedForm, 'sections'>;

export const questionsIn = (part: FormPart): Question[] => part.sections.flatMap((each) => each.questions);
