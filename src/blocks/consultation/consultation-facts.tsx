import type { ConsultationSummary } from '../../contract/consultation-shapes';
import type { LocalizedText } from '../../domain/language';
import { useFormat } from '../../runtime/format';
import { Card } from '../../ui/choice';
import { IconLine } from '../../ui/icon-line';
import { Hint, Stack, Text } from '../../ui/layout';
import { calendarIcon, personIcon, tagIcon } from '../../ui/more-icons';
import { useText } from './text';

interface ConsultationFactsProps {
  readonly name: LocalizedText;
  readonly when: string;
  readonly doctor: string;
  readonly aboutDoctor?: string | false | undefined;
  readonly dependent?: ConsultationSummary['dependent'] | undefined;
}

export function ConsultationFacts({ name, when, doctor, aboutDoctor, dependent }: ConsultationFactsProps) {
  const t = useText();
  const format = useFormat();
  return (
    <Card padded>
      <Stack>
        <IconLine icon={calendarIcon}>
          <Text strong>{when}</Text>
        </IconLine>
        <IconLine icon={tagIcon}>
          <Text strong>{format.text(name)}</Text>
          {dependent && <Hint>{t('for', { name: dependent.name })}</Hint>}
        </IconLine>
        <IconLine icon={personIcon}>
          <Text strong>{doctor}</Text>
          {aboutDoctor && <Hint>{aboutDoctor}</Hint>}
        </IconLine>
      </Stack>
    </Card>
  );
}
