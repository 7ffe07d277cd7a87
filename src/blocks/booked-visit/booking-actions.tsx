import { medium, styled } from '../../../styles/stitches';
import { type Booking, getCalendarFile, getReceipt } from '../../contract/bookings';
import { laterPaths } from '../../contract/later-paths';
import { timingOf } from '../../domain/booking-status';
import { useSend } from '../../runtime/use-send';
import { Row } from '../../ui/layout';
import { DownloadButton } from '../file/download-button';
import { GoButton } from '../navigation/go-button';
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
      {billing?.canReschedule && <GoButton to={laterPaths.reschedule(id)}>{t('reschedule')}</GoButton>}
      {billing && billing.feeToCancel !== null && (
        <GoButton to={laterPaths.cancel(id)}>{t('cancel')}</GoButton>
      )}
    </Actions>
  );
}
