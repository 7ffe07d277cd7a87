import { answerText } from '../../domain/forms/answer-text';
import type { Answers } from '../../domain/forms/answers';
import type { FormPart, ResolvedForm } from '../../domain/forms/resolved-form';
import { Hint, Stack, Text } from '../../ui/layout';
import { Section } from '../../ui/section';
import { FormText } from './form-text';

interface AnswerSheetProps {
  readonly form: ResolvedForm;
  /** One of its staff parts, to show that in place of the form. */
  readonly part?: FormPart;
  readonly answers: Answers;
}

/** A record read back: its text, and the questions that were answered. */
export function AnswerSheet({ form, part = form, answers }: AnswerSheetProps) {
  return (
    <Stack lang={form.language} css={{ gap: '$5' }}>
      {part.sections.map(({ id, heading, body, questions }) => {
        const answered = questions.filter((question) => question.id in answers);
        if (body.length + answered.length === 0) return null;
        return (
          <Section key={id} title={heading}>
            <FormText blocks={body} />
            {answered.map((question) => (
              <dl key={question.id}>
                <Hint as="dt">{question.label}</Hint>
                <Text as="dd" css={{ whiteSpace: 'pre-line' }}>
                  {answerText(question, answers[question.id], form)}
                </Text>
              </dl>
            ))}
          </Section>
        );
      })}
    </Stack>
  );
}
