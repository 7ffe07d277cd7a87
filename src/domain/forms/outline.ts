import type { LocalizedText } from '../language';
import type { Rule, StaffRole } from './resolved-form';
import type { WrittenForm, WrittenQuestion, WrittenSection } from './written-form';

type Unworded<Q> = Q extends { options: unknown }
  ? Omit<Q, 'label' | 'hint' | 'options'> & { options: readonly string[] }
  : Q extends { kind: 'yesNo' }
    ? Omit<Q, 'label' | 'hint' | 'details'> & { details?: true }
    : Omit<Q, 'label' | 'hint'>;

export type QuestionOutline = Unworded<WrittenQuestion>;
export type RuleOutline = Omit<Rule, 'reason'>;

export interface SectionOutline {
  id: string;
  questions: readonly QuestionOutline[];
}

/** A built-in form without its wording, which is found by id in the locale files. */
export interface FormOutline {
  id: string;
  /** The name of its own file in `locales/{language}/forms`. */
  file: string;
  /** Raise it with any change to the form's questions, rules or meaning. */
  version: number;
  wizard?: true;
  guardian?: true;
  minimumAge?: number;
  sections: readonly SectionOutline[];
  rules?: readonly RuleOutline[];
  staffParts?: readonly { role: StaffRole; sections: readonly SectionOutline[] }[];
}

/** Finds the text under a key such as `questions.allergies`. */
export type Phrasebook = (key: string) => LocalizedText | undefined;

function required(find: Phrasebook, key: string): LocalizedText {
  const text = find(key);
  if (text === undefined) throw new Error(`The form text "${key}" is missing.`);
  return text;
}

function wordQuestion(question: QuestionOutline, find: Phrasebook): WrittenQuestion {
  const label = required(find, `questions.${question.id}`);
  const hint = find(`hints.${question.id}`);
  const wording = { label, ...(hint && { hint }) };
  if ('options' in question) {
    const options = question.options.map((id) => ({ id, label: required(find, `options.${id}`) }));
    return { ...question, ...wording, options };
  }
  if (question.kind !== 'yesNo') return { ...question, ...wording };
  const { details, ...rest } = question;
  return { ...rest, ...wording, ...(details && { details: required(find, `details.${question.id}`) }) };
}

export function wordForm(outline: FormOutline, find: Phrasebook): WrittenForm {
  const wordSection = ({ id, questions }: SectionOutline): WrittenSection => ({
    id,
    heading: required(find, `headings.${id}`),
    text: questions.length > 0 ? find(`texts.${id}`) : required(find, `texts.${id}`),
    questions: questions.map((question) => wordQuestion(question, find)),
  });
  const { rules = [], staffParts = [] } = outline;
  return {
    id: outline.id,
    version: outline.version,
    wizard: outline.wizard ?? false,
    guardian: outline.guardian ?? false,
    minimumAge: outline.minimumAge ?? 0,
    title: required(find, 'title'),
    sections: outline.sections.map(wordSection),
    rules: rules.map((rule) => ({ ...rule, reason: required(find, `reasons.${rule.id}`) })),
    staffParts: staffParts.map(({ role, sections }) => ({ role, sections: sections.map(wordSection) })),
  };
}

/** The wording that every form carries, a clinic's own included. */
export function standardWording(find: Phrasebook) {
  return {
    disclosure: required(find, 'signing.disclosure'),
    consent: required(find, 'signing.consent'),
    intent: required(find, 'signing.intent'),
    yes: required(find, 'words.yes'),
    no: required(find, 'words.no'),
    unanswered: required(find, 'words.unanswered'),
    bmi: required(find, 'words.bmi'),
  };
}

/** Every key that a form looks up, whether or not it has a text today. */
export function textKeysOf(outline: FormOutline): Set<string> {
  const keys = new Set<string>();
  const record: Phrasebook = (key) => {
    keys.add(key);
    return key;
  };
  wordForm(outline, record);
  standardWording(record);
  return keys;
}
