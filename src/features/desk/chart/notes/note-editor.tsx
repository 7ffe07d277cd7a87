import { type ReactNode, useState } from 'react';
import { FormSections } from '../../../../blocks/form-renderer/form-sections';
import { SignatureField } from '../../../../blocks/form-renderer/signature-field';
import { useAnswerProblems } from '../../../../blocks/form-renderer/use-answer-problems';
import { Objection, useSubmit } from '../../../../blocks/submit/use-submit';
import { failureCode } from '../../../../client/api-error';
import {
  discardTreatmentDraft,
  getTreatmentNote,
  listTreatmentNotes,
  saveTreatmentDraft,
  signTreatmentNote,
  type TreatmentDraft,
} from '../../../../contract/desk/treatment-notes';
import type { Answers } from '../../../../domain/forms/answers';
import { questionsIn } from '../../../../domain/forms/resolved-form';
import type { Signature } from '../../../../domain/forms/signature';
import { noteForm, noteTemplates, type TemplateId } from '../../../../domain/forms/treatment-note';
import { useErrorText } from '../../../../runtime/error-text';
import { useScope } from '../../../../runtime/scope';
import { useLanguage } from '../../../../runtime/text';
import { useAutosave } from '../../../../runtime/use-autosave';
import { discard, refresh } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { Button } from '../../../../ui/button';
import { FieldGroup } from '../../../../ui/field';
import { FormDialog } from '../../../../ui/form-dialog';
import { Hint, Row } from '../../../../ui/layout';
import { Notice } from '../../../../ui/notice';
import { Pill } from '../../../../ui/pill';
import { Screen } from '../../../../ui/screen';
import { type NoteIds, PhotoField } from './photos';
import { useNoteText, useTemplateText } from './text';

interface NoteEditorProps {
  readonly ids: NoteIds;
  readonly draft: TreatmentDraft;
  readonly lead: string;
  /** Alerts to show above the questions. */
  readonly children: ReactNode;
  onLeave(): void;
}

export function NoteEditor({ ids, draft, lead, children, onLeave }: NoteEditorProps) {
  const t = useNoteText();
  const words = useTemplateText();
  const errorText = useErrorText();
  const language = useLanguage();
  const answerProblems = useAnswerProblems();
  const send = useSend();
  const { toast } = useScope();
  const { run, form: attempt } = useSubmit();
  const discarding = useSubmit();
  const [asksToDiscard, setAsksToDiscard] = useState(false);
  const [edit, setEdit] = useState<{ templateId: TemplateId; answers: Answers }>();
  const [signature, setSignature] = useState<Signature>();
  const [isUploading, setUploading] = useState(false);
  const { templateId, answers } = edit ?? draft;
  const { photoIds, visit } = draft;
  const say = words as (key: string, values?: { number: number }) => string;
  const form = templateId && noteForm(templateId, answers, { language, say, visitDate: visit.date });

  const autosave = useAutosave(edit, (latest, keepalive) =>
    send(saveTreatmentDraft, { ...ids, ...latest }, { keepalive, detached: true }).catch((error) => {
      if (failureCode(error) !== 'desk.noteSigned') throw error;
      toast(errorText('desk.noteSigned'));
      return refresh(getTreatmentNote);
    }),
  );

  const sign = () =>
    run(async () => {
      if (!templateId || !form) throw new Objection({ field: 'template', message: t('noTemplate') });
      const problems = answerProblems(form, answers, visit.date);
      if (isUploading) problems.push({ field: 'photos', message: t('photos.wait') });
      if (!signature) problems.push({ field: 'signature', message: errorText('form.unsigned') });
      if (!signature || problems.length > 0) throw new Objection(...problems);
      await autosave.flush();
      try {
        await send(signTreatmentNote, { ...ids, templateId, language, answers, photoIds, signature });
      } catch (error) {
        if (failureCode(error) === 'desk.photosChanged') await refresh(getTreatmentNote);
        throw error;
      }
      await autosave.settle();
      void discard(listTreatmentNotes);
      toast(t(draft.amends ? 'addendumSigned' : 'signed'));
      onLeave();
    });

  const throwAway = () =>
    discarding.run(async () => {
      await send(discardTreatmentDraft, ids);
      await autosave.settle();
      void discard(listTreatmentNotes);
      onLeave();
    });

  return (
    <Screen
      name="treatment-draft"
      prose
      title={draft.amends ? words('titles.addendum') : t('draftTitle')}
      lead={lead}
      action={t(draft.amends ? 'signAddendum' : 'sign')}
      onBack={() => void autosave.flush().then(onLeave)}
      onSubmit={sign}
      {...attempt}
    >
      {children}
      {!draft.amends && (
        <FieldGroup name="template" label={t('template')}>
          <Row gap={2} wraps>
            {noteTemplates.map((each) => (
              <Pill
                key={each}
                name="template"
                checked={each === templateId}
                onChange={() => setEdit({ templateId: each, answers })}
              >
                {words(`titles.${each}`)}
              </Pill>
            ))}
          </Row>
        </FieldGroup>
      )}
      {templateId && form && (
        <>
          <FormSections
            part={form}
            words={form.words}
            answers={answers}
            today={visit.date}
            onAnswers={(changed) => setEdit({ templateId, answers: changed })}
            remarkOn={({ id }) =>
              questionsIn(form).some(
                (each) => each.id === id.replace(/^expiry/, 'expired') && each.id !== id,
              ) && <Notice tone="danger">{t('expired')}</Notice>
            }
          />
          <PhotoField {...{ ids, photoIds }} onBusy={setUploading} />
          <SignatureField
            label={t('signature')}
            intent={form.intent}
            signature={signature}
            onChange={setSignature}
          />
        </>
      )}
      <Row spread>
        <Hint role="status">
          {autosave.state === 'failed' ? '' : t(autosave.state ? 'saved' : 'savesItself')}
        </Hint>
        <Button look="link" onClick={() => setAsksToDiscard(true)}>
          {t('discard')}
        </Button>
      </Row>
      {autosave.state === 'failed' && (
        <div style={{ position: 'sticky', bottom: 76 }}>
          <Notice tone="danger">{t('notSaved')}</Notice>
        </div>
      )}
      {asksToDiscard && (
        <FormDialog
          title={t('discard')}
          onSubmit={throwAway}
          onClose={() => setAsksToDiscard(false)}
          {...discarding.form}
        >
          <p>{t('discardText')}</p>
        </FormDialog>
      )}
    </Screen>
  );
}
