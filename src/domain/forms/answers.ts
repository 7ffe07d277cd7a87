import * as v from 'valibot';
import { bodySize } from './body-size';
import { NONE, OTHER, type Question } from './question';

// Far above what a question accepts, so that a draft keeps a text that is still too long.
const typed = v.pipe(v.string(), v.maxLength(20_000));

/** The shape of an answer to each kind of question. */
const shapes = {
  text: typed,
  yesNo: v.strictObject({ yes: v.boolean(), details: v.optional(typed) }),
  choice: typed,
  checklist: v.strictObject({ chosen: v.pipe(v.array(typed), v.maxLength(200)), other: v.optional(typed) }),
  date: typed,
  bodySize,
  // What was typed stays a string until it reads as a number.
  number: v.union([v.pipe(v.number(), v.finite()), typed]),
  acknowledgment: v.boolean(),
};

/** Answers by question id. This checks shape and size only; `checkAnswers` holds them to a form. */
export const formAnswers = v.pipe(
  v.record(
    v.pipe(v.string(), v.maxLength(60)),
    v.union([shapes.number, shapes.acknowledgment, shapes.yesNo, shapes.checklist, shapes.bodySize]),
  ),
  v.maxEntries(500),
);

export type Answers = v.InferOutput<typeof formAnswers>;
export type Answer = Answers[string];
export type AnswerTo<Kind extends Question['kind']> = v.InferOutput<(typeof shapes)[Kind]>;

/** A question with an answer of its own shape, so that a switch on `kind` narrows both. */
export type Answered = {
  [Kind in Question['kind']]: Extract<Question, { kind: Kind }> & { answer: AnswerTo<Kind> };
}[Question['kind']];

export function withAnswer(question: Question, answer: Answer | undefined): Answered | undefined {
  return v.is(shapes[question.kind], answer) ? ({ ...question, answer } as Answered) : undefined;
}

/** The answer without whatever its own controls hide, or `undefined` if it says nothing. */
export function tidied(answered: Answered): Answer | undefined {
  switch (answered.kind) {
    case 'yesNo': {
      const { yes, details } = answered.answer;
      return yes && answered.details && details?.trim() ? { yes, details: details.trim() } : { yes };
    }
    case 'checklist': {
      const chosen = [...new Set(answered.answer.chosen)];
      const other = answered.answer.other?.trim();
      if (chosen.length === 0) return undefined;
      return chosen.includes(OTHER) && other ? { chosen, other } : { chosen };
    }
    case 'bodySize':
      return (answered.answer.height ?? answered.answer.weight) === undefined ? undefined : answered.answer;
    case 'acknowledgment':
      return answered.answer || undefined;
    default:
      return typeof answered.answer === 'string' ? answered.answer.trim() || undefined : answered.answer;
  }
}

/** A checklist's ids after one box is pressed. "None" clears the others, and they clear it. */
export function toggleOption(chosen: readonly string[], option: string): string[] {
  if (chosen.includes(option)) return chosen.filter((id) => id !== option);
  return option === NONE ? [NONE] : [...chosen.filter((id) => id !== NONE), option];
}
