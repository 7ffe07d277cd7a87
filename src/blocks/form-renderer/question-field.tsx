import { type Answer, type Answered, withAnswer } from '../../domain/forms/answers';
import type { Prefill, Question } from '../../domain/forms/question';
import type { ResolvedForm } from '../../domain/forms/resolved-form';
import { useLanguage } from '../../runtime/text';
import { CheckField, TextAreaField, TextField } from '../../ui/field';
import { DateBoxes } from '../submit/date-boxes';
import { BodySizeField } from './body-size-field';
import { ChecklistField, ChoiceField, YesNoField } from './choice-fields';
import { captionOf } from './field-props';
import { readNumber } from './read-number';

const autoCompletes: Partial<Record<Prefill, string>> = {
  name: 'name',
  email: 'email',
  phone: 'tel',
  addressLine1: 'address-line1',
  addressLine2: 'address-line2',
  city: 'address-level2',
  state: 'address-level1',
  zip: 'postal-code',
};

const keyboards = { short: 'text', email: 'email', phone: 'tel', zip: 'numeric' } as const;

type MaybeAnswered = Answered | (Question & { answer?: never });

interface QuestionFieldProps extends Pick<ResolvedForm, 'words'> {
  readonly question: Question;
  readonly answer: Answer | undefined;
  onAnswer(answer: Answer): void;
}

export function QuestionField({ question: asked, answer, words, onAnswer }: QuestionFieldProps) {
  const language = useLanguage();
  const question: MaybeAnswered = withAnswer(asked, answer) ?? asked;
  const caption = captionOf(question);

  switch (question.kind) {
    case 'text': {
      const input = {
        ...caption,
        autoComplete: (question.prefill && autoCompletes[question.prefill]) ?? 'off',
        defaultValue: question.answer,
        onChange: ({ target }: { target: { value: string } }) => onAnswer(target.value),
      };
      if (question.format === 'long') return <TextAreaField {...input} />;
      return <TextField {...input} inputMode={keyboards[question.format]} />;
    }
    case 'number':
      return (
        <TextField
          {...caption}
          label={question.unit ? `${question.label} (${question.unit})` : question.label}
          inputMode="decimal"
          autoComplete="off"
          style={{ maxWidth: 140 }}
          defaultValue={question.answer}
          onChange={({ target }) => onAnswer(readNumber(target.value, language) ?? target.value)}
        />
      );
    case 'date':
      return (
        <DateBoxes
          {...caption}
          defaultValue={question.answer}
          ownBirthDate={question.prefill === 'birthDate'}
          onChange={onAnswer}
        />
      );
    case 'acknowledgment':
      return (
        <CheckField
          name={question.id}
          label={question.label}
          hint={question.hint}
          checked={!!question.answer}
          onChange={({ target }) => onAnswer(target.checked)}
        />
      );
    case 'yesNo':
      return <YesNoField {...{ question, words, onAnswer }} />;
    case 'choice':
      return <ChoiceField {...{ question, onAnswer }} />;
    case 'checklist':
      return <ChecklistField {...{ question, onAnswer }} />;
    case 'bodySize':
      return (
        <BodySizeField
          {...captionOf(question)}
          size={question.answer}
          bmiLabel={words.bmi}
          onSize={onAnswer}
        />
      );
  }
}
