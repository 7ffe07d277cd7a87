import { useState } from 'react';
import { FormSections } from '../../../blocks/form-renderer/form-sections';
import { SignatureField } from '../../../blocks/form-renderer/signature-field';
import { useAnswerProblems } from '../../../blocks/form-renderer/use-answer-problems';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { listActionItems } from '../../../contract/desk/action-items';
import { type ChartRecord, getChart, getChartRecord, signStaffPart } from '../../../contract/desk/charts';
import type { Answers } from '../../../domain/forms/answers';
import { cleanAnswers } from '../../../domain/forms/check-answers';
import type { StaffRole } from '../../../domain/forms/resolved-form';
import type { Signature } from '../../../domain/forms/signature';
import { useErrorText } from '../../../runtime/error-text';
import { useScope } from '../../../runtime/scope';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Screen } from '../../../ui/screen';
import { useDesk } from '../context';
import { useText } from '../text';

interface StaffPartScreenProps extends Pick<ChartRecord, 'record' | 'today'> {
  readonly ids: { bookingId: string; recordId: string };
  readonly part: StaffRole;
  onClose(): void;
}

/** The witness's or physician's part of a form that a client has signed. */
export function StaffPartScreen({
  ids,
  record: { form, patient },
  today,
  part: role,
  onClose,
}: StaffPartScreenProps) {
  const t = useText();
  const errorText = useErrorText();
  const answerProblems = useAnswerProblems();
  const send = useSend();
  const { toast } = useScope();
  const { staff } = useDesk();
  const { run, form: attempt } = useSubmit();
  const [answers, setAnswers] = useState<Answers>({ [`${role}Name`]: staff.name });
  const [signature, setSignature] = useState<Signature>();
  const part = form.staffParts.find((each) => each.role === role) ?? { sections: [] };

  const sign = () =>
    run(async () => {
      const problems = answerProblems(part, answers, today);
      if (!signature) problems.push({ field: 'signature', message: errorText('form.unsigned') });
      if (!signature || problems.length > 0) throw new Objection(...problems);
      await send(signStaffPart, { ...ids, role, signature, answers: cleanAnswers(part, answers, today) });
      await refresh(getChartRecord, getChart, listActionItems);
      toast(t('chart.signed'));
      onClose();
    });

  return (
    <Screen
      name="staff-part"
      prose
      title={t(`chart.signAs.${role}`)}
      lead={`${form.title} · ${patient.name}`}
      action={t('chart.sign')}
      onBack={onClose}
      onSubmit={sign}
      {...attempt}
    >
      <FormSections {...{ part, answers, today }} words={form.words} onAnswers={setAnswers} />
      <SignatureField
        label={t(`chart.signature.${role}`)}
        intent={form.signing.intent}
        signature={signature}
        onChange={setSignature}
      />
    </Screen>
  );
}
