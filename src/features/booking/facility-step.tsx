import { useState } from 'react';
import type { StepProps } from '../../blocks/visit/steps';
import { useSelection } from '../../blocks/visit/use-selection';
import { useWidget } from '../../runtime/context';
import { formatAddress } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { Choice } from '../../ui/choice';
import { Hint, Stack, Text } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { useText } from './text';

export function FacilityStep({ onBack, onNext }: StepProps) {
  const t = useText();
  const shell = useShellText();
  const { facilities } = useWidget();
  const { facility: chosen, changeVisit } = useSelection();
  const [tried, setTried] = useState(false);

  return (
    <Screen
      name="facility"
      title={t('facility.title')}
      action={shell('next')}
      problems={tried && !chosen ? [{ field: 'facility', message: t('facility.missing') }] : []}
      onBack={onBack}
      onSubmit={() => (chosen ? onNext() : setTried(true))}
    >
      <Stack gap={3} role="radiogroup" aria-label={t('facility.title')}>
        {facilities.map((facility) => (
          <Choice
            key={facility.id}
            name="facility"
            checked={facility === chosen}
            onChange={() => changeVisit({ facilityId: facility.id })}
          >
            <Stack gap={0}>
              <Text strong>{facility.name}</Text>
              <Hint>{formatAddress(facility.address)}</Hint>
            </Stack>
          </Choice>
        ))}
      </Stack>
    </Screen>
  );
}
