import type { Booking } from '../../contract/bookings';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { cardName } from '../payment/card-name';
import { useText } from './text';

/** One sentence on where the money for a visit still to come stands, telling a hold from a charge. */
export function usePaymentText({ billing, status, timeZone }: Booking): string | undefined {
  const t = useText();
  const format = useFormat();
  const time = useTimeFormat(timeZone);
  if (!billing || billing.needsCard || !['requested', 'upcoming', 'inProgress'].includes(status))
    return undefined;

  const { method, card, authorized, authorizeAt, paid, bill } = billing;
  const amount = format.money(bill.due);
  if (bill.due === 0) return t('payment.nothingDue');
  if (paid > 0) return t('payment.paid', { amount: format.money(paid - billing.refunded) });
  if (method === 'atVisit') return t('payment.atVisit', { amount });
  if (!card) return undefined;
  if (authorized > bill.due)
    return t('payment.heldMore', { amount, held: format.money(authorized), card: cardName(card) });
  if (authorized > 0) return t('payment.held', { amount, card: cardName(card) });
  return authorizeAt
    ? t('payment.later', { amount, card: cardName(card), day: time(authorizeAt, 'day') })
    : undefined;
}
