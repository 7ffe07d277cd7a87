import { sql } from 'kysely';
import type { DebtKind } from '../../../contract/desk/gateway-differences';
import { appliedFile } from '../../catalog/catalogs';
import type { Work } from '../../context';
import { enqueue } from '../../jobs/queue';

// The gateway remembers what happened after a backup was taken, and the restored books do not. So every debt in
// them is paused until it has been compared with the gateway, and staff have resolved what differs for its client.

const debtTables = {
  booking: 'bookings',
  membership: 'memberships',
  consultation: 'consultations',
  program: 'programs',
} as const satisfies Record<DebtKind, string>;

/** Runs in the restore's own transaction. It returns whether there is anything to compare. */
export async function pauseCardPayments(work: Work, takenAt: number): Promise<boolean> {
  const { db } = work;
  for (const [kind, table] of Object.entries(debtTables)) {
    const debts = db
      .selectFrom(table)
      .select(['id', sql.lit(kind).as('kind'), 'businessId', 'clientId'])
      .where('cardId', 'is not', null);
    await db
      .insertInto('pausedDebts')
      .columns(['id', 'kind', 'businessId', 'clientId'])
      .expression(debts)
      .onConflict((clash) => clash.doNothing())
      .execute();
  }

  const withDebts = await db.selectFrom('pausedDebts').select('businessId').distinct().execute();
  const withGateway = (await appliedFile(work))?.businesses.filter(({ payments }) => payments?.gateway) ?? [];
  const codes = new Set([
    ...withDebts.map(({ businessId }) => businessId),
    ...withGateway.map(({ code }) => code),
  ]);

  // An earlier restore that has yet to be compared keeps its own, earlier time.
  await db.deleteFrom('restores').where('comparedAt', 'is not', null).execute();
  for (const businessId of codes) {
    await db
      .insertInto('restores')
      .values({ businessId, takenAt, comparedAt: null })
      .onConflict((clash) => clash.doNothing())
      .execute();
    // It is due before every job that the backup holds.
    await enqueue(work, { kind: 'compareWithGateway', businessId, payload: { businessId } }, 0);
  }
  return codes.size > 0;
}

/** Lets go of the debts of every client who has been compared, and has no difference left. */
export async function resumeCardPayments({ db }: Work): Promise<void> {
  const compared = db.selectFrom('restores').select('businessId').where('comparedAt', 'is not', null);
  await db
    .deleteFrom('pausedDebts')
    .where('businessId', 'in', compared)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('gatewayDifferences as difference')
            .select('difference.id')
            .whereRef('difference.businessId', '=', 'pausedDebts.businessId')
            .whereRef('difference.clientId', '=', 'pausedDebts.clientId'),
        ),
      ),
    )
    .execute();
}
