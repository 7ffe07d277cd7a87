import { useState } from 'react';
import { TimePicker } from '../../blocks/time-picker/time-picker';
import type { StepProps } from '../../blocks/visit/steps';
import { useSelection } from '../../blocks/visit/use-selection';
import { listTimes } from '../../contract/availability';
import { useErrorText } from '../../runtime/error-text';
import { useShellText } from '../../runtime/shell-text';
import { useQuery } from '../../runtime/use-query';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { useText } from './text';

function useMonth(month?: string | null) {
  const { visit, asksWho, attendees } = useSelection();
  const known = asksWho && attendees.length === 0 ? undefined : attendees;
  return useQuery(listTimes, visit && month !== null ? { visit, month, attendees: known } : null);
}

export function TimeStep({ onBack, onNext }: StepProps) {
  const t = useText();
  const shell = useShellText();
  const errorText = useErrorText();
  const { draft, entries, choose, enter } = useSelection();
  const [tried, setTried] = useState(false);

  function pick(start: number | undefined) {
    setTried(false);
    choose({ start });
  }

  function next() {
    if (!draft.start) return setTried(true);
    enter({ takenStart: undefined });
    onNext();
  }

  return (
    <Screen
      name="time"
      title={t('time.title')}
      action={shell('next')}
      problems={tried ? [{ field: 'start', message: t('time.missing') }] : []}
      onBack={onBack}
      onSubmit={next}
    >
      {entries.takenStart && <Notice tone="danger">{errorText(entries.takenCode ?? 'time.taken')}</Notice>}
      <TimePicker useMonth={useMonth} start={draft.start} near={entries.takenStart} onPick={pick} />
    </Screen>
  );
}
