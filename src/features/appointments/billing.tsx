import { useState } from 'react';
import { BookedBill } from '../../blocks/bill/booked-bill';
import { usePricesText } from '../../blocks/bill/prices-text';
import { useSaleEntries } from '../../blocks/bill/sale-entries';
import { useTermsText } from '../../blocks/bill/use-terms-text';
import { useDeclinedBalanceText, usePaymentText } from '../../blocks/booked-visit/use-payment-text';
import { CardDialog } from '../../blocks/payment/card-dialog';
import { useTask } from '../../blocks/submit/use-task';
import { type Billing, type Booking, changeBookingCard } from '../../contract/bookings';
import { stillPaid } from '../../domain/balance';
import { timingOf } from '../../domain/booking-status';
import { useFormat } from '../../runtime/format';
import { usePayingSend } from '../../runtime/use-paying-send';
import { Button } from '../../ui/button';
import { IconLine } from '../../ui/icon-line';
import { Row, Text } from '../../ui/layout';
import { cardIcon, clockIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { changing } from './changing';
import { useText } from './text';

interface BillingProps {
  readonly booking: Booking;
  readonly billing: Billing;
}

export function BillingSection({ booking, billing }: BillingProps) {
  const t = useText();
  const paymentText = usePaymentText(booking);
  const termsText = useTermsText(booking.timeZone);
  const format = useFormat();
  const { payments } = useSaleEntries();
  const dueBack = billing.refundDue - (billing.refundWaiting ?? 0);
  const cancelled = booking.status === 'cancelled' || booking.status === 'incomplete';

  return (
    <Section title={t('bill.title')}>
      <BookedBill {...{ booking, billing }} after={cancelled ? payments({ owed: billing.owed }) : []} />
      {paymentText && (
        <IconLine icon={cardIcon}>
          {paymentText}{' '}
          {billing.card && booking.status !== 'inProgress' && <ChangeCard {...{ booking, billing }} />}
        </IconLine>
      )}
      {cancelled && billing.fee === 0 && dueBack <= 0 && (
        <IconLine icon={cardIcon}>{t('bill.nothingOwed')}</IconLine>
      )}
      {cancelled && dueBack > 0 && (
        <IconLine icon={cardIcon}>{t('bill.dueBack', { amount: format.money(dueBack) })}</IconLine>
      )}
      {timingOf(booking, Date.now()) === 'preSession' && (
        <IconLine icon={clockIcon}>{termsText(billing.cancellation, !billing.canReschedule)}</IconLine>
      )}
    </Section>
  );
}

/** Asks for the bank's approval of the booking's card, or for another after it was declined. */
export function CardTrouble({ booking, billing }: BillingProps) {
  const t = useText();
  const send = usePayingSend();
  const { busy, run } = useTask();
  const declinedBalance = useDeclinedBalanceText(booking);
  const cardId = billing.awaitsApproval?.cardId;
  return (
    <Notice tone="danger">
      <p>{billing.awaitsApproval ? t('card.approval') : (declinedBalance ?? t('card.declined'))}</p>
      <Row gap={4} wraps css={{ marginTop: '$2' }}>
        {cardId && (
          <Button
            busy={busy}
            onClick={() => run(() => changing(send(changeBookingCard, { bookingId: booking.id, cardId })))}
          >
            {t('card.approve')}
          </Button>
        )}
        <ChangeCard {...{ booking, billing }} />
      </Row>
    </Notice>
  );
}

function ChangeCard({ booking, billing }: BillingProps) {
  const t = useText();
  const format = useFormat();
  const prices = usePricesText();
  const send = usePayingSend();
  const [open, setOpen] = useState(false);

  const purpose = billing.fee > 0 ? 'forFee' : booking.status === 'completed' ? 'forPast' : 'forVisit';

  const toPay = (billing.due ?? 0) - stillPaid(billing);

  async function tryCard(cardId: string) {
    await changing(send(changeBookingCard, { bookingId: booking.id, cardId }));
  }

  return (
    <>
      <Button look="link" onClick={() => setOpen(true)}>
        {t('card.change')}
      </Button>
      {open && (
        <CardDialog
          title={t('card.change')}
          action={t('card.use')}
          current={billing.needsCard ? undefined : billing.card?.id}
          onCard={tryCard}
          onClose={() => setOpen(false)}
        >
          <Text>
            {purpose === 'forVisit' && (billing.cardOnFile || toPay <= 0)
              ? prices('onFile')
              : t(`card.${purpose}`, { amount: format.money(toPay) })}
          </Text>
        </CardDialog>
      )}
    </>
  );
}
