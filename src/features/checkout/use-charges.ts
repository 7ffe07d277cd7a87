import { usePricesText } from '../../blocks/bill/prices-text';
import { useText } from '../../blocks/checkout/text';
import type { Way } from '../../blocks/payment/use-payment';
import type { Quote } from '../../contract/checkout';
import { depositByCard, dueUpFront } from '../../domain/cancellation';
import { hasEstimate } from '../../domain/pricing/bill';
import { useFormat } from '../../runtime/format';
import { useTimeFormat } from '../../runtime/use-time-format';

/** How the visit itself is paid. With `atVisit`, a card may still pay a deposit or be kept on file. */
type Method = Way['method'] | undefined;

/** Words what a quote charges now and later, and the button that agrees to it. */
export function useCharges(timeZone: string | undefined) {
  const t = useText();
  const prices = usePricesText();
  const { money } = useFormat();
  const time = useTimeFormat(timeZone);

  function action({ bill, cancellation: { deposit } }: Quote, method: Method): string {
    const upFront = dueUpFront(deposit, bill);
    const now = depositByCard(deposit, bill);
    if (upFront === 0) return t('book.free');
    if (method === 'hosted') return t('book.hosted', { amount: money(upFront) });
    if (now > 0) return prices('book.deposit', { amount: money(now) });
    const amount = money(bill.due);
    return hasEstimate(bill) ? prices('book.estimate', { amount }) : t('book.paid', { amount });
  }

  function sentences(
    { bill, cancellation: { deposit = 0 }, authorizeAt, cardOnFile }: Quote,
    method: Method,
  ) {
    const now = depositByCard(deposit, bill);
    const day = authorizeAt ? time(authorizeAt, 'day') : '';
    if (method === 'hosted' || dueUpFront(deposit, bill) === 0) return [];
    if (now === 0 && cardOnFile) return [prices('now.nothing'), prices('onFile')];
    if (now === 0) {
      const amount = money(bill.due);
      return method === 'card' ? [t(day ? 'payment.holdLater' : 'payment.holdNow', { amount, day })] : [];
    }

    const values = { amount: money(now), deposit: money(deposit), rest: money(bill.due - now), day };
    const charge = prices(now < deposit ? 'now.withGiftCard' : 'now.deposit', values);
    if (hasEstimate(bill) && (bill.due <= now || method === 'atVisit'))
      return [charge, prices('later.toward')];
    if (bill.due <= now) return [charge, prices('later.nothing')];
    return [
      charge,
      prices(method === 'atVisit' ? 'later.atVisit' : day ? 'later.holdLater' : 'later.holdNow', values),
    ];
  }

  return {
    action,
    summary: (quote: Quote, method: Method): string =>
      [...(hasEstimate(quote.bill) ? [prices('finalPrice')] : []), ...sentences(quote, method)].join(' '),
  };
}
