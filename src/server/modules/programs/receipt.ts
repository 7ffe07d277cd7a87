import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { sum } from '../../../domain/pricing/cents';
import { paidOrders } from '../../../domain/programs/facts';
import type { ClientScope } from '../../http/endpoint';
import { translator } from '../../translations';
import { accountOf } from '../payments/account';
import { type Amount, notZero, paymentsOf, receiptFile } from '../payments/receipt-file';
import type { ProgramState } from './records';

/** One receipt for all that a program has cost so far, each charge with its date. It names no dose. */
export async function programReceipt(scope: ClientScope, program: ProgramState) {
  const { reference, language, terms, facts, consultationRow } = program;
  const { currency, timeZone } = scope.business;
  const t = translator(language, 'receipt');
  const day = (at: number) => formatTime(at, timeZone, language, 'date');

  const consultation: Amount[] = consultationRow
    ? [[t('consultationOn', { date: day(consultationRow.createdAt) }), consultationRow.collectible]]
    : [];
  const orders = paidOrders(facts).flatMap(({ at, bill }, index): Amount[] => [
    [t('order', { number: index + 1, date: day(at) }), bill.price],
    [t('discounts.consultationFee'), -bill.credit],
    [t('serviceFee'), bill.serviceFee],
  ]);
  const lines = notZero([...consultation, ...orders]);

  return receiptFile(scope, {
    reference,
    language,
    currency,
    timeZone,
    facts: [
      [t('program'), textIn(terms.name, language)],
      [t('provider'), facts.approval?.doctorName ?? consultationRow?.doctorName],
    ],
    lines,
    total: sum(lines.map(([, cents]) => cents)),
    // Its orders may have gone on several cards.
    payments: paymentsOf(t, { ...(await accountOf(scope, program)), card: null }),
  });
}
