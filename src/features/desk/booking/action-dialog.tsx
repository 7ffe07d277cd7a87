import { useState } from 'react';
import { readAmount } from '../../../blocks/form/read-amount';
import { Objection, useSubmit } from '../../../blocks/form/use-submit';
import type { BookingAction, DeskBooking } from '../../../contract/desk/booking-shapes';
import {
  cancelAtDesk,
  completeVisit,
  markNoShow,
  markPaid,
  refundBooking,
  startVisit,
} from '../../../contract/desk/bookings';
import { useFormat } from '../../../runtime/format';
import { useScope } from '../../../runtime/scope';
import { useIdempotentSend } from '../../../runtime/use-idempotent';
import { CheckField, FieldGroup, TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { ActFrame } from '../act-frame';
import { useText } from '../text';
import { changing } from './changing';

export type Act = Exclude<BookingAction, 'move' | 'callDoctor'>;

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
  const { money } = useFormat();
  const send = useIdempotentSend();
  const { toast } = useScope();
  const { run, form, field } = useSubmit({ amount: t('fields.amount') });
  const [withFee, setWithFee] = useState<boolean>();
  const { id: bookingId, billing, owed, cancellationFee, noShowFee, refund, attendees } = booking;
  const range = t('acts.refund.range', { least: money(refund.least), most: money(refund.most) });
  const unsigned = attendees.flatMap(({ forms }) => forms).filter(({ done }) => !done).length;

  function cancel() {
    if (cancellationFee > 0 && withFee === undefined)
      throw new Objection({ field: 'fee', message: t('acts.cancel.choose') });
    return send(cancelAtDesk, {
      bookingId,
      withFee: cancellationFee > 0 && !!withFee,
      expectedFee: cancellationFee,
    });
  }

  function sendBack(typed: unknown) {
    const amount = readAmount(String(typed)) ?? 0;
    if (amount < Math.max(1, refund.least) || amount > refund.most)
      throw new Objection({ field: 'amount', message: range });
    return send(refundBooking, { bookingId, amount });
  }

  const charges = billing.method === 'card' && billing.bill.due > 0;
  const acts = {
    start: { text: t('acts.start.text'), go: () => send(startVisit, { bookingId }) },
    complete: {
      text: charges
        ? t('acts.complete.charge', { amount: money(billing.bill.due) })
        : t(owed > 0 ? 'acts.complete.owed' : 'acts.complete.text', { amount: money(owed) }),
      go: () => send(completeVisit, { bookingId }),
    },
    noShow: {
      text: t(noShowFee > 0 ? 'acts.noShow.fee' : 'acts.noFee', { amount: money(noShowFee) }),
      go: () => send(markNoShow, { bookingId }),
    },
    markPaid: {
      text: t('acts.markPaid.text', { amount: money(owed) }),
      go: () => send(markPaid, { bookingId, amount: owed }),
    },
    cancel: { text: t(cancellationFee > 0 ? 'acts.cancel.late' : 'acts.cancel.text'), go: cancel },
    refund: {
      text: t(billing.method === 'card' ? 'acts.refund.toCard' : 'acts.refund.byHand'),
      go: sendBack,
    },
  };

  const confirm = ({ amount }: Record<string, unknown>) =>
    run(async () => {
      const changed = await changing(acts[act].go(amount));
      toast(changed.needsCard ? t('booking.declined') : t(`acts.${act}.done`));
      onClose();
    });

  return (
    <ActFrame title={t(`acts.${act}.label`)} onClose={onClose} onSubmit={confirm} {...form}>
      <p>{acts[act].text}</p>
      {unsigned > 0 && (act === 'start' || act === 'complete') && (
        <Notice tone="danger">{t('flags.forms', { count: unsigned })}</Notice>
      )}
      {act === 'cancel' && cancellationFee > 0 && (
        <FieldGroup name="fee" label={t('acts.cancel.fee')}>
          {[true, false].map((charged) => (
            <CheckField
              key={String(charged)}
              type="radio"
              inGroup
              name="fee"
              label={t(charged ? 'acts.cancel.charge' : 'acts.cancel.waive', {
                amount: money(cancellationFee),
              })}
              checked={withFee === charged}
              onChange={() => setWithFee(charged)}
            />
          ))}
        </FieldGroup>
      )}
      {act === 'refund' && (
        <TextField
          {...field('amount')}
          hint={range}
          inputMode="decimal"
          autoComplete="off"
          defaultValue={(refund.most / 100).toFixed(2)}
        />
      )}
    </ActFrame>
  );
}
