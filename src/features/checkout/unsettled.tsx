import type { ReactNode } from 'react';
import { BookingFacts } from '../../blocks/booked-visit/booking-facts';
import { wayToPay } from '../../blocks/booked-visit/use-booking';
import { useText } from '../../blocks/checkout/text';
import { useSubmit } from '../../blocks/submit/use-submit';
import { type Booking, cancelBooking } from '../../contract/bookings';
import { resumePayment } from '../../contract/challenges';
import { useHost } from '../../runtime/context';
import { useResumedPayment } from '../../runtime/use-paying-send';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { Screen } from '../../ui/screen';

interface UnsettledProps {
  readonly booking: Booking;
  readonly notice: ReactNode;
  onWithdrawn(): void;
}

/** A booking whose time is kept while the gateway, or a hosted checkout, has yet to answer. */
export function Unsettled({ booking, notice, onWithdrawn }: UnsettledProps) {
  const t = useText();
  const send = useSend();
  const { page } = useHost();
  const { run, form } = useSubmit();
  const checkoutUrl = wayToPay(booking);
  const state = checkoutUrl ? 'pendingPayment' : 'confirming';

  useResumedPayment(resumePayment, checkoutUrl ? null : { saleId: booking.id });

  const withdraw = () =>
    run(async () => {
      await send(cancelBooking, { bookingId: booking.id, expectedFee: 0 });
      onWithdrawn();
    });

  return (
    <Screen
      name={checkoutUrl ? 'pending-payment' : 'confirming'}
      title={t(`${state}.title`)}
      lead={t(`${state}.lead`)}
      action={!!checkoutUrl && t('pendingPayment.pay')}
      onSubmit={() => checkoutUrl && page.leave(checkoutUrl)}
      {...form}
    >
      {notice}
      <BookingFacts booking={booking} />
      {checkoutUrl && <Button onClick={withdraw}>{t('pendingPayment.withdraw')}</Button>}
    </Screen>
  );
}
