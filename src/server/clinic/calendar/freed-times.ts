import type { Work } from '../../platform/context/context';
import { enqueue } from '../../platform/jobs/queue';

import type { DueHold } from './visit-plan';

declare module '../../platform/context/context' {
  interface Wiring {
    /** What the waitlists would hold if they looked now. It writes nothing. */
    dueHolds(work: Work): Promise<DueHold[]>;
  }
}

const answers = new WeakMap<object, Promise<DueHold[]>>();

/**
 * Asks once for each `search`, or once in a transaction: a time that the transaction itself frees, as when a series
 * moves, is not yet anybody's to be offered.
 */
export function dueHoldsFor(work: Work, search: object): Promise<DueHold[]> {
  const asker = work.db.isTransaction ? work.db : search;
  const answer = answers.get(asker) ?? work.wiring.dueHolds(work);
  answers.set(asker, answer);
  return answer;
}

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
