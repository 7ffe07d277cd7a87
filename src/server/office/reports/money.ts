import type { ReportCell, ReportTable } from '../../../contract/desk/report-shapes';
import { type Tender, tenders } from '../../../domain/balance';
import { signOf } from '../../../domain/payment-steps';
import { countOf } from '../../platform/db/count';
import { everyEntry, tipsByProvider, toMoney } from './sales';
import { byPeriod, type Contents, figuresOf, type Subject, sumOf, tableOf } from './subject';
import { attemptsIn, entriesByItem, type Money, moneyOf } from './sums';

const movedBy = (money: Money) => ({
  taken: sumOf(money, 'taken'),
  returned: sumOf(money, 'returned'),
  net: sumOf(money, 'net'),
});

const paidBy = (money: Money, wanted: Tender) => money.filter(({ tender }) => tender === wanted);

const byTender = (money: Money): ReportTable =>
  tableOf({
    key: 'byTender',
    heads: ['tender'],
    groups: tenders
      .map((code): [ReportCell[], Money] => [[{ code }], paidBy(money, code)])
      .filter(([, rows]) => rows.some(({ net }) => net !== 0)),
    measure: (rows) => ({ payments: sumOf(rows, 'payments'), ...movedBy(rows) }),
    charts: ['net'],
  });

/** Where the money should be. The last two places show only if `all` has any there. */
function whereabouts(money: Money, all = money) {
  const netBy = (tender: Tender) => sumOf(paidBy(money, tender), 'net');
  return {
    drawer: netBy('cash'),
    terminal: netBy('terminal'),
    gateway: netBy('card'),
    ...(paidBy(all, 'hosted').length > 0 && { hosted: netBy('hosted') }),
    ...(paidBy(all, 'desk').length > 0 && { unsaid: netBy('desk') }),
    net: sumOf(money, 'net'),
  };
}

const moneyByPeriod = (subject: Subject, money: Money): ReportTable =>
  tableOf({
    key: 'moneyByPeriod',
    ...byPeriod(subject, money, ({ period }) => period),
    measure: (rows) => whereabouts(rows, money),
    charts: ['net'],
  });

export async function salesByTender(subject: Subject): Promise<Contents> {
  const money = await moneyOf(subject);
  return {
    figures: figuresOf(movedBy(money)),
    tables: [byTender(money), toMoney(await everyEntry(subject), money), moneyByPeriod(subject, money)],
  };
}

/** Each payment and refund, to tick off against the terminal's slips. It names no client. */
async function listPayments(subject: Subject): Promise<ReportTable> {
  const attempts = await attemptsIn(subject)
    .leftJoin('bookings', 'bookings.id', 'sales.id')
    .leftJoin('consultations', 'consultations.id', 'sales.id')
    .leftJoin('programs', 'programs.id', 'sales.id')
    .leftJoin('purchases', 'purchases.id', 'sales.id')
    .select(['attempt.createdAt', 'attempt.amount', 'sales.id', 'sales.kind as saleKind'])
    .select(({ fn }) =>
      fn
        .coalesce(
          'bookings.reference',
          'consultations.reference',
          'programs.reference',
          'purchases.reference',
        )
        .as('reference'),
    )
    .orderBy('attempt.createdAt')
    .orderBy('attempt.id')
    .execute();
  return tableOf({
    key: 'payments',
    heads: ['time', 'reference', 'tender'],
    groups: attempts.flatMap(
      ({ id, saleKind, reference, kind, parentKind, state, tender, createdAt, amount }) => {
        const net = state === 'approved' ? signOf(kind, parentKind) * amount : 0;
        // A membership has no reference but this one, on its receipt.
        const known = reference ?? id.slice(-7).toUpperCase();
        const head: ReportCell[] = [
          createdAt,
          saleKind === 'visit' ? { reference: known, bookingId: id } : known,
          { code: tender },
        ];
        return net === 0 ? [] : [[head, [{ net }]]];
      },
    ),
    measure: (rows: { net: number }[]) => ({ amount: sumOf(rows, 'net') }),
  });
}

export async function dayClose(subject: Subject): Promise<Contents> {
  const { db, business, start, end, now } = subject;
  const money = await moneyOf(subject);
  const unanswered = sumOf(money, 'unanswered');
  const unclosed = await countOf(
    db
      .selectFrom('bookings')
      .where('businessId', '=', business.code)
      .where('startsAt', '>=', start)
      .where('startsAt', '<', Math.min(end, now))
      .where('status', 'in', ['upcoming', 'inProgress']),
  );
  return {
    figures: figuresOf({
      ...whereabouts(money),
      ...(unanswered > 0 && { unanswered }),
      ...(unclosed > 0 && { unclosed }),
    }),
    tables: [
      byTender(money),
      tipsByProvider(subject, await entriesByItem(subject, ['tip'])),
      subject.fromDate === subject.toDate ? await listPayments(subject) : moneyByPeriod(subject, money),
    ],
  };
}
