import type { KeptFee } from '../../../domain/cancellation';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { type ReceiptSheet, receiptPdf } from '../../platform/adapters/pdf/receipt';
import type { Work } from '../../platform/context/context';
import { contactLine } from '../../platform/mail/wording';
import { type Translate, translator } from '../../platform/translations';
import { clientWithId, fullName } from '../clients/clients';
import type { Statement } from './ledger';
import { cardWithId, giftSumsOf, paidByTender, statementOf } from './ledger';
import type { Sale } from './sale';
import { kindOfSale } from './sale';

export type Amount = [label: string, cents: number];

/** What a kind of sale says of itself on its receipt. */
export interface Receipt {
  /** The business's, unless these are given. */
  currency?: string;
  timeZone?: string;
  /** One with no value is left out. */
  facts: [label: string, value: string | undefined][];
  lines: Amount[];
  /** What leads from the lines to the total. */
  workings?: Amount[];
  total: number;
  totalLabel?: string | undefined;
  /** Once it is called off: what is kept in place of the total. */
  fee?: KeptFee | undefined;
}

export const notZero = (amounts: Amount[]) => amounts.filter(([, cents]) => cents !== 0);

async function paymentRows(work: Work, sale: Sale, statement: Statement, t: Translate): Promise<Amount[]> {
  const { terms, attempts, balance } = statement;
  const { paid, refunded, refundDue, authorized, unpaid } = balance;
  const { giftCard, giftRefunded } = await giftSumsOf(work, sale.id, terms.price);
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
    [t('giftCard'), giftCard + giftRefunded],
    ...(isPaidOnce ? byTender : [[t('paid'), paid] satisfies Amount]),
    [t('giftRefunded'), -giftRefunded],
    [t('refunded'), -refunded],
    [t('refundDue'), refundDue],
    [t('authorized'), authorized],
    [t(isAtClinic ? 'dueAtClinic' : 'unpaid'), Math.max(0, unpaid - authorized)],
  ];
}

function totalsOf({ workings = [], total, totalLabel, fee }: Receipt, t: Translate): [Amount[], Amount] {
  if (!fee) return [workings, [totalLabel ?? t('total'), total]];
  // A deposit can be above an estimate.
  const notCharged = notZero([[t('notCharged'), Math.min(0, fee.amount - total)]]);
  return [
    [...workings, ...notCharged],
    [t(fee.amount > 0 ? fee.kind : 'total'), fee.amount],
  ];
}

export async function receiptSheet(work: Work, sale: Sale): Promise<ReceiptSheet> {
  const { business } = sale;
  const { now } = work;
  const client = await clientWithId(work, sale.clientId);
  const statement = await statementOf(work, sale);
  const receipt = await kindOfSale(work, sale).receiptOf(work, sale, statement.attempts);
  const { reference, language } = statement.terms.about;
  const { currency = business.currency, timeZone = business.timeZone, facts, lines } = receipt;
  const t = translator(language, 'receipt');
  const title = t('title', { reference });
  const [workings, total] = totalsOf(receipt, t);
  const payments = notZero(await paymentRows(work, sale, statement, t));

  const worded = ([label, cents]: Amount): [string, string] => [
    label,
    formatMoney(cents, currency, language),
  ];
  return {
    fileName: `receipt-${reference}.pdf`,
    cover: { title, author: business.name, language, createdAt: now() },
    color: business.color,
    contact: contactLine(business),
    facts: [
      [t('issued'), formatTime(now(), timeZone, language, 'date')],
      [t('client'), fullName(client)],
      ...facts.filter((fact): fact is [string, string] => !!fact[1]),
    ],
    lines: lines.map(worded),
    workings: workings.map(worded),
    total: worded(total),
    payments: payments.length > 0 ? payments.map(worded) : [worded([t('paid'), 0])],
  };
}

/** The PDF receipt of any sale. Call it outside a transaction, which would wait for the drawing. */
export const receiptFile = async (work: Work, sale: Sale) => receiptPdf(await receiptSheet(work, sale));
