import { BookedBill } from '../../../blocks/bill/booked-bill';
import { usePricesText } from '../../../blocks/bill/prices-text';
import { useSaleEntries } from '../../../blocks/bill/sale-entries';
import { DownloadButton } from '../../../blocks/file/download-button';
import { GoButton } from '../../../blocks/navigation/go-button';
import { cardName } from '../../../blocks/payment/card-name';
import type { DeskBooking } from '../../../contract/desk/booking-shapes';
import { deskPaths } from '../../../contract/desk/paths';
import { getDeskReceipt } from '../../../contract/desk/sales';
import { useFormat } from '../../../runtime/format';
import { useSend } from '../../../runtime/use-send';
import { IconLine } from '../../../ui/icon-line';
import { cardIcon } from '../../../ui/more-icons';
import { Section } from '../../../ui/section';
import { PaymentList } from '../sale/payment-list';
import { useText } from '../text';

/** The bill, and every request to move money. */
export function MoneySection({ booking }: { readonly booking: DeskBooking }) {
  const t = useText();
  const prices = usePricesText();
  const { money } = useFormat();
  const { deposit } = booking.billing.cancellation;
  const send = useSend();
  const { id, status, billing, payments, refund, owed } = booking;
  const entries = useSaleEntries();
  const stuck = refund.isStuck ? refund.waiting : 0;
  // A visit that may not be completed may yet need a treatment taken off.
  const hasBill = status === 'completed' || booking.needsClinician || booking.doses.tooClose.length > 0;
  // "Pay at the visit" would read as a sum still to take.
  const isPaidAtDesk = billing.method === 'atVisit' && !billing.card && billing.paid > 0 && !owed;

  return (
    <Section
      title={t('money.title')}
      action={
        hasBill && (
          <GoButton look="link" to={deskPaths.checkOut(id)}>
            {t('money.openBill')}
          </GoButton>
        )
      }
    >
      <BookedBill
        {...{ booking, billing }}
        after={[
          { label: t('money.refundStuck'), amount: stuck },
          ...entries.payments({ refundDue: billing.refundDue - (billing.refundWaiting ?? 0) - stuck }),
          { label: t('money.owed'), amount: owed },
        ]}
      />
      {!isPaidAtDesk && (
        <IconLine icon={cardIcon}>
          {billing.card ? cardName(billing.card) : t(`money.method.${billing.method}`)}
          {billing.cardOnFile && ` · ${prices('desk.cardOnFile')}`}
          {deposit && ` · ${prices('desk.deposit', { deposit: money(deposit) })}`}
        </IconLine>
      )}
      <PaymentList payments={payments} />
      {status !== 'confirming' && status !== 'pendingPayment' && (
        <div>
          <DownloadButton fetchFile={() => send(getDeskReceipt, { id })}>{t('money.receipt')}</DownloadButton>
        </div>
      )}
    </Section>
  );
}
