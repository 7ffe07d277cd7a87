import type { Work } from '../../platform/context/context';
import { enqueue } from '../../platform/jobs/queue';

export const businessesWithWaitlists = async ({ db }: Work): Promise<string[]> =>
  (await db.selectFrom('waitlistEntries').select('businessId').distinct().execute()).map(
    ({ businessId }) => businessId,
  );

/**
 * Has the waitlists look for times that came free, once this change is committed. Businesses share providers, so all
 * of them look. They also do so every minute, which catches whatever does not call this.
 */
export async function noteFreedTime(work: Work): Promise<void> {
  for (const businessId of await businessesWithWaitlists(work))
    await enqueue(work, { kind: 'offerFreedTimes', businessId, payload: { businessId } });
}
