import { useState } from 'react';
import { useLocation } from 'wouter';
import { useTermsText } from '../../blocks/bill/use-terms-text';
import { useBooking } from '../../blocks/booked/use-booking';
import { Objection, useSubmit } from '../../blocks/form/use-submit';
import { Loaded } from '../../blocks/query/loaded';
import { TimePicker } from '../../blocks/time-picker/time-picker';
import { failureCode } from '../../client/api-error';
import { type Booking, listTimesToMove, rescheduleBooking } from '../../contract/bookings';
import { paths } from '../../contract/paths';
import { costsWhenLate } from '../../domain/cancellation';
import { HOUR } from '../../domain/time';
import { useErrorText } from '../../runtime/error-text';
import { useScope } from '../../runtime/scope';
import { useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { changing } from './changing';
import { useText } from './text';

export function RescheduleAppointment({ id }: { readonly id: string }) {
  return (
    <Loaded query={useBooking(id)} screen heights={[56, 44, 300]}>
      {(booking) => <Reschedule booking={booking} />}
    </Loaded>
  );
}

function Reschedule({ booking }: { readonly booking: Booking }) {
  const t = useText();
  const errorText = useErrorText();
  const time = useTimeFormat(booking.timeZone);
  const send = useSend();
  const [, navigate] = useLocation();
  const { toast } = useScope();
  const { run, form } = useSubmit();
  const [start, setStart] = useState<number>();
  const { id: bookingId, billing, status } = booking;

  const termsText = useTermsText(booking.timeZone);
  const isTooSoon =
    billing &&
    start &&
    costsWhenLate(billing.cancellation) &&
    start - (billing.freeHours ?? 0) * HOUR < Date.now();

  function useMonth(month?: string | null) {
    return useQuery(listTimesToMove, month === null ? null : { bookingId, month });
  }

  const move = () =>
    run(async () => {
      if (!start) throw new Objection({ field: 'start', message: t('reschedule.missing') });
      await changing(send(rescheduleBooking, { bookingId, start })).catch((error) => {
        if (failureCode(error) === 'time.taken') setStart(undefined);
        throw error;
      });
      toast(t('reschedule.done', { time: time(start, 'moment') }));
      navigate(paths.appointment(bookingId), { replace: true });
    });

  return (
    <Screen
      name="reschedule"
      title={t('reschedule.title')}
      lead={t('reschedule.lead', { time: time(booking.start, 'moment'), provider: booking.provider.name })}
      action={billing?.canReschedule && t('reschedule.action')}
      onBack={() => navigate(paths.appointment(bookingId))}
      onSubmit={move}
      {...form}
    >
      {billing?.canReschedule ? (
        <TimePicker useMonth={useMonth} start={start} near={booking.start} onPick={setStart} />
      ) : (
        <Notice>
          {errorText(billing && status === 'upcoming' ? 'booking.pastCutoff' : 'booking.locked')}
        </Notice>
      )}
      {isTooSoon && (
        <Notice tone="danger">
          {t('reschedule.tooSoon', { terms: termsText(billing.cancellation, true) })}
        </Notice>
      )}
    </Screen>
  );
}
