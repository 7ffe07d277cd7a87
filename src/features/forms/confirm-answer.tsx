import { answerText } from '../../domain/forms/answer-text';
import type { Answers } from '../../domain/forms/answers';
import { questionsIn, type ResolvedForm } from '../../domain/forms/resolved-form';
import { Card } from '../../ui/choice';
import { FormDialog } from '../../ui/form-dialog';
import { Text } from '../../ui/layout';
import { useText } from './text';

interface ConfirmAnswerProps {
  readonly form: ResolvedForm;
  readonly answers: Answers;
  readonly questionId: string;
  onConfirm(): void;
  onChange(): void;
}

/** An answer that rules a treatment out counts once it is saved, so it is asked about first. */
export function ConfirmAnswer({ form, answers, questionId, onConfirm, onChange }: ConfirmAnswerProps) {
  const t = useText();
  const question = questionsIn(form).find(({ id }) => id === questionId);
  return (
    <FormDialog
      title={t('confirm.title')}
      action={t('confirm.yes')}
      dismiss={t('confirm.no')}
      onClose={onChange}
      onSubmit={onConfirm}
    >
      {question && (
        <Card padded lang={form.language}>
          <p>{question.label}</p>
          <Text strong>{answerText(question, answers[questionId], form)}</Text>
        </Card>
      )}
      <p>{t('confirm.text')}</p>
    </FormDialog>
  );
}
