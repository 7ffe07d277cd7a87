import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { type FailureCode, failureCode } from '../../client/api-error';
import { releaseTime } from '../../contract/checkout';
import { useSession } from '../../runtime/context';
import { writeStored } from '../../runtime/storage';
import { useSend } from '../../runtime/use-send';

interface Reserving<Answer> {
  /** Names the time. When it changes, the new time is reserved in place of the old. */
  wanted: string;
  reserve(): Promise<Answer>;
  onAnswer?(answer: Answer): void;
  /** Without this, a time that is taken is a `failure` like any other. */
  onTaken?(): void;
}

/** Reserves a time for as long as a checkout is on screen, and frees it on leaving. */
export function useReservation<Answer extends { reservation: { id: string; secondsLeft: number } | null }>({
  wanted,
  reserve,
  onAnswer,
  onTaken,
}: Reserving<Answer>) {
  const send = useSend();
  // `until` is by this device's clock.
  const [held, setHeld] = useState<{ until?: number; failure?: FailureCode }>({});
  const stay = useRef<{ reservationId?: string | undefined; left?: boolean }>({});

  // A client has one reservation, so a tab that makes one tells the others that theirs has ended.
  const signal = `:reserved:${useStore(useSession(), (session) => session.signIn?.clientId)}`;
  useEffect(() => {
    const onStorage = ({ key }: StorageEvent) => key?.endsWith(signal) && setHeld({ until: Date.now() });
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  }, [signal]);

  function release(reservationId: string | undefined) {
    // One that cannot be freed lapses by itself.
    if (reservationId) send(releaseTime, { reservationId }, { detached: true }).catch(() => {});
  }

  async function renew() {
    const during = stay.current;
    try {
      const answer = await reserve();
      const { reservation } = answer;
      if (during.left) return release(reservation?.id);
      during.reservationId = reservation?.id;
      if (reservation) {
        setHeld({ until: Date.now() + reservation.secondsLeft * 1000 });
        for (const value of [reservation.id, null]) writeStored('localStorage', signal, value);
      }
      onAnswer?.(answer);
    } catch (error) {
      if (during.left) return;
      if (onTaken && failureCode(error) === 'time.taken') onTaken();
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
  useEffect(() => arrive(wanted), [wanted]);

  return { ...held, renew };
}

export type Reservation = ReturnType<typeof useReservation>;
