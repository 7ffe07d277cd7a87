import { type ReactNode, useId, useState } from 'react';
import { useText as useFactText } from '../../../blocks/program/text';
import { Objection, readForm, useSubmit } from '../../../blocks/submit/use-submit';
import {
  answerReview,
  cancelProgramAtDesk,
  type DeskProgram,
  type DeskProgramAction,
  markProgramPaid,
  recordLab,
  recordPharmacy,
} from '../../../contract/desk/programs';
import { stillPaid } from '../../../domain/balance';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { useShellText } from '../../../runtime/shell-text';
import { useSend } from '../../../runtime/use-send';
import { FactList } from '../../../ui/fact-list';
import { CheckField, FieldGroup, TextAreaField, TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { ActFrame } from '../act-frame';
import { changing } from './changing';
import { useText } from './text';

interface ActDialogProps {
  readonly act: DeskProgramAction;
  readonly program: DeskProgram;
  onClose(): void;
}

interface Act {
  body: ReactNode;
  go(values: Record<string, unknown>): Promise<DeskProgram>;
}

/** Asks for what an act on a program needs, then does it. */
export function ActDialog({ act, onClose, ...props }: ActDialogProps) {
  const t = useText();
  const facts = useFactText();
  const shell = useShellText();
  const { money } = useFormat();
  const send = useSend();
  const { toast } = useScope();
  // What staff confirm is what they saw on opening this, however the program moves meanwhile.
  const [program] = useState(props.program);
  const {
    id: programId,
    labSteps,
    pharmacySteps,
    review,
    reviews,
    orders,
    account,
    approval,
    refundIfCancelled,
  } = program;
  const [picked, pick] = useState<string>();
  const doseListId = useId();
  const { formFor, field } = useSubmit({
    status: facts('facts.status'),
    result: facts('facts.result'),
    tracking: facts('facts.tracking'),
    outcome: t('fields.outcome'),
    dose: t('fields.dose'),
    validUntil: facts('facts.validUntil'),
    message: t('fields.message'),
  });
  const asked = reviews.find(({ id }) => id === review?.id);
  const continues = asked?.kind === 'reassessment' && (picked === 'sameDose' || picked === 'newDose');
  const amount = account.owed || account.refundDue;
  const fee = orders.length === 0 ? stillPaid(account) + account.owed : 0;

  const choices = <Option extends string>(
    name: 'status' | 'outcome',
    options: Option[],
    label: (option: Option) => string,
  ) => (
    <FieldGroup {...field(name)}>
      <div>
        {options.map((option) => (
          <CheckField
            key={option}
            type="radio"
            inGroup
            name={name}
            value={option}
            label={label(option)}
            checked={option === picked}
            onChange={() => pick(option)}
          />
        ))}
      </div>
    </FieldGroup>
  );

  const acts: Record<DeskProgramAction, Act> = {
    recordLab: {
      body: (
        <>
          {choices('status', labSteps, (step) => facts(`lab.${step}`))}
          {picked === 'reported' && <TextAreaField {...field('result')} hint={t('fields.seenByClient')} />}
        </>
      ),
      go: (values) => send(recordLab, readForm(recordLab.input, values)),
    },
    recordPharmacy: {
      body: (
        <>
          {choices('status', pharmacySteps, (step) => facts(`pharmacy.${step}`))}
          <TextField
            {...field('tracking')}
            optional
            hint={t('fields.seenByClient')}
            autoComplete="off"
            defaultValue={orders.at(-1)?.tracking}
          />
        </>
      ),
      go: (values) => send(recordPharmacy, readForm(recordPharmacy.input, values)),
    },
    answerReview: {
      body: review && asked && (
        <>
          <FactList
            facts={[
              [t('fields.request'), facts(`reviews.kind.${asked.kind}`)],
              [facts('facts.note'), asked.note],
              [t('fields.presentDose'), approval?.dose],
            ]}
          />
          {choices('outcome', review.outcomes, (outcome) => facts(`reviews.outcome.${outcome}`))}
          {picked === 'newDose' && (
            <TextField {...field('dose')} hint={t('fields.doseHint')} list={doseListId} autoComplete="off" />
          )}
          <datalist id={doseListId}>
            {review.doses.map((dose) => (
              <option key={dose} value={dose} />
            ))}
          </datalist>
          {continues && <TextField {...field('validUntil')} type="date" defaultValue={review.validUntil} />}
          <TextAreaField {...field('message')} optional />
        </>
      ),
      go: (values) => send(answerReview, readForm(answerReview.input, { ...values, reviewId: review?.id })),
    },
    markPaid: {
      body: (
        <p>
          {t(account.owed > 0 ? 'acts.markPaid.taken' : 'acts.markPaid.returned', { amount: money(amount) })}
        </p>
      ),
      go: () => send(markProgramPaid, { programId, amount }),
    },
    cancel: {
      body: (
        <>
          <p>{t('acts.cancel.text')}</p>
          {program.status === 'pendingMedicationDelivery' && <Notice>{t('acts.cancel.underWay')}</Notice>}
          {refundIfCancelled > 0 ? (
            <p>{t('acts.cancel.refunded', { amount: money(refundIfCancelled) })}</p>
          ) : (
            fee > 0 && <CheckField name="refundFee" label={t('acts.cancel.refund', { amount: money(fee) })} />
          )}
        </>
      ),
      go: ({ refundFee }) => send(cancelProgramAtDesk, { programId, refundFee: !!refundFee }),
    },
  };
  const isChoice = act !== 'markPaid' && act !== 'cancel';

  async function submit(values: Record<string, unknown>) {
    if (isChoice && !picked)
      throw new Objection({
        field: act === 'answerReview' ? 'outcome' : 'status',
        message: t('fields.choose'),
      });
    await changing(acts[act].go({ ...values, programId }));
    toast(t(`acts.${act}.done`));
    onClose();
  }

  return (
    <ActFrame
      title={t(`acts.${act}.label`)}
      action={isChoice ? shell('save') : t(`acts.${act}.label`)}
      onClose={onClose}
      {...formFor(submit)}
    >
      {acts[act].body}
    </ActFrame>
  );
}
