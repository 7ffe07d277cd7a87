import { useState } from 'react';
import { AnswerSheet } from '../../../blocks/form-renderer/answer-sheet';
import { Loaded } from '../../../blocks/query/loaded';
import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { listActionItems } from '../../../contract/desk/action-items';
import { getDeskBooking } from '../../../contract/desk/bookings';
import { getChart } from '../../../contract/desk/charts';
import { deskPaths } from '../../../contract/desk/paths';
import { getDeskProgram } from '../../../contract/desk/programs';
import {
  getScreening,
  liftScreening,
  listScreenings,
  type ScreeningReview,
} from '../../../contract/desk/screenings';
import { answerText } from '../../../domain/forms/answer-text';
import { questionsIn } from '../../../domain/forms/resolved-form';
import { useScope } from '../../../runtime/scope';
import { outdating, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { TextAreaField } from '../../../ui/field';
import { Hint, Stack, Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { ActFrame } from '../act-frame';
import { ClientSection } from '../clients/client-section';
import { ClientNotices } from '../clients/note-notices';
import { useClinicTime } from '../context';
import { Halves } from '../halves';
import { useText } from '../text';
import { ExclusionList } from './findings';
import { useLeaveChart } from './use-leave-chart';

const changing = outdating({
  shown: [getScreening, listActionItems],
  elsewhere: [getChart, listScreenings, getDeskBooking, getDeskProgram],
});

/** Where a clinician reads the answers that ruled a treatment out, beside any others, and may lift the result. */
export function ScreeningScreen({ recordId }: { readonly recordId: string }) {
  return (
    <Loaded query={useQuery(getScreening, { recordId })} screen heights={[56, 140, 320]}>
      {(review) => <Review review={review} />}
    </Loaded>
  );
}

function Review({ review }: { readonly review: ScreeningReview }) {
  const t = useText();
  const time = useClinicTime();
  const send = useSend();
  const { toast } = useScope();
  const leave = useLeaveChart(deskPaths.actionItems);
  const { formFor, field } = useSubmit({ reason: t('screening.reason') });
  /** Those that were on screen when the dialog opened. One that arrives meanwhile still stands. */
  const [exclusionIds, setLifting] = useState<string[]>();
  const { client, patient, exclusions, record, liftable } = review;

  async function lift(values: object) {
    await changing(
      send(liftScreening, readForm(liftScreening.input, { ...values, exclusionIds, recordId: record.id })),
    );
    toast(t('screening.done'));
    setLifting(undefined);
  }

  return (
    <Screen
      name="screening"
      title={t('screening.title')}
      lead={`${patient.name} · ${record.form.title}`}
      action={liftable.length > 0 && t('screening.lift')}
      onBack={leave}
      onSubmit={() => setLifting(liftable)}
    >
      <ClientNotices clientId={client.id} />
      {exclusions.some(({ id, stands }) => stands && !liftable.includes(id)) && (
        <Notice>{t('screening.doctorOnly')}</Notice>
      )}
      <Halves>
        <div>
          <Comparison review={review} />
          <ExclusionList exclusions={exclusions} shownId={record.id} />
        </div>
        <div>
          <ClientSection client={client}>
            <Text>{client.name}</Text>
          </ClientSection>
          <details>
            <Hint as="summary" css={{ paddingBlock: '$3', cursor: 'pointer' }}>
              {t('screening.whole', { time: time(record.createdAt, 'moment') })}
            </Hint>
            <AnswerSheet form={record.form} answers={record.answers} />
          </details>
        </div>
      </Halves>
      {exclusionIds && (
        <ActFrame title={t('screening.lift')} onClose={() => setLifting(undefined)} {...formFor(lift)}>
          <p>{t('screening.liftText', { name: patient.name })}</p>
          <TextAreaField {...field('reason')} maxLength={2000} />
        </ActFrame>
      )}
    </Screen>
  );
}

/** The answers behind the result, and every answer that was given differently another time. */
function Comparison({ review: { record, other, questionIds } }: { readonly review: ScreeningReview }) {
  const t = useText();
  const time = useClinicTime();
  const { form, answers } = record;
  const differs = (id: string) =>
    other && id in answers && JSON.stringify(answers[id]) !== JSON.stringify(other.answers[id]);
  const questions = questionsIn(form).filter(({ id }) => questionIds.includes(id) || differs(id));
  if (questions.length === 0) return null;
  const otherLabel =
    other &&
    t(other.isNewer ? 'screening.newer' : 'screening.older', { time: time(other.createdAt, 'moment') });

  return (
    <Section title={t('screening.answers')}>
      {questions.map((question) => (
        <Stack key={question.id} gap={1}>
          <Text lang={form.language}>{question.label}</Text>
          <Text
            lang={form.language}
            size="large"
            strong
            tone={questionIds.includes(question.id) ? 'danger' : undefined}
            css={{ whiteSpace: 'pre-line' }}
          >
            {answerText(question, answers[question.id], form)}
          </Text>
          <Hint>{t('screening.answeredOn', { time: time(record.createdAt, 'moment') })}</Hint>
          {other && answerText(question, other.answers[question.id], form) && (
            <>
              <Text lang={form.language} strong css={{ whiteSpace: 'pre-line' }}>
                {answerText(question, other.answers[question.id], form)}
              </Text>
              <Hint>{otherLabel}</Hint>
            </>
          )}
        </Stack>
      ))}
    </Section>
  );
}
