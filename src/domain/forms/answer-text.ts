import { localeOf } from '../format-money';
import type { Language } from '../language';
import { type Answer, withAnswer } from './answers';
import { type BodySize, bmiOf, feetAndInches } from './body-size';
import { isCalendarDate } from './calendar-date';
import { OTHER, type Question } from './question';
import type { ResolvedForm } from './resolved-form';

type Wording = Pick<ResolvedForm, 'language' | 'words'>;

const numberText = (value: number, language: Language) =>
  value.toLocaleString(localeOf(language), { maximumFractionDigits: 6 });

function bodySizeText(size: BodySize, { language, words }: Wording): string {
  const { height = 0, heightUnit, weight = 0, weightUnit } = size;
  const amount = (value: number, unit: string) => `${numberText(value, language)} ${unit}`;
  const { feet, inches } = feetAndInches(height);
  const bmi = bmiOf(size);
  return [
    heightUnit === 'cm' ? amount(height, 'cm') : `${amount(feet, 'ft')} ${amount(inches, 'in')}`,
    amount(weight, weightUnit),
    ...(bmi ? [`${words.bmi} ${numberText(bmi, language)}`] : []),
  ].join('; ');
}

/** An answer as the PDF and the read-back show it. Pass the form itself as `wording`. */
export function answerText(question: Question, answer: Answer | undefined, wording: Wording): string {
  const { language, words } = wording;
  const answered = withAnswer(question, answer);
  if (!answered) return words.unanswered;
  const withNote = (text: string, note: string | undefined) => (note ? `${text}: ${note}` : text);

  switch (answered.kind) {
    case 'text':
      return answered.answer;
    case 'yesNo':
      return answered.answer.yes ? withNote(words.yes, answered.answer.details) : words.no;
    case 'choice':
      return answered.options.find(({ id }) => id === answered.answer)?.label ?? words.unanswered;
    case 'checklist':
      return answered.options
        .filter(({ id }) => answered.answer.chosen.includes(id))
        .map(({ id, label }) => (id === OTHER ? withNote(label, answered.answer.other) : label))
        .join('; ');
    case 'date':
      if (!isCalendarDate(answered.answer)) return answered.answer;
      return new Date(answered.answer).toLocaleDateString(localeOf(language), {
        dateStyle: 'long',
        timeZone: 'UTC',
      });
    case 'bodySize':
      return bodySizeText(answered.answer, wording);
    case 'number':
      if (typeof answered.answer === 'string') return answered.answer;
      return `${numberText(answered.answer, language)} ${answered.unit ?? ''}`.trim();
    case 'acknowledgment':
      return answered.answer ? words.yes : words.no;
  }
}
