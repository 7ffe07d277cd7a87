import { type Finding, finding, type Path } from '../findings';
import type { Condition, Prefill } from './question';
import type { WrittenForm, WrittenQuestion, WrittenSection } from './written-form';

const prefillKinds: Partial<Record<Prefill, WrittenQuestion['kind']>> = {
  birthDate: 'date',
  age: 'number',
  gender: 'choice',
  bodySize: 'bodySize',
};

/** The kind of question that a known detail can answer. */
export const kindFilledBy = (prefill: Prefill) => prefillKinds[prefill] ?? 'text';

const idsOf = (items: readonly { id: string }[]) => items.map(({ id }) => id);

export function repeatsIn(ids: readonly string[], path: Path, what: string): Finding[] {
  return ids.flatMap((name, index) =>
    ids.indexOf(name) < index ? [finding('twoOf', [...path, index], { what, name })] : [],
  );
}

function choicesOf(question: WrittenQuestion): string[] {
  if ('options' in question) return idsOf(question.options);
  // An acknowledgment left unchecked is unanswered, not a No.
  if (question.kind === 'acknowledgment') return ['yes'];
  return question.kind === 'yesNo' ? ['yes', 'no'] : [];
}

function conditionMistakes(when: Condition, earlier: readonly WrittenQuestion[], path: Path): Finding[] {
  const question = earlier.find(({ id }) => id === when.question);
  if (!question) return [finding('notEarlier', path, { name: when.question })];

  const { id: name, kind } = question;
  const wanted = [when.is ?? []].flat();
  const choices = choicesOf(question);
  const compares = (when.atLeast ?? when.atMost ?? when.below) !== undefined;
  const stray = wanted.find((choice) => !choices.includes(choice));
  if (stray !== undefined) {
    return choices.length > 0
      ? [finding('notAnAnswer', path, { stray, name, choices: choices.join(', ') })]
      : [finding('noAnswers', path, { name, kind })];
  }
  if (when.withinDays !== undefined && kind !== 'date') return [finding('needsDate', path, { name })];
  if (compares && !['number', 'bodySize', 'date'].includes(kind))
    return [finding('needsNumber', path, { name, kind })];
  return wanted.length === 0 && when.withinDays === undefined && !compares ? [finding('noTest', path)] : [];
}

function* questionMistakes(question: WrittenQuestion, earlier: readonly WrittenQuestion[], path: Path) {
  const { id, when, prefill } = question;
  if (idsOf(earlier).includes(id)) yield finding('twoOf', [...path, 'id'], { what: 'questions', name: id });
  if (when) yield* conditionMistakes(when, earlier, [...path, 'when']);
  if (prefill && kindFilledBy(prefill) !== question.kind)
    yield finding('prefillKind', [...path, 'prefill'], { name: prefill, kind: kindFilledBy(prefill) });

  if ('options' in question) yield* repeatsIn(idsOf(question.options), [...path, 'options'], 'options');
  if (question.kind === 'number' && question.max !== undefined && (question.min ?? 0) > question.max)
    yield finding('maxBelowMin', [...path, 'max']);
  const start = question.kind === 'date' && question.notBefore;
  if (start && !earlier.some((each) => each.id === start && each.kind === 'date'))
    yield finding('notEarlierDate', [...path, 'notBefore'], { name: start });
}

function* sectionMistakes(sections: readonly WrittenSection[], path: Path) {
  yield* repeatsIn(idsOf(sections), path, 'sections');
  const earlier: WrittenQuestion[] = [];
  for (const [place, { id, text, questions }] of sections.entries()) {
    if (!text && questions.length === 0) {
      yield finding('emptySection', [...path, place], { name: id });
    }
    for (const [index, question] of questions.entries()) {
      yield* questionMistakes(question, earlier, [...path, place, 'questions', index]);
      earlier.push(question);
    }
  }
}

/** What a form's shape cannot rule out: repeated ids, and conditions that could never hold. */
export function mistakesIn({ sections, rules, staffParts }: WrittenForm): Finding[] {
  const questions = sections.flatMap((section) => section.questions);
  const roles = staffParts.map(({ role }) => role);
  return [
    ...sectionMistakes(sections, ['sections']),
    ...repeatsIn(idsOf(rules), ['rules'], 'rules'),
    ...rules.flatMap(({ when }, index) => conditionMistakes(when, questions, ['rules', index, 'when'])),
    ...repeatsIn(roles, ['staffParts'], 'parts for the'),
    ...staffParts.flatMap((part, index) => [
      ...sectionMistakes(part.sections, ['staffParts', index, 'sections']),
    ]),
  ];
}
