import { useState } from 'react';
import { useLocation } from 'wouter';
import { GoButton } from '../../../blocks/navigation/go-button';
import type { BookingAction, DeskBooking } from '../../../contract/desk/booking-shapes';
import { deskPaths } from '../../../contract/desk/paths';
import { useErrorText } from '../../../runtime/error-text';
import { Notice } from '../../../ui/notice';
import { NoteNotices } from '../clients/note-notices';
import { CallDoctorDialog } from '../consultations/call-doctor-dialog';
import { RefundDialog } from '../sale/refund-dialog';
import { useText } from '../text';
import { type Act, ActionDialog } from './action-dialog';
import { DoseNotices } from './doses';

/** What each of a booking's actions is called, and the screen or the dialog that it leads to. */
export function useBookingActs(booking: DeskBooking, checkOutPath = deskPaths.checkOut(booking.id)) {
  const t = useText();
  const [, navigate] = useLocation();
  const [act, setAct] = useState<Act | 'callDoctor' | 'refund'>();
  const { id, status } = booking;
  const labelOf = (action: BookingAction) => t(`acts.${isAtCheckOut(action) ? 'complete' : action}.label`);
  const isAtCheckOut = (action: BookingAction) => action === 'markPaid' && status === 'completed';

  function begin(action: BookingAction) {
    if (action === 'move') navigate(deskPaths.move(id));
    else if (action === 'complete' || isAtCheckOut(action)) navigate(checkOutPath);
    else setAct(action);
  }

  const dialog = (
    <>
      {act === 'callDoctor' && <CallDoctorDialog bookingId={id} onClose={() => setAct(undefined)} />}
      {act === 'refund' && (
        <RefundDialog saleId={id} limits={booking.refund} onClose={() => setAct(undefined)} />
      )}
      {act && act !== 'callDoctor' && act !== 'refund' && (
        <ActionDialog act={act} booking={booking} onClose={() => setAct(undefined)} />
      )}
    </>
  );
  return { labelOf, begin, dialog };
}

/** What staff should know before they do anything with it. */
export function BookingNotices({ booking }: { readonly booking: DeskBooking }) {
  const t = useText();
  const errorText = useErrorText();
  const { consultation } = booking;
  const consultationId = consultation?.id;
  return (
    <>
      <NoteNotices notes={booking.clientNotes} />
      {booking.needsCard && (
        <Notice tone="danger">{t(booking.awaitsApproval ? 'booking.approval' : 'booking.declined')}</Notice>
      )}
      {booking.needsClinician && <Notice tone="danger">{errorText('desk.needsClinician')}</Notice>}
      {booking.cannotSign && <Notice>{t('booking.cannotSign')}</Notice>}
      <DoseNotices booking={booking} />
      {consultation && (
        <Notice
          action={
            consultationId && (
              <GoButton look="link" to={deskPaths.consultation(consultationId)}>
                {t('actionItems.open')}
              </GoButton>
            )
          }
        >
          {t(
            `booking.consultation.${consultation.state === 'toBook' && consultation.id ? 'toRebook' : consultation.state}`,
          )}
        </Notice>
      )}
    </>
  );
}
