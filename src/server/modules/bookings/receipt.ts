import type { Billing } from '../../../contract/bookings';
import { splitFee } from '../../../domain/cancellation';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { ink, renderPdf } from '../../adapters/pdf/document';
import { fromJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import type { ClientScope } from '../../http/endpoint';
import { type Translate, translator } from '../../translations';
import { addressLine, momentOf, placeOf } from '../notices/wording';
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

function pen(pdf: PDFKit.PDFDocument) {
  const { left, right, bottom } = pdf.page.margins;
  const width = pdf.page.width - left - right;

  /** Two cells side by side, the second starting at `split`. */
  function pair(first: string, second: string, split: number, look: { align?: 'right'; color?: string }) {
    const height = Math.max(
      pdf.heightOfString(first, { width: split - 12 }),
      pdf.heightOfString(second, { width: width - split }),
    );
    if (pdf.y + height > pdf.page.height - bottom) pdf.addPage();
    const { y } = pdf;
    pdf.fillColor(look.color ?? ink.text).text(first, left, y, { width: split - 12 });
    pdf
      .fillColor(ink.text)
      .text(second, left + split, y, { width: width - split, align: look.align ?? 'left' });
    pdf.x = left;
    pdf.y = y + height + 7;
  }

  return {
    fact: (label: string, value: string) => pair(label, value, 120, { color: ink.muted }),
    amount: (label: string, value: string) => pair(label, value, width - 110, { align: 'right' }),
    rule() {
      const y = pdf.y + 4;
      pdf
        .moveTo(left, y)
        .lineTo(left + width, y)
        .lineWidth(0.75)
        .stroke(ink.rule);
      pdf.y = y + 12;
    },
  };
}

export async function receiptOf(scope: ClientScope, booking: BookingRow): Promise<Buffer> {
  const { business, client } = scope;
  const { language, reference } = booking;
  const { currency, timeZone, providerName } = fromJson(booking.visit);
  const billing = await billingOf(scope, booking);
  const { bill } = billing;
  const t = translator(language, 'receipt');
  const money = (cents: number) => formatMoney(cents, currency, language);
  const title = t('title', { reference });

  return renderPdf({ title, author: business.name, language, createdAt: scope.now() }, (pdf) => {
    const { fact, amount, rule } = pen(pdf);
    const amounts = (rows: Row[]) => {
      for (const [label, cents] of rows) amount(label, money(cents));
    };

    pdf.rect(0, 0, pdf.page.width, 10).fill(business.color);
    pdf.fillColor(ink.text).font('bold').fontSize(20).text(business.name).moveDown(0.2);
    pdf.fillColor(ink.muted).font('regular').fontSize(10);
    pdf
      .text([business.address && addressLine(business.address), business.phone].filter(Boolean).join('  ·  '))
      .moveDown(2.5);
    pdf.fillColor(ink.text).font('bold').fontSize(14).text(title).moveDown(0.8).font('regular').fontSize(10);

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
    pdf.font('bold').fontSize(12);
    amounts([[t('total'), bill.total]]);
    pdf.font('regular').fontSize(10);
    rule();

    const payments = paymentRows(t, booking, billing);
    amounts(payments.length > 0 ? payments : [[t('paid'), 0]]);
  });
}
