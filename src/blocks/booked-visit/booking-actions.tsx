import { useLocation } from 'wouter';
import { medium, styled } from '../../../styles/stitches';
import { type Booking, getCalendarFile, getReceipt } from '../../contract/bookings';
import { laterPaths } from '../../contract/later-paths';
import { timingOf } from '../../domain/booking-status';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { DownloadButton } from '../file/download-button';
import { useText } from './text';

const Actions = styled(Row, {
  '> *': { flex: '1 1 40%', paddingInline: '$2', whiteSpace: 'nowrap' },
  '&:empty': { display: 'none' },
  [medium]: { '> *': { flex: 'none', paddingInline: '$4' } },
});

/** Whatever can still be done with a booking. */
export function BookingActions({
  booking,
  withReceipt,
}: {
  readonly booking: Booking;
  readonly withReceipt?: boolean;
}) {
  const t = useText();
  const send = useSend();
  const [, navigate] = useLocation();
  const { id, status, billing } = booking;
  const settled = status !== 'confirming' && status !== 'pendingPayment';

  return (
    <Actions gap={2} wraps>
      {timingOf(booking, Date.now()) === 'preSession' && (
        <DownloadButton fetchFile={() => send(getCalendarFile, { id })}>{t('addToCalendar')}</DownloadButton>
      )}
      {withReceipt && billing && settled && (
        <DownloadButton fetchFile={() => send(getReceipt, { id })}>{t('receipt')}</DownloadButton>
      )}
      {billing?.canReschedule && (
        <Button onClick={() => navigate(laterPaths.reschedule(id))}>{t('reschedule')}</Button>
      )}
      {billing && billing.feeToCancel !== null && (
        <Button onClick={() => navigate(laterPaths.cancel(id))}>{t('cancel')}</Button>
      )}
    </Actions>
  );
}
