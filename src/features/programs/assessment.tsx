import { type ComponentType, useState } from 'react';
import { useLocation } from 'wouter';
import { Loaded } from '../../blocks/query/loaded';
import { failureCode } from '../../client/api-error';
import type { FormRecordSummary } from '../../contract/form-records';
import type { Program, ProgramOffer } from '../../contract/program-shapes';
import { checkProgram, startProgram, submitAssessment } from '../../contract/programs';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost } from '../../runtime/context';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';
import { useGoBack } from '../../runtime/use-go-back';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { AlertScreen } from '../../ui/alert-screen';
import { Button } from '../../ui/button';
import { Failed, Passed } from './assessment-result';
import { changing } from './changing';
import type { StepProps } from './program-step';
import { useText } from './text';

interface AssessmentProps {
  /** Leads through a form, which another feature does. */
  readonly Form: ComponentType<{
    formId: string;
    onBack(): void;
    onRecorded(record: FormRecordSummary): unknown;
  }>;
}

/** The way into a program: a pass starts it, and a fail leaves only the form's record. */
export function PreAssessment({ offer, Form }: AssessmentProps & { readonly offer: ProgramOffer }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const language = useLanguage();
  const { code } = useHost();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const [started, setStarted] = useState<Program>();
  const [failed, setFailed] = useState<FormRecordSummary>();
  const check = useQuery(checkProgram, { offerId: offer.id }, { once: true });
  const back = () => goBack(virtualPaths.programOffer(offer.id));
  const open = (id: string) => navigate(virtualPaths.program(code, id), { replace: true });

  async function start(record: FormRecordSummary) {
    if (record.screening.outcome === 'notEligible') return setFailed(record);
    try {
      setStarted(await changing(send(startProgram, { offerId: offer.id, recordId: record.id, language })));
    } catch (error) {
      // Another may have been started while the form was being filled in.
      if (failureCode(error).startsWith('program.')) await refresh(checkProgram);
      throw error;
    }
  }

  const exclusion = check.data?.exclusion;
  if (failed) return <Failed record={failed} offerId={offer.id} />;
  if (exclusion && !check.data?.obstacle) return <Failed offerId={offer.id} />;
  if (started) return <Passed program={started} onContinue={() => open(started.id)} />;
  return (
    <Loaded query={check} screen heights={[56, 69, 69, 220]}>
      {({ obstacle }) => {
        if (!obstacle) return <Form formId={offer.assessmentFormId} onBack={back} onRecorded={start} />;
        const { reason, programId, reference } = obstacle;
        return (
          <AlertScreen
            title={t(`obstacle.${reason}.title`)}
            text={t(`obstacle.${reason}.text`, { reference })}
            action={t('obstacle.open')}
            onAction={() => open(programId)}
          >
            <Button look="quiet" onClick={back}>
              {shell('back')}
            </Button>
          </AlertScreen>
        );
      }}
    </Loaded>
  );
}

/** The pre-assessment of a program that staff started, or a re-assessment, which only the doctor judges. */
export function Assessment({ program, onLeave, Form }: AssessmentProps & StepProps) {
  const t = useText();
  const send = useSend();
  const { toast } = useScope();
  const [{ actions, next, offer }] = useState(program);
  const [record, setRecord] = useState<FormRecordSummary>();

  async function handIn(made: FormRecordSummary) {
    await changing(send(submitAssessment, { programId: program.id, recordId: made.id }));
    if (actions.includes('preAssess')) return setRecord(made);
    toast(t('ask.done'));
    onLeave();
  }

  if (!record)
    return <Form formId={next.formId ?? offer.assessmentFormId} onBack={onLeave} onRecorded={handIn} />;
  if (record.screening.outcome === 'notEligible') return <Failed record={record} offerId={offer.id} />;
  return <Passed program={program} onContinue={onLeave} />;
}
