import { type Answered, type Answers, tidied, withAnswer } from './answers';
import { bmiOf, heightInCm } from './body-size';
import { isCalendarDate } from './calendar-date';
import { NONE, OTHER, type Question, type QuestionOf } from './question';
import type { FormPart } from './resolved-form';
import { visibleQuestions } from './visibility';

export const faultCodes = [
  'required',
  'invalid',
  'tooLong',
  'email',
  'phone',
  'zip',
  'detailsRequired',
  'otherRequired',
  'noneWithOthers',
  'notADate',
  'mustBePast',
  'mustBeFuture',
  'beforeStart',
  'height',
  'weight',
  'notANumber',
  'outOfRange',
] as const;

export type FaultCode = (typeof faultCodes)[number];

export interface Fault {
  question: string;
  code: FaultCode;
}

/** `long` also bounds a Yes's details and a checklist's "other"; `short` bounds every other format. */
const textLimits = { short: 254, long: 2000 };

const patterns = {
  email: /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/,
  phone: /^(\D*\d){10,15}\D*$/,
  zip: /^\d{5}([- ]?\d{4})?$/,
};

function textFault(format: QuestionOf<'text'>['format'], text: string): FaultCode | undefined {
  if (text.length > textLimits[format === 'long' ? 'long' : 'short']) return 'tooLong';
  if (format === 'short' || format === 'long') return undefined;
  return patterns[format].test(text) ? undefined : format;
}

function dateFault(question: QuestionOf<'date'>, date: string, all: Answers, today: string) {
  if (!isCalendarDate(date)) return 'notADate';
  if (question.range === 'past' && date > today) return 'mustBePast';
  if (question.range === 'future' && date < today) return 'mustBeFuture';
  const start = question.notBefore && all[question.notBefore];
  return typeof start === 'string' && isCalendarDate(start) && date < start ? 'beforeStart' : undefined;
}

const offers = ({ options }: QuestionOf<'choice' | 'checklist'>, chosen: string) =>
  options.some(({ id }) => id === chosen);

function faultIn(answered: Answered, all: Answers, today: string): FaultCode | undefined {
  switch (answered.kind) {
    case 'text':
      return textFault(answered.format, answered.answer);
    case 'yesNo': {
      const { yes, details } = answered.answer;
      if (!yes || !answered.details) return undefined;
      return details ? textFault('long', details) : 'detailsRequired';
    }
    case 'choice':
      return offers(answered, answered.answer) ? undefined : 'invalid';
    case 'checklist': {
      const { chosen, other } = answered.answer;
      if (!chosen.every((id) => offers(answered, id))) return 'invalid';
      if (chosen.includes(NONE) && chosen.length > 1) return 'noneWithOthers';
      if (!chosen.includes(OTHER)) return undefined;
      return other ? textFault('long', other) : 'otherRequired';
    }
    case 'date':
      return dateFault(answered, answered.answer, all, today);
    case 'bodySize':
      if (!heightInCm(answered.answer)) return 'height';
      return bmiOf(answered.answer) ? undefined : 'weight';
    case 'number': {
      const { answer, min = 0, max = Number.MAX_SAFE_INTEGER } = answered;
      if (typeof answer === 'string') return 'notANumber';
      return answer < min || answer > max ? 'outOfRange' : undefined;
    }
    case 'acknowledgment':
      return undefined;
  }
}

/** The lenient mode, for drafts: drops what is hidden, empty or not asked, and keeps what is half typed. */
export function cleanAnswers(part: FormPart, given: Answers, today: string): Answers {
  const kept: Answers = {};
  for (const question of visibleQuestions(part, given, today)) {
    const answered = withAnswer(question, given[question.id]);
    const answer = answered && tidied(answered);
    if (answer !== undefined) kept[question.id] = answer;
  }
  return kept;
}

/** The answers to keep, and at most one fault for each visible question, in the form's order. */
export function checkAnswers(part: FormPart, given: Answers, today: string) {
  const answers = cleanAnswers(part, given, today);

  function faultOf(question: Question): FaultCode | undefined {
    const answered = withAnswer(question, answers[question.id]);
    if (answered) return faultIn(answered, answers, today);
    if (given[question.id] !== undefined && !withAnswer(question, given[question.id])) return 'invalid';
    return question.optional ? undefined : 'required';
  }

  const faults = visibleQuestions(part, answers, today).flatMap((question): Fault[] => {
    const code = faultOf(question);
    return code ? [{ question: question.id, code }] : [];
  });
  return { answers, faults };
}

const believable: Fault['code'][] = ['detailsRequired', 'otherRequired', 'noneWithOthers'];

/** A Yes that still lacks its details rules someone out, but a date that cannot be true does not. */
export const unsoundQuestions = (faults: Fault[]): string[] =>
  faults.filter(({ code }) => !believable.includes(code)).map(({ question }) => question);

/** The answers that can be believed, which are those that the server screens. */
export function soundAnswers(part: FormPart, typed: Answers, today: string): Answers {
  const unsound = unsoundQuestions(checkAnswers(part, typed, today).faults);
  return Object.fromEntries(Object.entries(typed).filter(([id]) => !unsound.includes(id)));
}
