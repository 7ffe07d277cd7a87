import { MINUTE } from '../../../domain/time';
import type { Context } from '../context/context';
import { unsynced } from '../db/sqlite';
import type { Tables } from '../db/tables';

const LEASE = 5 * MINUTE;
const MOST_IN_A_LANE = 4;
const LOOKED_AT = 16;

/** A lease is a later `runAt`: if this process dies, the job falls due again. */
export const leasing = ({ db, now }: Context, dueBy: number) =>
  db
    .withPlugin(unsynced)
    .updateTable('jobs')
    .set((eb) => ({ runAt: now() + LEASE, tries: eb('tries', '+', 1) }))
    .where('runAt', '<=', dueBy)
    .returningAll();

/** Two processes that each waited for several rows could wait for each other. */
const unlocked = ({ db, engine }: Context, ids: string[]) =>
  db
    .selectFrom('jobs')
    .select('id')
    .where('id', 'in', ids)
    .$if(engine === 'postgres', (query) => query.forUpdate().skipLocked());

/**
 * Leases, in one commit, as many due jobs as can start at once beside those in hand, whose lanes are given.
 * None is leased only to wait, since its lease could run out meanwhile. `hasMore` asks for another look.
 */
export async function claimBatch(
  context: Context,
  lanesInHand: string[],
): Promise<{ jobs: Tables['jobs'][]; hasMore: boolean }> {
  const lanes = [...lanesInHand];
  const isFull = (lane: string) => lanes.filter((each) => each === lane).length >= MOST_IN_A_LANE;
  const fullLanes = [...new Set(lanes)].filter(isFull);
  const due = await dueJobs(context, LOOKED_AT, fullLanes);
  const ids: string[] = [];
  for (const { id, lane } of due) {
    if (isFull(lane ?? '')) continue;
    lanes.push(lane ?? '');
    ids.push(id);
  }
  if (ids.length === 0) return { jobs: [], hasMore: false };

  const jobs = await leasing(context, context.now()).where('id', 'in', unlocked(context, ids)).execute();
  jobs.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return { jobs, hasMore: jobs.length > 0 && due.length === LOOKED_AT };
}

const dueJobs = ({ db, now }: Context, most: number, fullLanes: string[] = []) =>
  db
    .selectFrom('jobs')
    .select(['id', 'lane'])
    .where('runAt', '<=', now())
    .$if(fullLanes.length > 0, (query) => query.where('lane', 'not in', fullLanes))
    .orderBy('runAt')
    .orderBy('id')
    .limit(most)
    .execute();

export async function claimOne(context: Context): Promise<Tables['jobs'] | undefined> {
  for (;;) {
    const [due] = await dueJobs(context, 1);
    if (!due) return undefined;
    const claimed = await leasing(context, context.now()).where('id', '=', due.id).executeTakeFirst();
    if (claimed) return claimed;
  }
}

/** Removes jobs that are done, in one commit. One that was queued anew stays. */
export async function finishBatch(context: Context, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const done = context.db.deleteFrom('jobs').where('id', 'in', ids).where('tries', '>', 0);
  await done.withPlugin(unsynced).execute();
}
