import { useState } from 'react';
import { monthsOf } from '../../blocks/time-picker/months';
import { TimePicker } from '../../blocks/time-picker/time-picker';
import { type About, type ConsultationOffer, listConsultationTimes } from '../../contract/consultations';
import { useShellText } from '../../runtime/shell-text';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Screen } from '../../ui/screen';
import { useText } from './text';
import { useChoices, viewerZone } from './use-choices';

interface TimeStepProps {
  readonly about: About;
  readonly state: string;
  readonly offer: ConsultationOffer;
  readonly fee: string | false;
}

export function TimeStep({ about, state, offer, fee }: TimeStepProps) {
  const t = useText();
  const shell = useShellText();
  const time = useTimeFormat();
  const { doctorId, personId, choose, undo } = useChoices();
  const [start, setStart] = useState<number>();
  const [tried, setTried] = useState(false);
  const asked = { about, state, doctorId, personId, timeZone: viewerZone() };

  return (
    <Screen
      name="consultation-time"
      title={t('time.title')}
      lead={[fee, offer.before && t('time.before', { time: time(offer.before, 'moment') })]
        .filter(Boolean)
        .join(' ')}
      action={shell('next')}
      problems={tried && !start ? [{ field: 'start', message: t('time.missing') }] : []}
      onBack={() => undo('doctor')}
      onSubmit={() => (start ? choose({ start: String(start) }) : setTried(true))}
    >
      <TimePicker useMonth={monthsOf(listConsultationTimes, asked)} start={start} onPick={setStart} />
    </Screen>
  );
}
