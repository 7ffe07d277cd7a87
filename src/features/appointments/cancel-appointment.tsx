import { useLocation } from 'wouter';
import { CancellationFacts } from '../../blocks/bill/benefits';
import { BookingFacts } from '../../blocks/booked/booking-facts';
import { useBooking } from '../../blocks/booked/use-booking';
import { useSubmit } from '../../blocks/form/use-submit';
import { Loaded } from '../../blocks/query/loaded';
import { type Booking, cancelBooking } from '../../contract/bookings';
import { paths } from '../../contract/paths';
import { useHost, useWidget } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { emit } from '../../runtime/host';
import { useScope } from '../../runtime/scope';
import { useSend } from '../../runtime/use-send';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { changing } from './changing';
import { useText } from './text';

export function CancelAppointment({ id }: { readonly id: string }) {
  return (
    <Loaded query={useBooking(id)} screen heights={[56, 66, 220]}>
      {(booking) => <Cancel booking={booking} />}
    </Loaded>
  );
}

/** Shows the fee first. If it changes while the client reads, the server refuses and the new one is shown. */
function Cancel({ booking }: { readonly booking: Booking }) {
  const t = useText();
  const format = useFormat();
  const errorText = useErrorText();
  const time = useTimeFormat(booking.timeZone);
  const send = useSend();
  const [, navigate] = useLocation();
  const { element } = useHost();
  const { currency } = useWidget().business;
  const { toast } = useScope();
  const { run, form } = useSubmit();
  const { id: bookingId, billing, status } = booking;
  const fee = billing?.feeToCancel ?? null;

  const cancel = () =>
    run(async () => {
      if (fee === null) return;
      await changing(send(cancelBooking, { bookingId, expectedFee: fee }));
      emit(element, 'wellness-cancelled', { bookingId, fee, currency });
      toast(t('cancel.done'));
      navigate(paths.appointment(bookingId), { replace: true });
    });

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
      return (
        <Notice tone={losesBenefits ? 'danger' : 'accent'}>
          {t(losesBenefits ? 'cancel.noFee' : 'cancel.free')}
        </Notice>
      );
    }
    const { freeUntil, feePercent } = billing.cancellation;
    return (
      <Notice tone="danger">
        {t('cancel.fee', { fee: format.money(fee), percent: feePercent, time: time(freeUntil, 'moment') })}
      </Notice>
    );
  }

  return (
    <Screen
      name="cancel"
      title={t('cancel.title')}
      action={fee !== null && (fee > 0 ? t('cancel.andPay', { fee: format.money(fee) }) : t('cancel.action'))}
      onBack={() => navigate(paths.appointment(bookingId))}
      onSubmit={cancel}
      {...form}
    >
      {consequence()}
      {billing && fee !== null && (
        <CancellationFacts billing={billing} timeZone={booking.timeZone} fee={fee} />
      )}
      <BookingFacts booking={booking} />
    </Screen>
  );
}
