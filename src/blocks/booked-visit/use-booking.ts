import { type Booking, getBooking } from '../../contract/bookings';
import { useQuery } from '../../runtime/use-query';

const POLL_INTERVAL = 2000;

export const isUnsettled = (booking: Booking | undefined) =>
  booking?.status === 'confirming' || booking?.status === 'pendingPayment';

const refreshInterval = (booking: Booking | undefined) => (isUnsettled(booking) ? POLL_INTERVAL : 0);

/** One booking, read again and again for as long as its payment is unsettled. */
export const useBooking = (id: string) => useQuery(getBooking, { id }, { refreshInterval });
