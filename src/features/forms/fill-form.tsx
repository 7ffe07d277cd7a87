import { useEffect, useState } from 'react';
import { ExclusionNotice } from '../../blocks/form-renderer/exclusion-notice';
import { Loaded } from '../../blocks/query/loaded';
import { failureCode } from '../../client/api-error';
import { type FormRecordSummary, listFormRecords } from '../../contract/form-records';
import { getForm, startForm, submitForm } from '../../contract/forms';
import { listClientTasks } from '../../contract/next-steps';
import { listBookingForms } from '../../contract/required-forms';
import type { Answers } from '../../domain/forms/answers';
import { formAnswers } from '../../domain/forms/answers';
import { cleanAnswers, soundAnswers } from '../../domain/forms/check-answers';
import { type Cause, causesIn, screen } from '../../domain/forms/screening';
import { useClientId, useHost } from '../../runtime/context';
import { useLanguage } from '../../runtime/text';
import { discard, refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTabDraft } from '../../runtime/use-tab-draft';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Hint } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { ScreenSkeleton } from '../../ui/skeleton';
import { AfterConfirming } from './confirm-answer';
import { FormPages, type Submission } from './form-pages';
import { useText } from './text';
import { useDraft, usePage } from './use-draft';

const SKELETON = [56, 69, 69, 220];

interface FillFormProps {
  readonly formId: string;
  /** A dependent's id, when the form is not the client's own. */
  readonly personId?: string | undefined;
  /** Loads the form, but does not show it yet. */
  readonly isHeld?: boolean;
  readonly onBack?: (() => void) | undefined;
  onRecorded(record: FormRecordSummary): unknown;
}

/** Loads a form with what is known of its patient, keeps its draft, and makes its record. */
export function FillForm({ formId, personId, isHeld, onBack, onRecorded }: FillFormProps) {
  const t = useText();
  const language = useLanguage();
  const time = useTimeFormat();
  const send = useSend();
  const clientId = useClientId();
  const whose = { formId, personId };
  // The text must not change under its reader unannounced, so it is read once, and again only if refused.
  const text = useQuery(getForm, { formId, language }, { once: true, keepPreviousData: true });
  const start = useQuery(startForm, clientId ? whose : null, { once: true, keepPreviousData: true });
  // A visitor's answers wait here until an account's draft has them.
  const unowned = useTabDraft(`form ${formId} ${personId ?? ''}`, formAnswers);
  const [typed, setTyped] = useState<Answers>();
  const edited = typed ?? unowned.saved;
  function setEdited(next: Answers) {
    setTyped(next);
    if (!clientId || unowned.exists()) unowned.keep(next);
  }
  const [meant, setMeant] = useState<Cause[]>([]);
  const [page, setPage] = usePage(whose);
  const answers = edited ?? start.data?.answers ?? {};
  const screened = (given: Answers, { form, today }: NonNullable<typeof text.data>) =>
    screen(form, soundAnswers(form, given, today), today, start.data?.lifted);
  const causes = text.data ? causesIn(text.data.form, answers, screened(answers, text.data)) : [];
  const known = [...meant.map(({ key }) => key), ...(start.data?.exclusion?.causes ?? [])];
  const doubts = causes.filter(({ key }) => !known.includes(key));
  const isScreened = !!text.data && doubts.length === 0;
  const draft = useDraft({ ...whose, language }, isScreened ? edited : undefined, meant.length, unowned.drop);
  const isWaiting = clientId && !edited && !start.data;

  const { element, form: named } = useHost();
  const isMisnamed = text.error === 'form.notFound' && named === formId;
  useEffect(() => {
    const valid = 'the id of a built-in form, or of one in the business file';
    if (isMisnamed) console.error(`<${element.localName}>: form="${formId}" is not valid. Use: ${valid}.`);
  }, [isMisnamed, element, formId]);

  async function submit(submission: Submission) {
    if (!text.data) return;
    const { form, edition, today } = text.data;
    const input = {
      ...whose,
      ...submission,
      edition,
      language: form.language,
      answers: cleanAnswers(form, answers, today),
    };
    const record = await draft
      .submitting(() => send(submitForm, input))
      .catch(async (error) => {
        if (failureCode(error) === 'form.changed') await refresh(getForm);
        throw error;
      });
    unowned.drop();
    void discard(listBookingForms, listFormRecords, listClientTasks);
    await onRecorded(record);
  }

  const { latest, draftSavedAt, patient } = start.data ?? {};
  const exclusion =
    useQuery(startForm, clientId && draft.confirmedSaved > 0 ? whose : null).data?.exclusion ??
    start.data?.exclusion;
  const header = (
    <>
      {personId && patient && <Notice tone="accent">{t('forPerson', { name: patient.name })}</Notice>}
      {exclusion && meant.length === 0 && <ExclusionNotice exclusion={exclusion} />}
      {draftSavedAt && <Notice>{t('draft.resumed', { date: time(draftSavedAt, 'date') })}</Notice>}
      {!draftSavedAt && !exclusion && latest && (
        <Notice>{t('replaces', { date: time(latest.createdAt, 'date') })}</Notice>
      )}
    </>
  );

  const saving = !clientId && unowned.hasFailed ? 'failed' : draft.state;
  const lastMeant = meant.at(-1);
  const unsent = !clientId ? 'visitor' : draft.state === 'failed' ? 'failed' : 'saving';
  const confirmed = lastMeant && {
    questionId: lastMeant.rule.when.question,
    notice: (
      <AfterConfirming state={draft.confirmedSaved < meant.length ? unsent : 'saved'} exclusion={exclusion} />
    ),
  };

  if (isHeld) return <ScreenSkeleton heights={SKELETON} />;
  return (
    <Loaded
      query={unowned.pending ?? (text.data && isWaiting ? { ...start, data: undefined } : text)}
      screen
      heights={SKELETON}
    >
      {(loaded) => (
        <FormPages
          {...{ answers, doubts, confirmed, page, header, onBack }}
          form={loaded.form}
          today={loaded.today}
          screened={(given) => screened(given, loaded)}
          onPage={setPage}
          onMeant={(cause) => {
            setEdited(answers);
            setMeant([...meant, cause]);
          }}
          isOwn={!personId}
          knownBirthDate={patient?.birthDate}
          footer={<Hint role="status">{saving && t(`draft.${saving}`)}</Hint>}
          onAnswers={setEdited}
          onSubmit={submit}
        />
      )}
    </Loaded>
  );
}
