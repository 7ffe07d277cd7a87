import { useState } from 'react';
import type { ConsultationOffer } from '../../contract/consultations';
import { useWidget } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { Choice } from '../../ui/choice';
import { SelectField } from '../../ui/field';
import { Hint, Stack, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { namedOptions } from '../../ui/options';
import { Screen } from '../../ui/screen';
import { useText } from './text';
import { useChoices } from './use-choices';

interface WhereStepProps {
  readonly offer: ConsultationOffer;
  readonly fee: string | false;
  onBack(): void;
}

/** Asks which state the client will be in, since that decides the doctors, and how they want to be seen. */
export function WhereStep({ offer, fee, onBack }: WhereStepProps) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const { phone } = useWidget().business;
  const { state, choose } = useChoices();
  const [mode, setMode] = useState(offer.modes[0]);
  const hasDoctors = offer.states.length > 0;

  return (
    <Screen
      name="consultation-state"
      narrow
      title={format.text(offer.name)}
      lead={format.text(offer.description)}
      action={hasDoctors && shell('next')}
      onBack={onBack}
      onSubmit={(values) => choose({ state: String(values.state), mode: mode ?? null })}
    >
      {fee && <Text strong>{fee}</Text>}
      {hasDoctors ? (
        <SelectField
          name="state"
          label={t('where.state')}
          hint={t('where.stateHint')}
          defaultValue={state ?? offer.state}
        >
          {namedOptions(offer.states.map(({ abbreviation, name }) => ({ id: abbreviation, name })))}
        </SelectField>
      ) : (
        <Notice>{t('doctor.none', { phone })}</Notice>
      )}
      <Stack gap={3} role="radiogroup" aria-label={t('where.how')}>
        {offer.modes.map((each) => (
          <Choice key={each} name="mode" checked={each === mode} onChange={() => setMode(each)}>
            <Stack gap={0}>
              <Text strong>{t(`mode.${each}`, { minutes: offer.duration })}</Text>
              <Hint>{t(`where.${each}`, { hours: offer.reviewHours })}</Hint>
            </Stack>
          </Choice>
        ))}
      </Stack>
    </Screen>
  );
}
