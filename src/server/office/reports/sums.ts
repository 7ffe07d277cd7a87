import { sql } from 'kysely';
import type { LedgerAccount } from '../../../domain/accounts';
import { signOf } from '../../../domain/payment-steps';
import { quarterOf, type Subject } from './subject';

// The two sides of the books: what was sold, from the sales' entries, and what was paid, from their attempts.

const entriesIn = ({ db, business, fromDate, toDate }: Subject, accounts: readonly LedgerAccount[]) =>
  db
    .selectFrom('saleEntries')
    .where('businessId', '=', business.code)
    .where('account', 'in', accounts)
    .where((eb) => eb.between('date', fromDate, toDate))
    .select(({ fn }) => [
      'account',
      'isTaxed',
      fn.sum<number>('count').as('count'),
      fn.sum<number>('amount').as('amount'),
      fn.sum<number>('refunded').as('refunded'),
      sql<number>`sum(amount - refunded)`.as('net'),
    ])
    .groupBy(['account', 'isTaxed']);

export const entriesByDate = (subject: Subject, accounts: readonly LedgerAccount[]) =>
  entriesIn(subject, accounts).select('date').groupBy('date').execute();

/** By what was sold, by whom and where. */
export const entriesByItem = (subject: Subject, accounts: readonly LedgerAccount[]) =>
  entriesIn(subject, accounts)
    .select(({ fn }) => [
      'item',
      'providerId',
      'placeId',
      fn.max('name').as('name'),
      fn.max('providerName').as('providerName'),
      fn.max('placeName').as('placeName'),
    ])
    .groupBy(['item', 'providerId', 'placeId'])
    .orderBy('item')
    .orderBy('providerId')
    .orderBy('placeId')
    .execute();

export type EntrySums = Awaited<ReturnType<typeof entriesByItem>>[number];

/** The attempts that the payments export dates within the range. A gift card's brought no money in, and took none out. */
export const attemptsIn = ({ db, business, start, end }: Subject) =>
  db
    .selectFrom('paymentAttempts as attempt')
    .innerJoin('sales', 'sales.id', 'attempt.subjectId')
    .leftJoin('paymentAttempts as parent', 'parent.id', 'attempt.parentId')
    .where('sales.businessId', '=', business.code)
    .where('attempt.createdAt', '>=', start)
    .where('attempt.createdAt', '<', end)
    .where('attempt.kind', '!=', 'authorize')
    .where('attempt.tender', '!=', 'giftCard')
    .select(['attempt.tender', 'attempt.kind', 'attempt.state', 'parent.kind as parentKind']);

/** Money in and out by tender and period, and how many attempts may yet turn out to have moved some. */
export async function moneyOf(subject: Subject) {
  const quarter = quarterOf('attempt.createdAt');
  const rows = await attemptsIn(subject)
    .select(({ fn }) => [
      quarter.as('at'),
      fn.countAll<number>().as('count'),
      fn.sum<number>('attempt.amount').as('amount'),
    ])
    .groupBy([quarter, 'attempt.tender', 'attempt.kind', 'attempt.state', 'parent.kind'])
    .execute();
  return rows.flatMap(({ tender, kind, parentKind, state, at, count, amount }) => {
    const sign = signOf(kind, parentKind);
    if (sign === 0 || state === 'declined') return [];
    const moved = state === 'approved' ? amount : 0;
    return {
      tender,
      period: subject.periodAt(at),
      payments: moved && sign > 0 ? count : 0,
      taken: sign > 0 ? moved : 0,
      returned: sign < 0 ? moved : 0,
      net: sign * moved,
      unanswered: state === 'pending' ? count : 0,
    };
  });
}

export type Money = Awaited<ReturnType<typeof moneyOf>>;
