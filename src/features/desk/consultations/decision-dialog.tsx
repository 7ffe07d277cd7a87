import { useId, useState } from 'react';
import { Objection, readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { type DeskConsultation, decideConsultation } from '../../../contract/desk/consultations';
import { type DecisionOutcome, decisionOutcomes } from '../../../domain/consultation';
import { useFormat } from '../../../runtime/format';
import { useSend } from '../../../runtime/use-send';
import { CheckField, FieldGroup, FieldRow, TextAreaField, TextField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint } from '../../../ui/layout';
import { EarlierFindings } from '../chart/findings';
import { changing } from './changing';
import { useText } from './text';

interface DecisionDialogProps {
  readonly consultationId: string;
  readonly clinical: NonNullable<DeskConsultation['clinical']>;
  onClose(): void;
}

export function DecisionDialog({
  consultationId,
  clinical: { services, prescribing, validUntil },
  onClose,
}: DecisionDialogProps) {
  const t = useText();
  const format = useFormat();
  const send = useSend();
  const dosesId = useId();
  const [outcome, setOutcome] = useState<DecisionOutcome>();
  const { formFor, field } = useSubmit({
    dose: t('decide.dose'),
    sessions: t('decide.sessions'),
    validUntil: t('decide.validUntil'),
    message: t('decide.message'),
  });
  const others = services.filter(({ asked }) => !asked);

  async function decide(values: Record<string, FormDataEntryValue>) {
    if (!outcome) throw new Objection({ field: 'outcome', message: t('decide.choose') });
    const typed = {
      ...values,
      consultationId,
      outcome,
      sessions: values.sessions ? Number(values.sessions) : undefined,
      serviceIds: others.map(({ id }) => id).filter((id) => values[`service:${id}`]),
    };
    await changing(send(decideConsultation, readForm(decideConsultation.input, typed)));
    onClose();
  }

  return (
    <FormDialog
      title={t('acts.decide.label')}
      action={t('decide.save')}
      onClose={onClose}
      {...formFor(decide)}
    >
      <EarlierFindings caseId={consultationId} />
      <FieldGroup name="outcome" label={t('decide.outcome')}>
        <div>
          {decisionOutcomes.map((each) => (
            <CheckField
              key={each}
              type="radio"
              inGroup
              name="outcome"
              label={t(`decide.${each}`)}
              checked={each === outcome}
              onChange={() => setOutcome(each)}
            />
          ))}
        </div>
      </FieldGroup>
      {outcome === 'screened' && <Hint>{t('decide.screenedHint')}</Hint>}
      {outcome === 'approved' && prescribing && (
        <FieldRow>
          <TextField {...field('dose')} list={dosesId} autoComplete="off" />
          <TextField
            {...field('sessions')}
            type="number"
            min={1}
            max={prescribing.mostSessions}
            defaultValue={prescribing.sessions}
          />
          <datalist id={dosesId}>
            {prescribing.doses.map((dose) => (
              <option key={dose} value={dose} />
            ))}
          </datalist>
        </FieldRow>
      )}
      {outcome && outcome !== 'denied' && (
        <>
          <TextField {...field('validUntil')} type="date" defaultValue={validUntil} />
          {others.length > 0 && (
            <FieldGroup name="services" label={t('decide.others')} optional>
              <div>
                {others.map(({ id, name }) => (
                  <CheckField key={id} inGroup name={`service:${id}`} label={format.text(name)} />
                ))}
              </div>
            </FieldGroup>
          )}
        </>
      )}
      <TextAreaField {...field('message')} optional maxLength={2000} />
    </FormDialog>
  );
}
