import { useEffect, useRef } from 'react';
import { ExclusionNotice } from '../../blocks/form-renderer/exclusion-notice';
import type { ExclusionNotice as Exclusion } from '../../contract/form-records';
import { answerText } from '../../domain/forms/answer-text';
import type { Answers } from '../../domain/forms/answers';
import { questionsIn, type ResolvedForm } from '../../domain/forms/resolved-form';
import { useClientId } from '../../runtime/context';
import { Card } from '../../ui/choice';
import { FormDialog } from '../../ui/form-dialog';
import { Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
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
  const signedIn = !!useClientId();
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
      <p>{t(signedIn ? 'confirm.text' : 'confirm.visitor')}</p>
    </FormDialog>
  );
}

interface AfterConfirmingProps {
  readonly state: 'visitor' | 'saving' | 'failed' | 'saved';
  readonly exclusion: Exclusion | null | undefined;
}

/** Whether a confirmed answer has reached the clinic and, once it has, what happens next. */
export function AfterConfirming({ state, exclusion }: AfterConfirmingProps) {
  const t = useText();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <div ref={box} aria-live="polite">
      {state === 'saved' ? (
        exclusion && <ExclusionNotice exclusion={exclusion} />
      ) : (
        <Notice tone={state === 'failed' ? 'danger' : 'plain'}>{t(`unsent.${state}`)}</Notice>
      )}
    </div>
  );
}
