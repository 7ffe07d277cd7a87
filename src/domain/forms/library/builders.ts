import type { QuestionOutline, RuleOutline, SectionOutline } from '../outline';
import { type Condition, NONE, type QuestionOf } from '../question';

type Extras = Pick<QuestionOutline, 'optional' | 'when' | 'prefill'>;
type Listing = Extract<QuestionOutline, { options: unknown }>;

export const optional = { optional: true };

export const ifYes = (question: string) => ({ when: { question, is: 'yes' } });
export const ifChosen = (question: string, is: string) => ({ when: { question, is } });

export const section = (id: string, ...questions: QuestionOutline[]): SectionOutline => ({ id, questions });

/** Sections that are read and ask nothing. */
export const reading = (...ids: string[]) => ids.map((id) => section(id));

export const text = (
  id: string,
  format: QuestionOf<'text'>['format'] = 'short',
  extras: Extras = {},
): QuestionOutline => ({ id, kind: 'text', format, ...extras });

export const yesNo = (id: string): QuestionOutline => ({ id, kind: 'yesNo' });

export const yesNoDetails = (id: string): QuestionOutline => ({ id, kind: 'yesNo', details: true });

export const choice = (id: string, options: string[], extras: Extras = {}): Listing => ({
  id,
  kind: 'choice',
  options,
  ...extras,
});

export const checklist = (id: string, options: string[], extras: Extras = {}): Listing => ({
  id,
  kind: 'checklist',
  options,
  ...extras,
});

export const date = (
  id: string,
  range: QuestionOf<'date'>['range'],
  extras: Extras & { notBefore?: string } = {},
): QuestionOutline => ({ id, kind: 'date', range, ...extras });

export const amount = (
  id: string,
  unit: string,
  extras: Extras & { min?: number; max?: number } = {},
): QuestionOutline => ({ id, kind: 'number', unit, ...extras });

export const acknowledge = (id: string): QuestionOutline => ({ id, kind: 'acknowledgment' });

/** A rule takes its question's id, under which its reason is worded, unless it is given another. */
const rule =
  (outcome: RuleOutline['outcome']) =>
  (when: Condition, id = when.question): RuleOutline => ({ id, when, outcome });

export const refuse = rule('notEligible');
export const consult = rule('consultationAdvised');
export const advise = rule('advice');

export const refuseIfYes = (...ids: string[]) => ids.map((id) => refuse(ifYes(id).when));
export const consultIfYes = (...ids: string[]) => ids.map((id) => consult(ifYes(id).when));

export const anyOf = ({ id, options }: Listing): Condition => ({
  question: id,
  is: options.filter((option) => option !== NONE),
});
