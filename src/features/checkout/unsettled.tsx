import type { ReactNode } from 'react';
import { useEffect, useEffectEvent } from 'react';
import { BookingFacts } from '../../blocks/booked-visit/booking-facts';
import { useText } from '../../blocks/checkout/text';
import { useSubmit } from '../../blocks/submit/use-submit';
import { type Booking, cancelBooking } from '../../contract/bookings';
import { resumePayment } from '../../contract/challenges';
import { useHost } from '../../runtime/context';
import { usePayingSend } from '../../runtime/use-paying-send';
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
  const send = usePayingSend();
  const { page } = useHost();
  const { run, form } = useSubmit();
  const checkoutUrl = booking.billing?.checkoutUrl;
  const state = checkoutUrl ? 'pendingPayment' : 'confirming';

  // The page may have been reloaded in the middle of the bank's challenge. The booking is polled for how that ends.
  const resume = useEffectEvent((saleId: string) => {
    if (!checkoutUrl) send(resumePayment, { saleId }).catch(() => {});
  });
  useEffect(() => resume(booking.id), [booking.id]);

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
