import { useState } from 'react';
import { CancellationFacts } from '../../../blocks/bill/benefits';
import { usePricesText } from '../../../blocks/bill/prices-text';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import type { BookingAction, DeskBooking } from '../../../contract/desk/booking-shapes';
import {
  cancelAtDesk,
  markNoShow,
  markPaid,
  startVisit,
  undoNoShow,
  waiveNoShowFee,
} from '../../../contract/desk/bookings';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { useIdempotentSend } from '../../../runtime/use-idempotent';
import { CheckField, FieldGroup } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { ActFrame } from '../act-frame';
import { NoEmailNotice } from '../clients/contact-lines';
import { useText } from '../text';
import { changing } from './changing';
import { DeskSeries } from './series';

export type Act = Exclude<BookingAction, 'move' | 'complete' | 'callDoctor' | 'refund'>;

/** Says what an act will do with the client's money, then does it. */
export function ActionDialog({
  act,
  booking,
  onClose,
}: {
  readonly act: Act;
  readonly booking: DeskBooking;
  onClose(): void;
}) {
  const t = useText();
  const prices = usePricesText();
  const { money } = useFormat();
  const send = useIdempotentSend();
  const { toast } = useScope();
  const { formFor } = useSubmit();
  const [withFee, setWithFee] = useState<boolean>();
  const { id: bookingId, billing, owed, cancellationFee, noShowFee, attendees } = booking;
  const unsigned = attendees.flatMap(({ forms }) => forms).filter(({ done }) => !done).length;

  const isLate =
    cancellationFee > 0 || (billing.cancellation.usesBenefits && !!billing.ifCancelled?.spent.length);

  function cancel() {
    if (isLate && withFee === undefined)
      throw new Objection({ field: 'fee', message: t('acts.cancel.choose') });
    return send(cancelAtDesk, {
      bookingId,
      withFee: !!isLate && !!withFee,
      expectedFee: cancellationFee,
    });
  }

  const fee = { amount: money(billing.fee) };
  const { deposit = 0 } = billing.cancellation;

  function feeChoice(charged: boolean) {
    const values = { amount: money(cancellationFee) };
    if (cancellationFee === 0) return t(charged ? 'acts.cancel.keep' : 'acts.cancel.giveBack');
    if (deposit === 0) return t(charged ? 'acts.cancel.charge' : 'acts.cancel.waive', values);
    return prices(charged ? (cancellationFee > deposit ? 'desk.charge' : 'desk.keep') : 'desk.waive', values);
  }

  function feeForNoShow() {
    const values = { amount: money(noShowFee) };
    if (noShowFee === 0) return t('acts.noFee');
    if (deposit > 0) return prices('desk.noShow', values);
    return t(billing.bill.giftCard > 0 ? 'acts.noShow.giftCard' : 'acts.noShow.fee', values);
  }

  const acts = {
    start: { text: t('acts.start.text'), go: () => send(startVisit, { bookingId }) },
    noShow: {
      text: [
        feeForNoShow(),
        billing.cancellation.usesBenefits && t('acts.noShow.benefits'),
        booking.programId && t('acts.noShow.session'),
      ]
        .filter(Boolean)
        .join(' '),
      go: () => send(markNoShow, { bookingId }),
    },
    markPaid: {
      text: t('acts.markPaid.text', { amount: money(owed) }),
      go: () => send(markPaid, { bookingId, amount: owed }),
    },
    cancel: { text: t(isLate ? 'acts.cancel.late' : 'acts.cancel.text'), go: cancel },
    undoNoShow: {
      text: [
        t('acts.undoNoShow.text'),
        billing.fee > 0 && t('acts.undoNoShow.fee', fee),
        billing.bill.giftCard > 0 && t('acts.undoNoShow.giftCard', { amount: money(billing.bill.giftCard) }),
        billing.fee === 0 && billing.cancellation.usesBenefits && t('acts.undoNoShow.benefits'),
      ]
        .filter(Boolean)
        .join(' '),
      go: () => send(undoNoShow, { bookingId }),
    },
    waiveFee: {
      text: t(billing.fee > 0 ? 'acts.waiveFee.text' : 'acts.waiveFee.benefits', fee),
      go: () => send(waiveNoShowFee, { bookingId }),
    },
  };

  async function confirm() {
    const changed = await changing(acts[act].go());
    toast(
      changed.needsCard
        ? t(changed.awaitsApproval ? 'booking.approval' : 'booking.declined')
        : t(`acts.${act}.done`),
    );
    onClose();
  }

  return (
    <ActFrame title={t(`acts.${act}.label`)} onClose={onClose} {...formFor(confirm)}>
      <p>{acts[act].text}</p>
      {!booking.client.email && ['cancel', 'undoNoShow', 'waiveFee'].includes(act) && <NoEmailNotice />}
      {unsigned > 0 && act === 'start' && (
        <Notice tone="danger">{t('flags.forms', { count: unsigned })}</Notice>
      )}
      {act === 'cancel' && !!billing.consultationFee && (
        <Notice>{t('acts.cancel.consultation', { amount: money(billing.consultationFee) })}</Notice>
      )}
      {act === 'cancel' && isLate && (
        <FieldGroup name="fee" label={t('acts.cancel.fee')}>
          {[true, false].map((charged) => (
            <CheckField
              key={String(charged)}
              type="radio"
              inGroup
              name="fee"
              label={feeChoice(charged)}
              checked={withFee === charged}
              onChange={() => setWithFee(charged)}
            />
          ))}
        </FieldGroup>
      )}
      {act === 'cancel' && (!isLate || withFee) && (
        <CancellationFacts billing={billing} timeZone={booking.timeZone} fee={cancellationFee} />
      )}
      {act === 'noShow' && (deposit > 0 || billing.bill.giftCard > 0) && (
        <CancellationFacts billing={billing} timeZone={booking.timeZone} fee={noShowFee} />
      )}
      {(act === 'waiveFee' || (act === 'cancel' && isLate && withFee === false)) && (
        <CancellationFacts
          billing={{ ...billing, ifCancelled: booking.ifWaived }}
          timeZone={booking.timeZone}
          fee={0}
        />
      )}
      {act === 'cancel' && <DeskSeries id={bookingId} as="cancel" />}
    </ActFrame>
  );
}
