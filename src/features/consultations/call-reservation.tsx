import { ReservationNotice } from '../../blocks/checkout/reservation-notice';
import { useReservation } from '../../blocks/checkout/use-reservation';
import type { InputOf } from '../../contract/call';
import { listConsultationTimes, reserveConsultation } from '../../contract/consultations';
import { useErrorText } from '../../runtime/error-text';
import { useShellText } from '../../runtime/shell-text';
import { discard } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';

interface TimeProblemProps {
  readonly problem: string;
  onChangeTime(): void;
}

/** Why this time cannot be had, and the way to another. */
export function TimeProblem({ problem, onChangeTime }: TimeProblemProps) {
  const shell = useShellText();
  const errorText = useErrorText();
  function change() {
    void discard(listConsultationTimes);
    onChangeTime();
  }
  return (
    <Notice
      tone="danger"
      action={
        <Button look="link" onClick={change}>
          {shell('change')}
        </Button>
      }
    >
      {errorText(problem)}
    </Notice>
  );
}

interface CallReservationProps {
  readonly call: InputOf<typeof reserveConsultation>;
  onChangeTime(): void;
}

/** Keeps a call's time while it is on screen. */
export function CallReservation({ call, onChangeTime }: CallReservationProps) {
  const send = useSend();
  const reservation = useReservation({
    wanted: JSON.stringify(call),
    reserve: () => send(reserveConsultation, call),
  });
  // The screen stays, since what took the time may be this client's own try whose answer was lost.
  if (reservation.failure === 'time.taken')
    return <TimeProblem problem="time.taken" onChangeTime={onChangeTime} />;
  return <ReservationNotice {...reservation} />;
}
