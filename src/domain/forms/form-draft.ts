// A clinic's own form while it is being built, when any of its wording may still be missing.
import type * as v from 'valibot';
import { isFields, isSame } from '../catalog/changes';
import { withValue } from '../catalog/paths';
import { type Language, type LocalizedText, languages, textIn } from '../language';
import { freeKey, slugOf } from '../slug';
import { type Condition, NONE, OTHER } from './question';
import type { WrittenForm, WrittenQuestion, writtenForm } from './written-form';

export type FormDraft = v.InferInput<typeof writtenForm>;
export type SectionDraft = FormDraft['sections'][number];
export type QuestionDraft = NonNullable<SectionDraft['questions']>[number];
export type RuleDraft = NonNullable<FormDraft['rules']>[number];
export type OptionDraft = Extract<QuestionDraft, { kind: 'choice' }>['options'][number];

export const questionsOf = (sections: SectionDraft[] = []): QuestionDraft[] =>
  sections.flatMap(({ questions = [] }) => questions);

export const optionsOf = (question: QuestionDraft | undefined): OptionDraft[] =>
  question && 'options' in question ? question.options : [];

/** Ids that mean something to the product, so that no label may come by one or lose it. */
const meaningful = {
  questions: ['eligibility', 'physicianNotes'],
  options: [NONE, OTHER, 'F', 'M', 'O', 'eligible', 'notEligible'],
};

const idsOf = (items: readonly { id: string }[] = []) => items.map(({ id }) => id);

/** An id made from a label. `kind` stands in for one that does not start with a Latin letter. */
function idFrom(label: LocalizedText | undefined, kind: string, taken: string[]): string {
  const slug = slugOf(textIn(label ?? '', 'en')).slice(0, 44);
  const wish = /^[a-z]/.test(slug) ? slug : [kind, slug].filter(Boolean).join('-');
  return freeKey([...taken, 'constructor', 'prototype'], wish);
}

/** Gives each item whose id is not among those `kept` one from its label, and never one of those. */
function named<Item extends { id: string }>(
  items: Item[],
  kept: string[],
  kind: string,
  labelOf: (item: Item) => LocalizedText | undefined,
): Item[] {
  const taken = [...kept];
  return items.map((item) => {
    if (kept.includes(item.id)) return item;
    const id = idFrom(labelOf(item), kind, taken);
    taken.push(id);
    return { ...item, id };
  });
}

/** An option that has just been added goes above "Other" and "None". */
function withClosersLast(question: QuestionDraft): QuestionDraft {
  if (!('options' in question) || question.options.every(({ id }) => id)) return question;
  const rank = ({ id }: OptionDraft) => [OTHER, NONE].indexOf(id);
  return { ...question, options: question.options.toSorted((a, b) => rank(a) - rank(b)) };
}

/** One part's sections with their ids, and the way to make a condition follow them. */
function namedPart(sections: SectionDraft[], saved: SectionDraft[] = []) {
  const [before, known] = [questionsOf(sections).map(withClosersLast), questionsOf(saved)];
  const after = named(
    before,
    [...idsOf(known), ...meaningful.questions],
    'question',
    ({ label }) => label,
  ).map((question) => {
    if (!('options' in question)) return question;
    const kept = [...idsOf(optionsOf(known.find(({ id }) => id === question.id))), ...meaningful.options];
    return { ...question, options: named(question.options, kept, 'option', ({ label }) => label) };
  });
  const placeOf = (id: string) => idsOf(before).indexOf(id);
  const idNow = (id: string) => after[placeOf(id)]?.id ?? id;

  function follow(when: Condition): Condition {
    const at = placeOf(when.question);
    const answerNow = (id: string) =>
      optionsOf(after[at])[idsOf(optionsOf(before[at])).indexOf(id)]?.id ?? id;
    const is = Array.isArray(when.is) ? when.is.map(answerNow) : when.is && answerNow(when.is);
    return { ...when, question: when.question && idNow(when.question), ...(is && { is }) };
  }

  const queue = after.map(
    (question): QuestionDraft => ({
      ...question,
      ...(question.when && { when: follow(question.when) }),
      ...(question.kind === 'date' && question.notBefore && { notBefore: idNow(question.notBefore) }),
    }),
  );
  return {
    follow,
    sections: named(sections, idsOf(saved), 'section', ({ heading }) => heading).map((section) =>
      section.questions ? { ...section, questions: queue.splice(0, section.questions.length) } : section,
    ),
  };
}

/**
 * Makes the ids of whatever is new from its label. What was `saved` keeps its id, since answers and lifted results
 * go by it. A new form takes none of `takenIds`, or another form's signatures would count for it.
 */
export function withIds(form: FormDraft, saved: FormDraft | undefined, takenIds: string[]): FormDraft {
  const { sections, follow } = namedPart(form.sections, saved?.sections);
  // A rule about another question is another rule, to which an earlier lift does not apply.
  const rules = form.rules?.map((rule) => {
    const isRepointed = saved?.rules?.some(
      ({ id, when }) => id === rule.id && when.question !== rule.when.question,
    );
    return { ...rule, id: isRepointed ? '' : rule.id, when: follow(rule.when) };
  });
  const staffParts = form.staffParts?.map((part) => ({
    ...part,
    sections: namedPart(part.sections, saved?.staffParts?.find(({ role }) => role === part.role)?.sections)
      .sections,
  }));
  return {
    ...form,
    id: saved ? form.id : idFrom(form.title, 'form', takenIds),
    sections,
    ...(rules && { rules: named(rules, idsOf(saved?.rules), 'rule', ({ when }) => when.question) }),
    ...(staffParts && { staffParts }),
  };
}

/** What a signature vouches for, in the clinic's language. The layout and the translations are no part of it. */
function substanceOf(form: FormDraft, language: Language): unknown {
  const { sections, rules = [], staffParts = [], guardian = false, minimumAge = 0 } = form;
  const text = JSON.stringify({ sections, rules, staffParts, guardian, minimumAge }, (_, value) =>
    isFields(value) && languages.some((each) => each in value) ? textIn(value, language) : value,
  );
  return JSON.parse(text);
}

/**
 * Raises the version at the edit that first sets a form apart from the `saved` one, so that clients sign again, and
 * lowers it at the edit that undoes that. In between, the owner's choice stands.
 */
export function withVersion(
  form: FormDraft,
  before: FormDraft,
  saved: FormDraft,
  language: Language,
): FormDraft {
  const differs = (each: FormDraft) => !isSame(substanceOf(each, language), substanceOf(saved, language));
  if (differs(form) === differs(before)) return form;
  return withValue(form, ['version'], differs(form) ? (saved.version ?? 1) + 1 : saved.version);
}

/** Fills in what is still missing, so that a form can be shown before it is valid. */
export function showable(form: FormDraft, blank: string): WrittenForm {
  function question(draft: QuestionDraft): WrittenQuestion {
    const label = draft.label ?? blank;
    if (draft.kind === 'text') return { ...draft, label, format: draft.format ?? 'short' };
    if (draft.kind === 'date') return { ...draft, label, range: draft.range ?? 'any' };
    if (!('options' in draft)) return { ...draft, label };
    return {
      ...draft,
      label,
      options: draft.options.map((each) => ({ ...each, label: each.label ?? blank })),
    };
  }
  const section = (draft: SectionDraft) => ({
    ...draft,
    heading: draft.heading ?? blank,
    questions: questionsOf([draft]).map(question),
  });
  const { id, version = 1, title = blank, wizard = false, guardian = false, minimumAge = 0 } = form;
  return {
    ...{ id, version, title, wizard, guardian, minimumAge },
    sections: form.sections.map(section),
    rules: (form.rules ?? []).map((rule) => ({ ...rule, reason: rule.reason ?? blank })),
    staffParts: (form.staffParts ?? []).map(({ role, sections }) => ({
      role,
      sections: sections.map(section),
    })),
  };
}
