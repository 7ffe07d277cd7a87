import type { Billing } from '../../../contract/bookings';
import { splitFee } from '../../../domain/cancellation';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { renderPdf } from '../../adapters/pdf/document';
import { type Look, penFor } from '../../adapters/pdf/pen';
import { fromJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import type { ClientScope } from '../../http/endpoint';
import { type Translate, translator } from '../../translations';
import { contactLine, momentOf, placeOf } from '../notices/wording';
import { fullName } from '../sign-in/clients';
import { billingOf } from './views';

type Row = [label: string, cents: number];

const notZero = (rows: Row[]) => rows.filter(([, cents]) => cents !== 0);

function paymentRows(t: Translate, { status }: BookingRow, billing: Billing): Row[] {
  const { bill, card, fee, paid, refunded, authorized, method } = billing;
  const calledOff = status === 'cancelled' || status === 'incomplete';
  const { fromGiftCard, fromCard } = calledOff
    ? splitFee(fee, bill)
    : { fromGiftCard: bill.giftCard, fromCard: bill.due };
  const paidWith = card
    ? t('paidByCard', { brand: card.brand.replace('nE', 'n E'), lastFour: card.lastFour })
    : t('paid');
  return notZero([
    [t(status === 'incomplete' ? 'noShowFee' : 'lateFee'), fee],
    [t('giftCard'), fromGiftCard],
    [paidWith, paid],
    [t('refunded'), -refunded],
    [t('authorized'), authorized],
    [t(method === 'atVisit' ? 'dueAtClinic' : 'unpaid'), Math.max(0, fromCard - paid - authorized)],
  ]);
}

async function receiptOf(scope: ClientScope, booking: BookingRow): Promise<Buffer> {
  const { business, client } = scope;
  const { language, reference } = booking;
  const { currency, timeZone, providerName } = fromJson(booking.visit);
  const billing = await billingOf(scope, booking);
  const { bill } = billing;
  const t = translator(language, 'receipt');
  const money = (cents: number) => formatMoney(cents, currency, language);
  const title = t('title', { reference });

  return renderPdf({ title, author: business.name, language, createdAt: scope.now() }, (pdf) => {
    const { letterhead, write, gap, fact, pair, rule, width } = penFor(pdf);
    const amounts = (rows: Row[], look: Look = {}) => {
      for (const [label, cents] of rows)
        pair(label, money(cents), width - 110, [look, { ...look, align: 'right' }]);
    };

    letterhead(business.name, business.color, contactLine(business));
    write(title, { font: 'bold', size: 15 });
    gap(10);
    fact(t('issued'), formatTime(scope.now(), timeZone, language, 'date'));
    fact(t('client'), fullName(client));
    fact(t('visit'), momentOf(booking.startsAt, timeZone, language));
    fact(t('place'), placeOf(scope, booking));
    fact(t('provider'), providerName);
    fact(t('status'), t(`statuses.${booking.status}`));
    rule();

    amounts(
      bill.lines.map(({ name, quantity, unitPrice }) => [
        textIn(name, language) + (quantity > 1 ? `  (${quantity} × ${money(unitPrice)})` : ''),
        quantity * unitPrice,
      ]),
    );
    rule();
    amounts([
      [t('subtotal'), bill.subtotal],
      ...bill.discounts.map(({ stage, amount: cents }): Row => [t(`discounts.${stage}`), -cents]),
      ...notZero([
        [t('travelFee'), bill.travelFee],
        [t('tip'), bill.tip],
      ]),
    ]);
    amounts([[t('total'), bill.total]], { font: 'bold', size: 12 });
    rule();

    const payments = paymentRows(t, booking, billing);
    amounts(payments.length > 0 ? payments : [[t('paid'), 0]]);
  });
}

export async function receiptFileOf(scope: ClientScope, booking: BookingRow) {
  const base64 = (await receiptOf(scope, booking)).toString('base64');
  return { fileName: `receipt-${booking.reference}.pdf`, contentType: 'application/pdf', base64 };
}
