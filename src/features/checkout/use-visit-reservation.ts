import type { Order } from '../../blocks/booking-draft/use-quote';
import { useReservation } from '../../blocks/checkout/use-reservation';
import { reserveTime } from '../../contract/checkout';
import { useWidgetStore } from '../../runtime/context';
import { useSend } from '../../runtime/use-send';
import { useOutcome } from './use-outcome';

export function useVisitReservation({ visit, start }: Order) {
  const send = useSend();
  const store = useWidgetStore();
  const outcome = useOutcome();
  return useReservation({
    wanted: JSON.stringify([visit, start]),
    reserve: () => send(reserveTime, { visit, start, idempotencyKey: store.getState().draft.idempotencyKey }),
    onAnswer: ({ bookingId }) => bookingId && outcome.bookedEarlier(bookingId),
    onTaken: () => outcome.timeTaken(),
  });
}
