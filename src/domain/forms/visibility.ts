import { dayOf } from '../time';
import { type Answered, type Answers, withAnswer } from './answers';
import { bmiOf } from './body-size';
import { ageOn, isCalendarDate } from './calendar-date';
import type { Condition, Question } from './question';
import { type FormPart, questionsIn } from './resolved-form';

function choicesIn({ kind, answer }: Answered): readonly string[] {
  if (kind === 'yesNo') return [answer.yes ? 'yes' : 'no'];
  if (kind === 'acknowledgment') return answer ? ['yes'] : [];
  if (kind === 'checklist') return answer.chosen;
  return kind === 'choice' ? [answer.trim()] : [];
}

function dateIn({ kind, answer }: Answered): string | undefined {
  return kind === 'date' && isCalendarDate(answer.trim()) ? answer.trim() : undefined;
}

function measureOf(answered: Answered, today: string): number | undefined {
  if (answered.kind === 'bodySize') return bmiOf(answered.answer);
  if (typeof answered.answer === 'number') return answered.answer;
  const date = dateIn(answered);
  return date ? ageOn(date, today) : undefined;
}

/** Whether a condition holds, given the questions that are shown. */
export function holds(when: Condition, shown: readonly Question[], answers: Answers, today: string): boolean {
  const question = shown.find(({ id }) => id === when.question);
  const answered = question && withAnswer(question, answers[question.id]);
  if (!answered) return false;

  const { is, withinDays, atLeast, atMost, below } = when;
  const date = dateIn(answered);
  // No comparison with NaN holds, which is right for an answer that is still half typed.
  const measure = measureOf(answered, today) ?? Number.NaN;
  const daysAgo = date ? dayOf(today) - dayOf(date) : Number.NaN;
  return (
    (is === undefined || [is].flat().some((id) => choicesIn(answered).includes(id))) &&
    (withinDays === undefined || daysAgo <= withinDays) &&
    (atLeast === undefined || measure >= atLeast) &&
    (atMost === undefined || measure <= atMost) &&
    (below === undefined || measure < below)
  );
}

/** In order. The leftover answer of a hidden question shows nothing further. */
export function visibleQuestions(part: FormPart, answers: Answers, today: string): Question[] {
  const shown: Question[] = [];
  for (const question of questionsIn(part)) {
    if (!question.when || holds(question.when, shown, answers, today)) shown.push(question);
  }
  return shown;
}
