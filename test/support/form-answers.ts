import type { Answer, Answers } from '../../src/domain/forms/answers';
import { NONE, OTHER, type Question } from '../../src/domain/forms/question';
import { type FormPart, questionsIn, type Rule } from '../../src/domain/forms/resolved-form';
import { screen } from '../../src/domain/forms/screening';
import type { Signature } from '../../src/domain/forms/signature';
import { visibleQuestions } from '../../src/domain/forms/visibility';

export const drawnSignature: Signature = {
  method: 'drawn',
  strokes: [
    [
      [60, 140],
      [130, 50],
      [200, 150],
      [320, 80],
      [480, 120],
    ],
  ],
};

const texts = {
  short: 'Sample answer',
  long: 'A longer sample answer.',
  email: 'client@example.com',
  phone: '512-555-0142',
  zip: '78701',
};

const knownTexts = { name: 'Alex Example', addressLine1: '100 Example Street', city: 'Austin', state: 'TX' };

const AGE = 40;

const yearsFrom = (today: string, years: number) => `${Number(today.slice(0, 4)) + years}-01-15`;

/** Valid answers to a question, the plainest first. */
function candidates(question: Question, today: string): Answer[] {
  switch (question.kind) {
    case 'text':
      return [knownTexts[question.prefill ?? ''] ?? texts[question.format]];
    case 'yesNo':
      return [{ yes: false }, question.details ? { yes: true, details: texts.short } : { yes: true }];
    case 'choice':
      return question.options.map(({ id }) => id);
    case 'checklist':
      return question.options
        .toSorted((a, b) => Number(b.id === NONE) - Number(a.id === NONE))
        .map(({ id }) => (id === OTHER ? { chosen: [id], other: texts.short } : { chosen: [id] }));
    case 'date':
      if (question.prefill === 'birthDate') return [yearsFrom(today, -AGE)];
      return question.range === 'past' ? [yearsFrom(today, -2), today] : [yearsFrom(today, 1), today];
    case 'bodySize':
      return [210, 150, 280].map((weight) => ({ height: 68, heightUnit: 'in', weight, weightUnit: 'lb' }));
    case 'number': {
      if (question.prefill === 'age') return [AGE];
      const { min = 0, max = min + 100 } = question;
      return [(min + max) / 2, max, min];
    }
    case 'acknowledgment':
      return [true];
  }
}

/**
 * Answers every visible question of a form or staff part as an adult who trips no rule.
 * Answers in `given` are used as they are, and the questions that they reveal are filled in.
 */
export function validAnswers(
  part: FormPart & { rules?: Rule[] },
  today: string,
  given: Answers = {},
): Answers {
  const form = { sections: part.sections, rules: part.rules ?? [] };
  const answers: Answers = {};
  for (const question of questionsIn(part)) {
    if (!visibleQuestions(part, answers, today).includes(question)) continue;
    const tripped = (answer: Answer) =>
      screen(form, { ...answers, [question.id]: answer }, today).findings.length;
    answers[question.id] =
      given[question.id] ?? candidates(question, today).toSorted((a, b) => tripped(a) - tripped(b))[0];
  }
  return answers;
}
