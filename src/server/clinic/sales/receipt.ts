import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import type { Language } from '../../../domain/language';
import { renderPdf } from '../../platform/adapters/pdf/document';
import { type Look, penFor } from '../../platform/adapters/pdf/pen';
import type { Work } from '../../platform/context/context';
import { contactLine } from '../../platform/mail/wording';
import { type Translate, translator } from '../../platform/translations';
import { giftCardSpent } from '../benefits/redemptions';
import { clientWithId, fullName } from '../clients/clients';
import type { Statement } from './ledger';
import { cardWithId, paidByTender, statementOf } from './ledger';
import type { Sale } from './sale';
import { kindOfSale } from './sale';

export type Amount = [label: string, cents: number];

/** What a kind of sale says of itself on its receipt. */
export interface Receipt {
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
  totalLabel?: string | undefined;
  /** What is kept in place of the total, once it is called off. */
  fee?: Amount;
}

export const notZero = (amounts: Amount[]) => amounts.filter(([, cents]) => cents !== 0);

async function paymentRows(work: Work, sale: Sale, statement: Statement, t: Translate): Promise<Amount[]> {
  const { terms, attempts, balance } = statement;
  const { paid, refunded, giftRefunded, refundDue, authorized, due, kept } = balance;
  // Orders and cycles may have gone on several cards.
  const isPaidOnce = sale.kind !== 'program' && sale.kind !== 'membership';
  const byTender: Amount[] = [];
  for (const { tender, cardId, paid } of isPaidOnce ? paidByTender(attempts) : []) {
    const card = await cardWithId(work, cardId);
    const words = tender === 'cash' || tender === 'terminal' ? `paidBy.${tender}` : 'paid';
    byTender.push([
      card ? t('paidByCard', { ...card, brand: card.brand.replace('nE', 'n E') }) : t(words),
      paid,
    ]);
  }
  const isAtClinic = terms.price.takesAtDesk && !terms.price.cardId;
  return [
    [t('giftCard'), (await giftCardSpent(work, sale.id)) + giftRefunded],
    ...(isPaidOnce ? byTender : [[t('paid'), paid] satisfies Amount]),
    [t('refunded'), -refunded - giftRefunded],
    [t('refundDue'), refundDue],
    [t('authorized'), authorized],
    [t(isAtClinic ? 'dueAtClinic' : 'unpaid'), Math.max(0, due - kept - authorized)],
  ];
}

/** The PDF receipt of any sale. */
export async function receiptFile(work: Work, sale: Sale) {
  const { business } = sale;
  const { now } = work;
  const client = await clientWithId(work, sale.clientId);
  const statement = await statementOf(work, sale);
  const receipt = await kindOfSale(work, sale).receiptOf(work, sale, statement.attempts);
  const { reference, language, currency, timeZone, facts, lines, workings = [], total, fee } = receipt;
  const t = translator(language, 'receipt');
  const title = t('title', { reference });
  const payments = notZero([...(fee ? [fee] : []), ...(await paymentRows(work, sale, statement, t))]);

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
    amounts([[receipt.totalLabel ?? t('total'), total]], { font: 'bold', size: 12 });
    rule();
    amounts(payments.length > 0 ? payments : [[t('paid'), 0]]);
  });
  return {
    fileName: `receipt-${reference}.pdf`,
    contentType: 'application/pdf',
    base64: content.toString('base64'),
  };
}
