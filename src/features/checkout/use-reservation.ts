import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Order } from '../../blocks/booking-draft/use-quote';
import { type FailureCode, failureCode } from '../../client/api-error';
import { releaseTime, reserveTime } from '../../contract/checkout';
import { useWidgetStore } from '../../runtime/context';
import { useSend } from '../../runtime/use-send';
import { useOutcome } from './use-outcome';

/** Reserves the order's time for as long as the checkout is on screen, and frees it on leaving. */
export function useReservation({ visit, start }: Order) {
  const send = useSend();
  const store = useWidgetStore();
  const outcome = useOutcome();
  // `until` is by this device's clock.
  const [held, setHeld] = useState<{ until?: number; failure?: FailureCode }>({});
  const stay = useRef<{ reservationId?: string | undefined; left?: boolean }>({});

  function release(reservationId: string | undefined) {
    // One that cannot be freed lapses by itself.
    if (reservationId) send(releaseTime, { reservationId }, { detached: true }).catch(() => {});
  }

  async function renew() {
    const during = stay.current;
    try {
      const { idempotencyKey } = store.getState().draft;
      const { reservation, bookingId } = await send(reserveTime, { visit, start, idempotencyKey });
      if (during.left) return release(reservation?.id);
      during.reservationId = reservation?.id;
      if (reservation) setHeld({ until: Date.now() + reservation.secondsLeft * 1000 });
      if (bookingId) outcome.bookedEarlier(bookingId);
    } catch (error) {
      if (during.left) return;
      if (failureCode(error) === 'time.taken') outcome.timeTaken();
      else setHeld({ failure: failureCode(error) });
    }
  }

  const arrive = useEffectEvent((_wanted: string) => {
    const during: typeof stay.current = {};
    stay.current = during;
    void renew();
    return () => {
      during.left = true;
      release(during.reservationId);
    };
  });
  const wanted = JSON.stringify([visit, start]);
  useEffect(() => arrive(wanted), [wanted]);

  return { ...held, renew };
}

export type Reservation = ReturnType<typeof useReservation>;
