import type { MonthOfTimes } from '../../contract/availability';
import { cancelBooking, listTimesToMove, rescheduleBooking } from '../../contract/bookings';
import { paths } from '../../contract/paths';
import { type Query, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { changing } from './changing';

/** How a booking is moved or cancelled, which differs for a signed-in client and for the holder of its link. */
export interface Changes {
  /** The route of the booking itself. */
  home: string;
  useMonth(month?: string | null): Query<MonthOfTimes>;
  move(start: number): Promise<unknown>;
  cancel(expectedFee: number): Promise<unknown>;
}

export function useChanges(bookingId: string): Changes {
  const send = useSend();
  function useMonth(month?: string | null) {
    return useQuery(listTimesToMove, month === null ? null : { bookingId, month });
  }
  return {
    home: paths.appointment(bookingId),
    useMonth,
    move: (start) => changing(send(rescheduleBooking, { bookingId, start })),
    cancel: (expectedFee) => changing(send(cancelBooking, { bookingId, expectedFee })),
  };
}
