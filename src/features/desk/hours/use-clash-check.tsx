import { useState } from 'react';
import type { ListedBooking } from '../../../contract/desk/booking-shapes';
import { getDay, getProviderSchedule } from '../../../contract/desk/schedule';
import { useShellText } from '../../../runtime/shell-text';
import { discard, refresh } from '../../../runtime/use-query';
import { Notice } from '../../../ui/notice';
import { useClinicTime } from '../context';
import { useText } from '../text';

export function hoursChanged() {
  void discard(getDay);
  return refresh(getProviderSchedule);
}

/** Saves a change of hours, but first shows any bookings that it would leave in the way. */
export function useClashCheck(onSaved: () => void) {
  const t = useText();
  const shell = useShellText();
  const time = useClinicTime();
  const [shown, setShown] = useState<ListedBooking[]>([]);

  async function save(change: (dryRun: boolean) => Promise<{ clashes: ListedBooking[] }>) {
    const { clashes } = await change(true);
    if (clashes.some(({ id }) => !shown.some((seen) => seen.id === id))) return setShown(clashes);
    await change(false);
    await hoursChanged();
    onSaved();
  }

  const warning = shown.length > 0 && (
    <Notice tone="danger">
      <p>{t('hours.clashes')}</p>
      <ul>
        {shown.map(({ id, start, client, reference }) => (
          <li key={id}>{[time(start, 'moment'), client.name, reference].join(' · ')}</li>
        ))}
      </ul>
    </Notice>
  );
  return { save, warning, action: warning ? t('hours.saveAnyway') : shell('save') };
}
