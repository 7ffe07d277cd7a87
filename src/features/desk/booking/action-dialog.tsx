import { useState } from 'react';
import { CancellationFacts } from '../../../blocks/bill/benefits';
import { readAmount } from '../../../blocks/submit/read-amount';
import { Objection, useSubmit } from '../../../blocks/submit/use-submit';
import { failureCode } from '../../../client/api-error';
import type { BookingAction, DeskBooking } from '../../../contract/desk/booking-shapes';
import {
  cancelAtDesk,
  completeVisit,
  getDeskBooking,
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
  const mayUseCard = billing.method === 'card' && refund.most > 0 && !refund.isStuck;
  const [byHand, setByHand] = useState(!mayUseCard);
  /** The sums as the dialog opened on them, which a colleague's refund must not change unseen. */
  const [opened] = useState(refund);
  const [seen, setSeen] = useState(refund);
  /** Until it is typed or sent, the amount follows the way that the money goes back. */
  const [entered, setEntered] = useState<string>();
  const meanwhile = opened.mostByHand - opened.waiting - (seen.mostByHand - seen.waiting);
  const most = byHand ? seen.mostByHand : seen.most;
  const range = t('acts.refund.range', { least: money(Math.min(seen.least, most)), most: money(most) });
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

  function sendBack(typed: unknown) {
    setEntered(String(typed));
    const amount = readAmount(String(typed)) ?? 0;
    if (amount < 1 || amount > most) throw new Objection({ field: 'amount', message: range });
    const input = { bookingId, amount, byHand, expectedKept: most, expectedWaiting: seen.waiting };
    return send(refundBooking, input).catch(async (error) => {
      if (failureCode(error) === 'refund.changed')
        setSeen((await send(getDeskBooking, { id: bookingId })).refund);
      throw error;
    });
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
      text: [
        t(noShowFee > 0 ? 'acts.noShow.fee' : 'acts.noFee', { amount: money(noShowFee) }),
        billing.cancellation.usesBenefits && t('acts.noShow.benefits'),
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
    refund: {
      text: t(byHand ? 'acts.refund.byHand' : 'acts.refund.toCard'),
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
      {act === 'cancel' && isLate && (
        <FieldGroup name="fee" label={t('acts.cancel.fee')}>
          {[true, false].map((charged) => (
            <CheckField
              key={String(charged)}
              type="radio"
              inGroup
              name="fee"
              label={t(
                `acts.cancel.${cancellationFee > 0 ? (charged ? 'charge' : 'waive') : charged ? 'keep' : 'giveBack'}`,
                {
                  amount: money(cancellationFee),
                },
              )}
              checked={withFee === charged}
              onChange={() => setWithFee(charged)}
            />
          ))}
        </FieldGroup>
      )}
      {act === 'cancel' && (!isLate || withFee) && (
        <CancellationFacts billing={billing} timeZone={booking.timeZone} fee={cancellationFee} />
      )}
      {act === 'cancel' && isLate && withFee === false && (
        <CancellationFacts
          billing={{ ...billing, ifCancelled: booking.ifWaived }}
          timeZone={booking.timeZone}
          fee={0}
        />
      )}
      {meanwhile > 0 && <Notice>{t('acts.refund.meanwhile', { amount: money(meanwhile) })}</Notice>}
      {act === 'refund' && mayUseCard && (
        <CheckField
          name="byHand"
          label={t('acts.refund.wasByHand')}
          checked={byHand}
          onChange={({ target }) => setByHand(target.checked)}
        />
      )}
      {act === 'refund' && (
        <TextField
          {...field('amount')}
          hint={range}
          inputMode="decimal"
          autoComplete="off"
          value={entered ?? (((byHand && seen.waiting) || most) / 100).toFixed(2)}
          onChange={({ target }) => setEntered(target.value)}
        />
      )}
    </ActFrame>
  );
}
