import type { Language } from '../language';
import { answerText } from './answer-text';
import type { Answers } from './answers';
import { isCalendarDate } from './calendar-date';
import type { Question } from './question';
import { questionsIn, type ResolvedForm, type Section } from './resolved-form';

export const noteTemplates = ['infusion', 'injectable', 'general'] as const;
export const templateIds = [...noteTemplates, 'addendum'] as const;
export type TemplateId = (typeof templateIds)[number];

/** A template as it was shown, which a signed note keeps. */
export type NoteForm = Pick<ResolvedForm, 'language' | 'title' | 'sections' | 'words'> & { intent: string };

interface NoteSetting {
  language: Language;
  /** Finds a text of `note-templates.json`. */
  say(key: string, values?: { number: number }): string;
  /** A lot is judged by this, however late the note is written. */
  visitDate: string;
}

const PRODUCTS = [1, 2, 3, 4, 5, 6, 7, 8];
const UNITS = ['units', 'mL', 'mg', 'mcg', 'g', 'iu'];
const ROUTES = ['intramuscular', 'subcutaneous', 'intradermal', 'otherRoute'];
const optional = { optional: true };

/** A lot is good through the day on its label. */
const hasExpired = (expiry: unknown, visitDate: string) =>
  typeof expiry === 'string' && isCalendarDate(expiry.trim()) && expiry.trim() < visitDate;

/** The questions of a template. A lot that `answers` show to have expired adds one. */
export function noteForm(
  id: TemplateId,
  answers: Answers,
  { language, say, visitDate }: NoteSetting,
): NoteForm {
  const named = (key: string, suffix: number | string = '') => ({
    id: `${key}${suffix}`,
    label: say(`questions.${key}`),
  });
  const section = (key: string, ...questions: Question[]): Section => ({
    id: key,
    heading: say(`headings.${key}`),
    body: [],
    questions,
  });
  const short = (key: string, suffix?: number) =>
    ({ ...named(key, suffix), kind: 'text', format: 'short' }) as const;
  const long = (key: string, suffix?: number) =>
    ({ ...named(key, suffix), kind: 'text', format: 'long' }) as const;
  const choice = (key: string, suffix: number, ids: string[]): Question => ({
    ...named(key, suffix),
    kind: 'choice',
    options: ids.map((option) => ({ id: option, label: say(`options.${option}`) })),
  });
  // The bounds catch a slip of the finger. They do not say what is healthy.
  const reading = (key: string, unit: string, min: number, max: number): Question => ({
    ...named(key),
    ...optional,
    kind: 'number',
    unit,
    min,
    max,
  });

  const circulation = (suffix = '') => [
    reading(`systolic${suffix}`, 'mmHg', 30, 350),
    reading(`diastolic${suffix}`, 'mmHg', 10, 250),
    reading(`pulse${suffix}`, '/min', 10, 350),
  ];
  const vitals = section(
    'vitals',
    ...circulation(),
    reading('temperature', '°F', 75, 115),
    reading('oxygen', '%', 30, 100),
  );

  function product(number: number): Section {
    const questions: Question[] = [
      short('product', number),
      { ...named('amount', number), kind: 'number', min: 0.001, max: 1_000_000 },
      choice('unit', number, UNITS),
      ...(id === 'injectable' ? [choice('route', number, ROUTES), short('site', number)] : []),
      short('lot', number),
      { ...named('expiry', number), kind: 'date', range: 'any', hint: say('hints.expiry') },
      ...(hasExpired(answers[`expiry${number}`], visitDate)
        ? [{ ...long('expired', number), hint: say('hints.expired') }]
        : []),
      ...(number < PRODUCTS.length
        ? [{ ...named('more', number), ...optional, kind: 'acknowledgment' } as const]
        : []),
    ];
    const when = (number > 1 || id === 'general') && { question: `more${number - 1}`, is: 'yes' };
    return {
      id: `product${number}`,
      heading: say('headings.product', { number }),
      body: [],
      questions: questions.map((question) => ({ ...question, ...(when && { when }) })),
    };
  }

  const products = PRODUCTS.map(product);
  const outcome = section(
    'outcome',
    { ...named('reaction'), kind: 'yesNo', details: say('questions.reactionDetails') },
    { ...long('plan'), ...optional },
  );
  const sections = {
    infusion: [
      vitals,
      section('line', short('lineSite'), reading('duration', 'min', 1, 1440)),
      ...products,
      section('vitalsAfter', ...circulation('After')),
      outcome,
    ],
    injectable: [vitals, ...products, outcome],
    general: [
      vitals,
      section('visit', long('findings'), {
        ...named('gave'),
        ...optional,
        id: 'more0',
        kind: 'acknowledgment',
      }),
      ...products,
      outcome,
    ],
    addendum: [section('addendum', long('addendum'))],
  }[id];

  return {
    language,
    title: say(`titles.${id}`),
    sections,
    words: { yes: say('words.yes'), no: say('words.no'), unanswered: say('words.unanswered'), bmi: '' },
    intent: say('intent'),
  };
}

/** Without the boxes that only called up more questions, and the questions that were left empty. */
export const asAnswered = (form: NoteForm, answers: Answers): NoteForm => ({
  ...form,
  sections: form.sections
    .map((section) => ({
      ...section,
      questions: section.questions.filter(({ id, kind }) => id in answers && kind !== 'acknowledgment'),
    }))
    .filter(({ questions }) => questions.length > 0),
});

/** What the next clinician should see without opening a note. */
export function gistOf(form: NoteForm, answers: Answers) {
  const textOf = (wanted: string) => {
    const question = questionsIn(form).find(({ id }) => id === wanted);
    return question ? answerText(question, answers[wanted], form) : '';
  };
  const { reaction } = answers;
  return {
    given: PRODUCTS.filter((number) => `product${number}` in answers).map((number) =>
      ['product', 'amount', 'unit'].map((key) => textOf(`${key}${number}`)).join(' '),
    ),
    hadReaction: typeof reaction === 'object' && 'yes' in reaction && reaction.yes,
    hadExpiredLot: PRODUCTS.some((number) => `expired${number}` in answers),
  };
}
