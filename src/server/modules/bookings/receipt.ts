import type { Billing } from '../../../contract/bookings';
import { splitFee } from '../../../domain/cancellation';
import { formatMoney } from '../../../domain/format-money';
import { textIn } from '../../../domain/language';
import { fromJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import type { ClientScope } from '../../http/endpoint';
import { type Translate, translator } from '../../translations';
import { momentOf, placeOf } from '../notices/wording';
import { type Amount, notZero, paidWith, receiptFile } from '../payments/receipt-file';
import { billingOf } from './views';

function paymentRows(t: Translate, { status }: BookingRow, billing: Billing): Amount[] {
  const { bill, card, fee, paid, refunded, authorized, method } = billing;
  const calledOff = status === 'cancelled' || status === 'incomplete';
  const { fromGiftCard, fromCard } = calledOff
    ? splitFee(fee, bill)
    : { fromGiftCard: bill.giftCard, fromCard: bill.due };
  return [
    [t(status === 'incomplete' ? 'noShowFee' : 'lateFee'), fee],
    [t('giftCard'), fromGiftCard],
    [paidWith(t, card), paid],
    [t('refunded'), -refunded],
    [t('authorized'), authorized],
    [t(method === 'atVisit' ? 'dueAtClinic' : 'unpaid'), Math.max(0, fromCard - paid - authorized)],
  ];
}

export async function receiptFileOf(scope: ClientScope, booking: BookingRow) {
  const { language, reference } = booking;
  const { currency, timeZone, providerName } = fromJson(booking.visit);
  const billing = await billingOf(scope, booking);
  const { bill } = billing;
  const t = translator(language, 'receipt');

  return receiptFile(scope, {
    reference,
    language,
    currency,
    timeZone,
    facts: [
      [t('visit'), momentOf(booking.startsAt, timeZone, language)],
      [t('place'), placeOf(scope, booking)],
      [t('provider'), providerName],
      [t('status'), t(`statuses.${booking.status}`)],
    ],
    lines: bill.lines.map(({ name, quantity, unitPrice }) => [
      textIn(name, language) +
        (quantity > 1 ? `  (${quantity} × ${formatMoney(unitPrice, currency, language)})` : ''),
      quantity * unitPrice,
    ]),
    workings: [
      [t('subtotal'), bill.subtotal],
      ...bill.discounts.map(({ stage, amount }): Amount => [t(`discounts.${stage}`), -amount]),
      ...notZero([
        [t('travelFee'), bill.travelFee],
        [t('tip'), bill.tip],
      ]),
    ],
    total: bill.total,
    payments: paymentRows(t, booking, billing),
  });
}
