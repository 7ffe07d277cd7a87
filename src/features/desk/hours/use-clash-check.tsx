import { useState } from 'react';
import type { OutputOf } from '../../../contract/call';
import { getCalendar, listInTheWay } from '../../../contract/desk/calendar';
import { type addTimeOff, getProviderSchedule } from '../../../contract/desk/schedule';
import { useShellText } from '../../../runtime/shell-text';
import { discard, refresh } from '../../../runtime/use-query';
import { Notice } from '../../../ui/notice';
import { useClinicTime } from '../context';
import { useText } from '../text';

export function hoursChanged() {
  void discard(getCalendar);
  return refresh(getProviderSchedule, listInTheWay);
}

type InTheWay = OutputOf<typeof addTimeOff>;

/** Saves a change of hours, but first shows any visits and calls that it would leave in the way. */
export function useClashCheck(onSaved: () => void) {
  const t = useText();
  const shell = useShellText();
  const time = useClinicTime();
  const [shown, setShown] = useState<InTheWay['calls']>([]);

  async function save(change: (dryRun: boolean) => Promise<InTheWay>) {
    const { clashes, calls } = await change(true);
    const found = [
      ...clashes.map((visit) => ({ ...visit, name: visit.client.name })),
      ...calls.map((call) => ({ ...call, name: `${call.name} · ${t('hours.call')}` })),
    ].sort((a, b) => a.start - b.start);
    if (found.some(({ id }) => !shown.some((seen) => seen.id === id))) return setShown(found);
    await change(false);
    await hoursChanged();
    onSaved();
  }

  const warning = shown.length > 0 && (
    <Notice tone="danger">
      <p>{t('hours.clashes')}</p>
      <ul>
        {shown.map(({ id, start, name, reference }) => (
          <li key={id}>{[time(start, 'moment'), name, reference].join(' · ')}</li>
        ))}
      </ul>
    </Notice>
  );
  return { save, warning, action: warning ? t('hours.saveAnyway') : shell('save') };
}
