import { useEffect, useEffectEvent } from 'react';
import { useText } from '../../blocks/booking-draft/later-text';
import type { StepProps } from '../../blocks/booking-draft/steps';
import { useProviders } from '../../blocks/booking-draft/use-providers';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { Loaded } from '../../blocks/query/loaded';
import { TimePicker } from '../../blocks/time-picker/time-picker';
import { listTimes } from '../../contract/availability';
import { useWidget } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useQuery } from '../../runtime/use-query';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { ProviderPicker } from './provider-picker';

function useMonth(month?: string | null) {
  const { visit, asksWho, attendees } = useSelection();
  const known = asksWho && attendees.length === 0 ? undefined : attendees;
  return useQuery(listTimes, visit && month !== null ? { visit, month, attendees: known } : null);
}

/** Who and when. A press on a time moves on. */
export function TimeStep({ onBack, onNext }: StepProps) {
  const t = useText();
  const errorText = useErrorText();
  const { business, provider: ownProvider } = useWidget();
  const { visit, providerId, draft, entries, choose, enter } = useSelection();
  const query = useProviders(visit);
  const providers = query.data?.providers;
  const chosen = providers?.find(({ id }) => id === providerId);
  const pickProvider = (id: string | null) => choose({ providerId: id, start: undefined });

  // A saved draft, or a visit that is booked again, may name somebody who no longer gives it.
  const isGone = !!providers && !!providerId && !chosen;
  const forgetProvider = useEffectEvent(() => pickProvider(null));
  useEffect(() => {
    if (isGone) forgetProvider();
  }, [isGone]);

  function pickTime(start: number | undefined) {
    choose({ start });
    if (!start) return;
    enter({ takenStart: undefined });
    onNext();
  }

  return (
    <Screen name="time" title={t('time.title')} onBack={onBack}>
      {entries.takenStart && <Notice tone="danger">{errorText(entries.takenCode ?? 'time.taken')}</Notice>}
      {!ownProvider && (
        <Loaded query={query} heights={[52]}>
          {(list) =>
            list.providers.length > 0 && <ProviderPicker {...list} chosen={chosen} onPick={pickProvider} />
          }
        </Loaded>
      )}
      {providers?.length === 0 ? (
        <Notice>{t('provider.none', { phone: business.phone })}</Notice>
      ) : (
        <TimePicker
          movesOn
          useMonth={useMonth}
          start={draft.start}
          near={entries.takenStart}
          onPick={pickTime}
        />
      )}
    </Screen>
  );
}
