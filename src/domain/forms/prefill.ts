import { type Answer, type Answers, withAnswer } from './answers';
import { ageOn, isCalendarDate } from './calendar-date';
import type { Prefill } from './question';
import { type FormPart, questionsIn } from './resolved-form';

/** Each in the shape of an answer. `gender` is `F`, `M` or `O`; `age` comes from the birth date. */
export type KnownDetails = { [Key in Exclude<Prefill, 'age'>]?: Answer | undefined };

export function prefilledAnswers(part: FormPart, known: KnownDetails, today: string): Answers {
  const { birthDate } = known;
  const details = { ...known, age: typeof birthDate === 'string' ? ageOn(birthDate, today) : undefined };
  const answers: Answers = {};
  for (const question of questionsIn(part)) {
    const answered = question.prefill && withAnswer(question, details[question.prefill]);
    if (answered) answers[question.id] = answered.answer;
  }
  return answers;
}

/** The birth date given on the form, if it asks for one and the answer is a real date. */
export function birthDateIn(part: FormPart, answers: Answers): string | undefined {
  const question = questionsIn(part).find(({ prefill }) => prefill === 'birthDate');
  const answer = question && answers[question.id];
  return typeof answer === 'string' && isCalendarDate(answer) ? answer : undefined;
}

/** The details that a form's answers give, for other forms to start from. */
export function detailsIn(part: FormPart, answers: Answers): KnownDetails {
  const details: KnownDetails = {};
  for (const { id, prefill } of questionsIn(part)) {
    if (prefill && prefill !== 'age' && id in answers) details[prefill] = answers[id];
  }
  return details;
}

/** Earlier answers to bring up to date. What was acknowledged then has to be acknowledged again. */
export function answersToReview(part: FormPart, earlier: Answers): Answers {
  const kept = questionsIn(part).filter(({ kind }) => kind !== 'acknowledgment');
  return Object.fromEntries(Object.entries(earlier).filter(([id]) => kept.some((each) => each.id === id)));
}

/** Earlier answers, less any choice that the form no longer offers, which nobody could see or take back. */
export function stillOffered(part: FormPart, earlier: Answers): Answers {
  const answers = { ...earlier };
  for (const question of questionsIn(part)) {
    const answered = withAnswer(question, earlier[question.id]);
    const isOffered = (id: string) =>
      'options' in question && question.options.some((each) => each.id === id);
    if (answered?.kind === 'choice' && !isOffered(answered.answer)) delete answers[question.id];
    if (answered?.kind === 'checklist')
      answers[question.id] = { ...answered.answer, chosen: answered.answer.chosen.filter(isOffered) };
  }
  return answers;
}
