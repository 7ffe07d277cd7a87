import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { CancellationFacts } from '../../blocks/bill/benefits';
import { usePricesText } from '../../blocks/bill/prices-text';
import { BookingFacts } from '../../blocks/booked-visit/booking-facts';
import { useBooking } from '../../blocks/booked-visit/use-booking';
import { Loaded } from '../../blocks/query/loaded';
import { useSubmit } from '../../blocks/submit/use-submit';
import { useHost, useWidget } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { emit } from '../../runtime/host';
import { useScope } from '../../runtime/scope';
import { useGoBack } from '../../runtime/use-go-back';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { useText } from './text';
import type { ChangeProps } from './use-changes';
import { useChanges } from './use-changes';

export function CancelAppointment({ id, series }: { readonly id: string; readonly series?: ReactNode }) {
  const changes = useChanges(id);
  return (
    <Loaded query={useBooking(id)} screen heights={[56, 66, 220]}>
      {(booking) => <Cancel booking={booking} changes={changes} series={series} />}
    </Loaded>
  );
}

/** Shows the fee first. If it changes while the client reads, the server refuses and the new one is shown. */
export function Cancel({ booking, changes, series }: ChangeProps) {
  const t = useText();
  const prices = usePricesText();
  const format = useFormat();
  const errorText = useErrorText();
  const time = useTimeFormat(booking.timeZone);
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const { element } = useHost();
  const { currency } = useWidget().business;
  const { toast } = useScope();
  const { formFor } = useSubmit();
  const { id: bookingId, billing, status } = booking;
  const fee = billing?.feeToCancel ?? null;

  async function cancel() {
    if (fee === null) return;
    await changes.cancel({ expectedFee: fee, expectedConsultationFee: billing?.consultationFee ?? 0 });
    emit(element, 'wellness-cancelled', { bookingId, fee, currency });
    toast(t('cancel.done'));
    navigate(changes.home, { replace: true });
  }

  function actionFor(fee: number) {
    if (fee === 0) return t('cancel.action');
    return fee === billing?.cancellation.deposit
      ? prices('cancel.action')
      : t('cancel.andPay', { fee: format.money(fee) });
  }

  function consequence() {
    if (!billing || fee === null) {
      return (
        <Notice>
          {errorText(
            status === 'cancelled' || status === 'completed' ? `booking.${status}` : 'booking.locked',
          )}
        </Notice>
      );
    }
    if (fee === 0) {
      const losesBenefits = billing.cancellation.usesBenefits && !!billing.ifCancelled?.spent.length;
      if (billing.consultationFee && !losesBenefits) return null;
      return (
        <Notice tone={losesBenefits ? 'danger' : 'accent'}>
          {t(losesBenefits ? 'cancel.noFee' : 'cancel.free')}
        </Notice>
      );
    }
    const { freeUntil, feePercent, deposit = 0 } = billing.cancellation;
    const values = { fee: format.money(fee), percent: feePercent, time: time(freeUntil, 'moment') };
    return (
      <Notice tone="danger">
        {fee > deposit ? t('cancel.fee', values) : prices('cancel.kept', values)}
        {fee > deposit && deposit > 0 && ` ${prices('towardFee')}`}
      </Notice>
    );
  }

  return (
    <Screen
      name="cancel"
      title={t('cancel.title')}
      action={fee !== null && actionFor(fee)}
      onBack={() => goBack(changes.home)}
      {...formFor(cancel)}
    >
      {consequence()}
      {fee !== null && !!billing?.consultationFee && (
        <Notice tone="danger">
          {t('cancel.consultation', { fee: format.money(billing.consultationFee) })}
        </Notice>
      )}
      {billing && fee !== null && (
        <CancellationFacts billing={billing} timeZone={booking.timeZone} fee={fee} />
      )}
      <BookingFacts booking={booking} />
      {billing && series}
    </Screen>
  );
}
