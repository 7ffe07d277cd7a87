import { answerText } from '../../domain/forms/answer-text';
import type { Answers } from '../../domain/forms/answers';
import type { FormPart, ResolvedForm } from '../../domain/forms/resolved-form';
import type { Signature } from '../../domain/forms/signature';
import type { Signer } from '../../domain/forms/signer';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Hint, Stack, Text } from '../../ui/layout';
import { Section } from '../../ui/section';
import { FormText } from './form-text';
import { SignatureView } from './signature-field';
import { useText } from './text';

interface AnswerSheetProps {
  readonly form: Pick<ResolvedForm, 'language' | 'sections' | 'words'>;
  /** One of its staff parts, to show that in place of the form. */
  readonly part?: FormPart | undefined;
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

export const signerName = (signer: Signer, patient: { name: string }) =>
  signer.role === 'guardian' ? `${signer.name} (${signer.relationship})` : patient.name;

interface SignatureSheetProps {
  readonly signature: Signature;
  readonly by: string;
  readonly at: number;
  readonly hash: string;
}

export function SignatureSheet({ signature, by, at, hash }: SignatureSheetProps) {
  const time = useTimeFormat();
  return (
    <Section title={useText()('signature.title')}>
      <SignatureView signature={signature} />
      <div>
        <p>{by}</p>
        <Hint>{`${time(at, 'date')} · ${time(at, 'zonedTime')}`}</Hint>
        <Hint>SHA-256 {hash}</Hint>
      </div>
    </Section>
  );
}
