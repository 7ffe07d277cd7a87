import type { ReactNode } from 'react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { useBooking } from '../../blocks/booked-visit/use-booking';
import { Loaded } from '../../blocks/query/loaded';
import { Objection, useSubmit } from '../../blocks/submit/use-submit';
import { TimePicker } from '../../blocks/time-picker/time-picker';
import { failureCode } from '../../client/api-error';
import { costsWhenLate } from '../../domain/cancellation';
import { HOUR } from '../../domain/time';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useGoBack } from '../../runtime/use-go-back';
import { useTimeFormat } from '../../runtime/use-time-format';
import { FormDialog } from '../../ui/form-dialog';
import { Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { useText } from './text';
import type { ChangeProps } from './use-changes';
import { useChanges } from './use-changes';

export function RescheduleAppointment({ id, series }: { readonly id: string; readonly series?: ReactNode }) {
  const changes = useChanges(id);
  return (
    <Loaded query={useBooking(id)} screen heights={[56, 44, 300]}>
      {(booking) => <Reschedule booking={booking} changes={changes} series={series} />}
    </Loaded>
  );
}

export function Reschedule({ booking, changes, series }: ChangeProps) {
  const t = useText();
  const errorText = useErrorText();
  const time = useTimeFormat(booking.timeZone);
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const { toast } = useScope();
  const { run, form } = useSubmit();
  const [isAsking, setAsking] = useState(false);
  const [start, setStart] = useState<number>();
  const { billing, status } = booking;

  const format = useFormat();
  const shell = useShellText();
  const isTooSoon =
    billing &&
    start &&
    costsWhenLate(billing.cancellation) &&
    start - (billing.freeHours ?? 0) * HOUR < Date.now();

  const move = () =>
    run(async () => {
      if (!start) throw new Objection({ field: 'start', message: t('reschedule.missing') });
      await changes.move(start).catch((error) => {
        if (failureCode(error) === 'time.taken') setStart(undefined);
        throw error;
      });
      toast(t('reschedule.done', { time: time(start, 'moment') }));
      navigate(changes.home, { replace: true });
    });

  return (
    <Screen
      name="reschedule"
      title={t('reschedule.title')}
      lead={t(booking.isAnyProvider ? 'reschedule.leadAny' : 'reschedule.lead', {
        time: time(booking.start, 'moment'),
        provider: booking.provider.name,
      })}
      action={billing?.canReschedule && t('reschedule.action')}
      onBack={() => goBack(changes.home)}
      onSubmit={() => (isTooSoon ? setAsking(true) : move())}
      {...form}
    >
      {billing?.canReschedule ? (
        <TimePicker useMonth={changes.useMonth} start={start} near={booking.start} onPick={setStart} />
      ) : (
        <Notice>
          {errorText(billing && status === 'upcoming' ? 'booking.pastCutoff' : 'booking.locked')}
        </Notice>
      )}
      {billing && series}
      {isAsking && isTooSoon && (
        <FormDialog
          title={t('reschedule.soon.title', { time: time(start, 'moment') })}
          action={t('reschedule.action')}
          dismiss={shell('back')}
          onSubmit={() => {
            setAsking(false);
            void move();
          }}
          onClose={() => setAsking(false)}
        >
          <Text>
            {t('reschedule.soon.text')}{' '}
            {billing.cancellation.lateFee > 0 &&
              t('reschedule.soon.fee', { fee: format.money(billing.cancellation.lateFee) })}{' '}
            {billing.cancellation.usesBenefits && t('reschedule.soon.benefits')}
          </Text>
        </FormDialog>
      )}
    </Screen>
  );
}
