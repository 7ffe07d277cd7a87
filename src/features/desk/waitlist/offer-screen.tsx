import { useState } from 'react';
import { useLocation } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { monthsOf } from '../../../blocks/time-picker/months';
import { TimePicker } from '../../../blocks/time-picker/time-picker';
import { useEntryWords } from '../../../blocks/waitlist/use-entry-words';
import { deskPaths } from '../../../contract/desk/paths';
import {
  type DeskWaitlistEntry,
  listTimesToOffer,
  listWaitlist,
  offerTime,
} from '../../../contract/desk/waitlist';
import { wallClock } from '../../../domain/availability/wall-clock';
import { dayOf } from '../../../domain/time';
import { HOLD_MINUTES } from '../../../domain/waitlist';
import { useErrorText } from '../../../runtime/error-text';
import { useScope } from '../../../runtime/scope';
import { useGoBack } from '../../../runtime/use-go-back';
import { outdating, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { useTimeFormat } from '../../../runtime/use-time-format';
import { AlertScreen } from '../../../ui/alert-screen';
import { Hint } from '../../../ui/layout';
import { Screen } from '../../../ui/screen';
import { useText } from './text';

const changing = outdating({ shown: [listWaitlist, listTimesToOffer] });

export function OfferScreen({ id }: { readonly id: string }) {
  const t = useText();
  const errorText = useErrorText();
  const [, navigate] = useLocation();
  return (
    <Loaded query={useQuery(listWaitlist, {})} screen heights={[56, 69, 300]}>
      {({ entries }) => {
        const entry = entries.find((each) => each.id === id);
        if (entry) return <OfferForm entry={entry} />;
        const toList = () => navigate(deskPaths.waitlist, { replace: true });
        return <AlertScreen title={errorText('waitlist.gone')} action={t('title')} onAction={toList} />;
      }}
    </Loaded>
  );
}

function OfferForm({ entry }: { readonly entry: DeskWaitlistEntry }) {
  const t = useText();
  const { id, client, timeZone, firstDate } = entry;
  const { what, where, when } = useEntryWords()(entry);
  const time = useTimeFormat(timeZone);
  const send = useSend();
  const { toast } = useScope();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const { formFor } = useSubmit();
  const [start, setStart] = useState<number>();

  async function offer() {
    if (!start) throw new Objection({ field: 'start', message: t('offer.noTime') });
    const { heldUntil } = await changing(send(offerTime, { id, start }));
    toast(t('offer.done', { name: client.name, until: time(heldUntil, 'time') }));
    navigate(deskPaths.waitlist, { replace: true });
  }

  return (
    <Screen
      name="offer-time"
      prose
      title={t('offer.title', { name: client.name })}
      lead={`${what} · ${where}`}
      action={t('offer.action')}
      onBack={() => goBack(deskPaths.waitlist)}
      {...formFor(offer)}
    >
      <Hint>
        {t('offer.wanted', { when })} {t('offer.how', { minutes: HOLD_MINUTES })}
      </Hint>
      <TimePicker
        useMonth={monthsOf(listTimesToOffer, { id })}
        start={start}
        near={wallClock(timeZone).instantAt(dayOf(firstDate))}
        onPick={setStart}
      />
    </Screen>
  );
}
