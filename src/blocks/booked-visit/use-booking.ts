import { useEffect } from 'react';
import { type Booking, getBooking } from '../../contract/bookings';
import { discard, useQuery } from '../../runtime/use-query';

const POLL_INTERVAL = 2000;

export const isUnsettled = (booking: Booking | undefined) =>
  booking?.status === 'confirming' || booking?.status === 'pendingPayment';

/** Where to go to pay, while a hosted checkout waits. */
export const wayToPay = ({ billing }: Booking) => billing?.checkoutGateUrl ?? billing?.checkoutUrl;

const refreshInterval = (booking: Booking | undefined) => (isUnsettled(booking) ? POLL_INTERVAL : 0);

/** One booking, read again and again for as long as its payment is unsettled. */
export function useBooking(id: string) {
  // A page that the browser kept while its client was away paying must not ask them to pay.
  useEffect(() => {
    const forget = ({ persisted }: PageTransitionEvent) => persisted && discard(getBooking);
    addEventListener('pageshow', forget);
    return () => removeEventListener('pageshow', forget);
  }, []);
  return useQuery(getBooking, { id }, { refreshInterval });
}
