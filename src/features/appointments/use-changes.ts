import type { ReactNode } from 'react';
import { monthsOf } from '../../blocks/time-picker/months';
import { ApiError } from '../../client/api-error';
import type { MonthOfTimes } from '../../contract/availability';
import type { Booking } from '../../contract/bookings';
import { cancelBooking, listTimesToMove, rescheduleBooking } from '../../contract/bookings';
import type { Call, InputOf } from '../../contract/call';
import { paths } from '../../contract/paths';
import { usePayingSend } from '../../runtime/use-paying-send';
import type { Query } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { changing } from './changing';

/** How a booking is moved or cancelled, which differs for a signed-in client and for the holder of its link. */
export interface Changes {
  /** The route of the booking itself. */
  home: string;
  useMonth(month?: string | null): Query<MonthOfTimes>;
  move(start: number): Promise<unknown>;
  cancel(seen: { expectedFee: number; expectedConsultationFee: number }): Promise<unknown>;
}

/** For the screens that move and cancel a booking. */
export interface ChangeProps {
  readonly booking: Booking;
  readonly changes: Changes;
  readonly series?: ReactNode;
}

/** A move stands though its new hold fails the bank's check, and the booking's screen then says so. */
export function useMoveSend() {
  const pay = usePayingSend();
  return <C extends Call>(call: C, input: InputOf<C>) =>
    pay(call, input).catch((error) => {
      if (!(error instanceof ApiError && error.status === 402)) throw error;
    });
}

export function useChanges(bookingId: string): Changes {
  const send = useSend();
  const sendMove = useMoveSend();
  return {
    home: paths.appointment(bookingId),
    useMonth: monthsOf(listTimesToMove, { bookingId }),
    move: (start) => changing(sendMove(rescheduleBooking, { bookingId, start })),
    cancel: (seen) => changing(send(cancelBooking, { bookingId, ...seen })),
  };
}
