import type { Booking } from '../../contract/bookings';
import { stillPaid } from '../../domain/balance';
import { depositByCard } from '../../domain/cancellation';
import { hasEstimate } from '../../domain/pricing/bill';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';
import { usePricesText } from '../bill/prices-text';
import { cardName } from '../payment/card-name';
import { useText } from './text';

const TO_COME = ['requested', 'upcoming', 'inProgress'];

/** Where the money for a visit still to come stands, telling a hold from a charge. */
export function usePaymentText({ billing, status, timeZone }: Booking): string | undefined {
  const t = useText();
  const prices = usePricesText();
  const { money } = useFormat();
  const time = useTimeFormat(timeZone);
  if (!billing || billing.needsCard || !TO_COME.includes(status)) return undefined;

  const { method, card, authorized, authorizeAt, bill, cardOnFile } = billing;
  const { deposit = 0 } = billing.cancellation;
  const taken = stillPaid(billing);
  const byCard = depositByCard(deposit, bill);
  const hasDepositOnly =
    byCard > 0 &&
    taken > 0 &&
    method !== 'hosted' &&
    (method === 'card' || taken <= byCard || taken < bill.due);
  const rest = bill.due - (hasDepositOnly ? byCard : 0);

  function aboutRest(): string | undefined {
    if (rest <= 0) return undefined;
    const amount = money(rest);
    if (method === 'atVisit')
      return hasEstimate(bill) ? prices('later.unknown') : t('payment.atVisit', { amount });
    if (!card) return undefined;
    if (authorized > rest)
      return t('payment.heldMore', { amount, held: money(authorized), card: cardName(card) });
    if (authorized > 0) return t('payment.held', { amount, card: cardName(card) });
    return authorizeAt
      ? t('payment.later', { amount, card: cardName(card), day: time(authorizeAt, 'day') })
      : undefined;
  }

  if (hasDepositOnly)
    return [prices('paid.deposit', { deposit: money(deposit) }), aboutRest()].join(' ').trim();
  if (taken > 0) return t('payment.paid', { amount: money(taken) });
  if (bill.due === 0) return hasEstimate(bill) ? prices('later.anyMore') : t('payment.nothingDue');
  return cardOnFile ? `${aboutRest()} ${prices('onFile')}` : aboutRest();
}

/** Set when a card has paid the deposit, and then declined the rest. */
export function useDeclinedBalanceText({ billing, status }: Booking): string | undefined {
  const t = usePricesText();
  const { money } = useFormat();
  const taken = billing ? stillPaid(billing) : 0;
  return billing?.needsCard && billing.cancellation.deposit && taken > 0 && TO_COME.includes(status)
    ? t(billing.awaitsApproval ? 'unapprovedBalance' : 'declinedBalance', {
        deposit: money(taken),
        rest: money(billing.owed ?? 0),
      })
    : undefined;
}
