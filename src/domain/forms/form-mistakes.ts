import type { Condition, Prefill } from './question';
import type { WrittenForm, WrittenQuestion, WrittenSection } from './written-form';

type Path = (string | number)[];

export interface Mistake {
  path: Path;
  message: string;
}

const prefillKinds: Partial<Record<Prefill, WrittenQuestion['kind']>> = {
  birthDate: 'date',
  age: 'number',
  gender: 'choice',
  bodySize: 'bodySize',
};

const idsOf = (items: readonly { id: string }[]) => items.map(({ id }) => id);

export function repeatsIn(ids: readonly string[], path: Path, what: string): Mistake[] {
  return ids.flatMap((id, index) =>
    ids.indexOf(id) < index ? [{ path: [...path, index], message: `There are two ${what} "${id}".` }] : [],
  );
}

function choicesOf(question: WrittenQuestion): string[] {
  if ('options' in question) return idsOf(question.options);
  // An acknowledgment left unchecked is unanswered, not a No.
  if (question.kind === 'acknowledgment') return ['yes'];
  return question.kind === 'yesNo' ? ['yes', 'no'] : [];
}

function conditionMistake(when: Condition, earlier: readonly WrittenQuestion[]): string | undefined {
  const question = earlier.find(({ id }) => id === when.question);
  if (!question) return `The condition names "${when.question}", which is not an earlier question.`;

  const { id, kind } = question;
  const wanted = [when.is ?? []].flat();
  const choices = choicesOf(question);
  const compares = (when.atLeast ?? when.atMost ?? when.below) !== undefined;
  const stray = wanted.find((choice) => !choices.includes(choice));
  if (stray !== undefined) {
    return choices.length > 0
      ? `"${stray}" is not an answer to "${id}". Use one of: ${choices.join(', ')}.`
      : `"is" needs a question with answers to choose from, and "${id}" is a ${kind} question.`;
  }
  if (when.withinDays !== undefined && kind !== 'date')
    return `"withinDays" needs a date, and "${id}" is not one.`;
  if (compares && !['number', 'bodySize', 'date'].includes(kind)) {
    return `"${id}" is a ${kind} question, which has no number to compare.`;
  }
  if (wanted.length === 0 && when.withinDays === undefined && !compares) {
    return 'The condition tests nothing. Add is, withinDays, atLeast, atMost or below.';
  }
  return undefined;
}

function* questionMistakes(question: WrittenQuestion, earlier: readonly WrittenQuestion[], path: Path) {
  const at = (key: string, message: string): Mistake => ({ path: [...path, key], message });
  if (idsOf(earlier).includes(question.id)) yield at('id', `There are two questions "${question.id}".`);

  const mistake = question.when && conditionMistake(question.when, earlier);
  if (mistake) yield at('when', mistake);

  const kind = question.prefill && (prefillKinds[question.prefill] ?? 'text');
  if (kind && kind !== question.kind) yield at('prefill', `"${question.prefill}" fills a ${kind} question.`);

  if ('options' in question) yield* repeatsIn(idsOf(question.options), [...path, 'options'], 'options');
  if (question.kind === 'number' && question.max !== undefined && (question.min ?? 0) > question.max) {
    yield at('max', '"max" is less than "min", which is 0 unless you set it.');
  }
  const start = question.kind === 'date' && question.notBefore;
  if (start && !earlier.some((each) => each.id === start && each.kind === 'date')) {
    yield at('notBefore', `"${start}" is not an earlier date question.`);
  }
}

function* sectionMistakes(sections: readonly WrittenSection[], path: Path) {
  yield* repeatsIn(idsOf(sections), path, 'sections');
  const earlier: WrittenQuestion[] = [];
  for (const [place, { id, text, questions }] of sections.entries()) {
    if (!text && questions.length === 0) {
      yield { path: [...path, place], message: `The section "${id}" has neither text nor questions.` };
    }
    for (const [index, question] of questions.entries()) {
      yield* questionMistakes(question, earlier, [...path, place, 'questions', index]);
      earlier.push(question);
    }
  }
}

/** What a form's shape cannot rule out: repeated ids, and conditions that could never hold. */
export function mistakesIn({ sections, rules, staffParts }: WrittenForm): Mistake[] {
  const questions = sections.flatMap((section) => section.questions);
  const roles = staffParts.map(({ role }) => role);
  return [
    ...sectionMistakes(sections, ['sections']),
    ...repeatsIn(idsOf(rules), ['rules'], 'rules'),
    ...rules.flatMap(({ when }, index) => {
      const message = conditionMistake(when, questions);
      return message ? [{ path: ['rules', index, 'when'], message }] : [];
    }),
    ...repeatsIn(roles, ['staffParts'], 'parts for the'),
    ...staffParts.flatMap((part, index) => [
      ...sectionMistakes(part.sections, ['staffParts', index, 'sections']),
    ]),
  ];
}
