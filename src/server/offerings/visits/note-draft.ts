import type * as contract from '../../../contract/checkout';
import { DAY } from '../../../domain/time';
import { upsertRow } from '../../clinic/rows/rows';
import type { Handler } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';

// A note may tell of somebody's health, so it waits here and not in the browser's storage.

export const getNoteDraft: Handler<typeof contract.getNoteDraft> = async (
  _,
  { db, now, sealer, business, client },
) => {
  const draft = await db
    .selectFrom('noteDrafts')
    .select('note')
    .where((eb) => eb.and({ clientId: client.id, businessId: business.code }))
    .where('savedAt', '>', now() - DAY)
    .executeTakeFirst();
  return { note: draft ? sealer.open(draft.note) : '' };
};

export const saveNoteDraft: Handler<typeof contract.saveNoteDraft> = async (
  { note },
  { db, now, sealer, business, client },
) => {
  const key = { clientId: client.id, businessId: business.code };
  await db
    .deleteFrom('noteDrafts')
    .where((eb) => eb.and(key).or('savedAt', '<=', now() - DAY))
    .execute();
  if (!note) return {};
  const draft = { note: sealer.seal(note), savedAt: now() };
  await upsertRow(db, 'noteDrafts', key, draft);
  return {};
};

/** For a booking that can no longer fall through. What has been typed since it was placed is for the next one. */
export async function dropNoteDraft(
  { db }: Work,
  { clientId, businessId, createdAt }: BookingRow,
): Promise<void> {
  await db
    .deleteFrom('noteDrafts')
    .where((eb) => eb.and({ clientId, businessId }))
    .where('savedAt', '<=', createdAt)
    .execute();
}
