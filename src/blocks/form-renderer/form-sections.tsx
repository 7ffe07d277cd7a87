import { Fragment, type ReactNode } from 'react';
import type { Answers } from '../../domain/forms/answers';
import type { Question } from '../../domain/forms/question';
import type { FormPart, Section as FormSection, ResolvedForm } from '../../domain/forms/resolved-form';
import { visibleQuestions } from '../../domain/forms/visibility';
import { Stack } from '../../ui/layout';
import { Section } from '../../ui/section';
import { FormText } from './form-text';
import { QuestionField } from './question-field';

interface FormSectionsProps extends Pick<ResolvedForm, 'words'> {
  /** A form, or one of its staff parts. */
  readonly part: FormPart;
  /** Those of its sections to show, if not all. */
  readonly sections?: readonly FormSection[];
  readonly answers: Answers;
  /** The calendar date at the clinic. */
  readonly today: string;
  /** A question's id for each time that its answer was taken back, which makes its field forget what was typed. */
  readonly retracted?: readonly string[];
  onAnswers(answers: Answers): void;
  /** What to show under a question. */
  remarkOn?(question: Question): ReactNode;
}

/** The one renderer: any form's text, and the questions that its answers so far call for. */
export function FormSections({
  part,
  sections = part.sections,
  words,
  answers,
  today,
  retracted = [],
  onAnswers,
  remarkOn,
}: FormSectionsProps) {
  const visible = visibleQuestions(part, answers, today);
  return sections.map(({ id, heading, body, questions }) => {
    const shown = questions.filter((question) => visible.includes(question));
    if (body.length + shown.length === 0) return null;
    return (
      <Section key={id} title={heading}>
        <Stack css={{ gap: '$5' }}>
          <FormText blocks={body} />
          {shown.map((question) => (
            <Fragment key={question.id}>
              <QuestionField
                key={retracted.lastIndexOf(question.id)}
                {...{ question, words }}
                answer={answers[question.id]}
                onAnswer={(answer) => onAnswers({ ...answers, [question.id]: answer })}
              />
              {remarkOn?.(question)}
            </Fragment>
          ))}
        </Stack>
      </Section>
    );
  });
}
