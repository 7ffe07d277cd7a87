import type { Account } from '../../../contract/consultation-shapes';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import type { Language } from '../../../domain/language';
import { renderPdf } from '../../adapters/pdf/document';
import { type Look, penFor } from '../../adapters/pdf/pen';
import type { ClientScope } from '../../http/endpoint';
import { type Translate, translator } from '../../translations';
import { contactLine } from '../notices/wording';
import { fullName } from '../sign-in/clients';

export type Amount = [label: string, cents: number];

interface Receipt {
  reference: string;
  language: Language;
  currency: string;
  timeZone: string;
  /** One with no value is left out. */
  facts: [label: string, value: string | undefined][];
  lines: Amount[];
  /** What leads from the lines to the total. */
  workings?: Amount[];
  total: number;
  payments: Amount[];
}

export const notZero = (amounts: Amount[]) => amounts.filter(([, cents]) => cents !== 0);

export const paidWith = (t: Translate, card: { brand: string; lastFour: string } | null): string =>
  card ? t('paidByCard', { brand: card.brand.replace('nE', 'n E'), lastFour: card.lastFour }) : t('paid');

/** The PDF receipt of a visit, a consultation or a program. */
export async function receiptFile({ business, client, now }: ClientScope, receipt: Receipt) {
  const { reference, language, currency, timeZone, facts, lines, workings = [], total } = receipt;
  const t = translator(language, 'receipt');
  const title = t('title', { reference });
  const payments = notZero(receipt.payments);

  const content = await renderPdf({ title, author: business.name, language, createdAt: now() }, (pdf) => {
    const { letterhead, write, gap, fact, pair, rule, width } = penFor(pdf);
    const amounts = (rows: Amount[], look: Look = {}) => {
      for (const [label, cents] of rows)
        pair(label, formatMoney(cents, currency, language), width - 110, [look, { ...look, align: 'right' }]);
    };

    letterhead(business.name, business.color, contactLine(business));
    write(title, { font: 'bold', size: 15 });
    gap(10);
    fact(t('issued'), formatTime(now(), timeZone, language, 'date'));
    fact(t('client'), fullName(client));
    for (const [label, value] of facts) if (value) fact(label, value);
    rule();
    amounts(lines);
    rule();
    amounts(workings);
    amounts([[t('total'), total]], { font: 'bold', size: 12 });
    rule();
    amounts(payments.length > 0 ? payments : [[t('paid'), 0]]);
  });
  return {
    fileName: `receipt-${reference}.pdf`,
    contentType: 'application/pdf',
    base64: content.toString('base64'),
  };
}

/** Where a consultation's or a program's money stands. */
export const paymentsOf = (t: Translate, account: Account): Amount[] => [
  [paidWith(t, account.card), account.paid],
  [t('refunded'), -account.refunded],
  [t('refundDue'), account.refundDue],
  [t('authorized'), account.authorized],
  [t('dueAtClinic'), account.owed],
];
