import { insertIfNew } from '../../clinic/rows/rows';
import type { Work } from '../../platform/context/context';
import { appliedFile } from '../../platform/db/catalogs';
import { enqueue } from '../../platform/jobs/queue';

// The gateway remembers what happened after a backup was taken, and the restored books do not. So every sale in
// them is paused until it has been compared with the gateway, and staff have resolved what differs for its client.

/** Runs in the restore's own transaction. It returns whether there is anything to compare. */
export async function pauseCardPayments(
  work: Pick<Work, 'db' | 'now' | 'sealer'>,
  takenAt: number,
): Promise<boolean> {
  const { db } = work;
  const charged = await db
    .selectFrom('sales')
    .select('businessId')
    .distinct()
    .where('id', 'in', db.selectFrom('paymentAttempts').select('subjectId').where('tender', '=', 'card'))
    .execute();
  const withGateway = (await appliedFile(work))?.businesses.filter(({ payments }) => payments?.gateway) ?? [];
  const codes = new Set([
    ...charged.map(({ businessId }) => businessId),
    ...withGateway.map(({ code }) => code),
  ]);
  await db
    .updateTable('sales')
    .set({ isPaused: 1 })
    .where('businessId', 'in', ['', ...codes])
    .where('clientId', 'in', db.selectFrom('cards').select('clientId'))
    .execute();

  // An earlier restore that has yet to be compared keeps its own, earlier time.
  await db.deleteFrom('restores').where('comparedAt', 'is not', null).execute();
  for (const businessId of codes) {
    await insertIfNew(db, 'restores', { businessId, takenAt, comparedAt: null });
    // It is due before every job that the backup holds.
    await enqueue(work, { kind: 'compareWithGateway', businessId, payload: { businessId } }, 0);
  }
  return codes.size > 0;
}

/** Lets go of the sales of every client who has been compared, and has no difference left. */
export async function resumeCardPayments({ db }: Work): Promise<void> {
  const compared = db.selectFrom('restores').select('businessId').where('comparedAt', 'is not', null);
  await db
    .updateTable('sales')
    .set({ isPaused: 0 })
    .where('isPaused', '=', 1)
    .where('businessId', 'in', compared)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('gatewayDifferences as difference')
            .select('difference.id')
            .whereRef('difference.businessId', '=', 'sales.businessId')
            .whereRef('difference.clientId', '=', 'sales.clientId'),
        ),
      ),
    )
    .execute();
}
