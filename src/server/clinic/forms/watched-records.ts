import type { Work } from '../../platform/context/context';
import { deleteRows, insertRows } from '../rows/rows';
import { outcomeOf, signedParts } from './parts';

/**
 * Call it in the transaction that adds a form record or a part of one. Records are sealed, so the desk could
 * otherwise find those with a flag or a part to sign only by opening them all. The list does not say which.
 */
export async function watchRecord(work: Work, recordId: string): Promise<void> {
  const { db, sealer } = work;
  const { businessId, clientId, summary } = await db
    .selectFrom('formRecords')
    .select(['businessId', 'clientId', 'summary'])
    .where('id', '=', recordId)
    .executeTakeFirstOrThrow();
  const record = sealer.open(summary);
  const parts = await signedParts(work, [recordId]);
  const needsStaff =
    outcomeOf(record, parts) !== 'eligible' || parts.length < (record.staffRoles?.length ?? 0);

  await deleteRows(db, 'watchedRecords', { recordId });
  if (needsStaff) await insertRows(db, 'watchedRecords', { recordId, businessId, clientId });
}
