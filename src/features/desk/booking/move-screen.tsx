import { useState } from 'react';
import { useLocation } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { TimePicker } from '../../../blocks/time-picker/time-picker';
import { getDeskBooking, moveBooking } from '../../../contract/desk/bookings';
import { deskPaths } from '../../../contract/desk/paths';
import { useScope } from '../../../runtime/scope';
import { useGoBack } from '../../../runtime/use-go-back';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { SelectField } from '../../../ui/field';
import { namedOptions } from '../../../ui/options';
import { Screen } from '../../../ui/screen';
import { useClinicTime } from '../context';
import { useText } from '../text';
import { changing } from './changing';
import { useDoseOverride } from './doses';
import { DeskSeries } from './series';
import { useTimesToMove } from './use-times-to-move';

export function MoveScreen({ id: bookingId }: { readonly id: string }) {
  const t = useText();
  const time = useClinicTime();
  const send = useSend();
  const { toast } = useScope();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const { formFor } = useSubmit();
  const [{ providerId, start }, setChoice] = useState<{
    providerId?: string | undefined;
    start?: number | undefined;
  }>({});
  const { offer, noteRefusal } = useDoseOverride(start);
  const { providers, useMonth } = useTimesToMove(bookingId, providerId);

  async function move({ doseReason = '' }: Record<string, FormDataEntryValue>) {
    if (!start) throw new Objection({ field: 'start', message: t('book.noTime') });
    const input = { bookingId, providerId, start, doseReason: String(doseReason) };
    await changing(send(moveBooking, input)).catch(noteRefusal);
    toast(t('acts.move.done', { time: time(start, 'moment') }));
    navigate(deskPaths.booking(bookingId), { replace: true });
  }

  return (
    <Loaded query={useQuery(getDeskBooking, { id: bookingId })} screen heights={[56, 69, 300]}>
      {(booking) => (
        <Screen
          name="move"
          prose
          title={t('acts.move.title', { name: booking.client.name })}
          lead={`${time(booking.start, 'moment')} · ${booking.provider.name}`}
          action={t('acts.move.label')}
          onBack={() => goBack(deskPaths.booking(bookingId))}
          {...formFor(move)}
        >
          <DeskSeries id={bookingId} as="move" />
          {providers.length > 1 && (
            <SelectField
              name="provider"
              label={t('fields.provider')}
              value={providerId ?? booking.provider.id}
              onChange={({ target }) => setChoice({ providerId: target.value })}
            >
              {namedOptions(providers)}
            </SelectField>
          )}
          {offer}
          <TimePicker
            useMonth={useMonth}
            start={start}
            near={booking.start}
            onPick={(picked) => setChoice({ providerId, start: picked })}
          />
        </Screen>
      )}
    </Loaded>
  );
}
