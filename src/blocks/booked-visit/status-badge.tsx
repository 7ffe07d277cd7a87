import type { Billing, BookingSummary } from '../../contract/bookings';
import { type BookingStatus, timingOf } from '../../domain/booking-status';
import { Badge } from '../../ui/badge';
import { useText } from './text';

const tones: Record<BookingStatus, 'plain' | 'accent' | 'danger'> = {
  confirming: 'plain',
  pendingPayment: 'plain',
  requested: 'plain',
  upcoming: 'accent',
  inProgress: 'accent',
  completed: 'plain',
  cancelled: 'danger',
  incomplete: 'danger',
};

export function useStatusText() {
  const t = useText();
  return (status: BookingStatus) => t(`status.${status}`);
}

export function StatusBadge({ status }: { readonly status: BookingStatus }) {
  return <Badge tone={tones[status]}>{useStatusText()(status)}</Badge>;
}

/** The status as a client should read it, which is never Upcoming once the visit's time has come. */
export function VisitBadge({ booking }: { readonly booking: BookingSummary }) {
  const t = useText();
  const timing = timingOf(booking, Date.now());
  if (booking.consultation?.state === 'toBook') return <Badge>{t('pendingConsultation')}</Badge>;
  if (!timing || timing === 'preSession') return <StatusBadge status={booking.status} />;
  return <Badge tone={timing === 'past' ? 'plain' : 'accent'}>{t(`timing.${timing}`)}</Badge>;
}

/** Stands beside the status, once money is going back. */
export function RefundBadge({ billing }: { readonly billing: Billing }) {
  const t = useText();
  const { refundDue, giftRefunded = 0 } = billing;
  const refunded = billing.refunded + giftRefunded;
  const paid = billing.paid + billing.bill.giftCard;
  if (refundDue > 0) return <Badge>{t('refund.requested')}</Badge>;
  // Money goes back too where a fee is kept whole, or an undone no-show's visit is paid in full.
  const isShort = paid - refunded + billing.authorized < (billing.fee || billing.bill.total);
  return refunded > 0 && isShort && <Badge>{t(refunded < paid ? 'refund.partial' : 'refund.whole')}</Badge>;
}
