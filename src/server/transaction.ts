import type { Context, Work } from './context';
import type { Locks } from './db/database';

/** Runs `change` with these locks held, all or nothing. It must call no outside service. */
export function inTransaction<T>(
  context: Context,
  locks: Locks,
  change: (work: Work) => Promise<T>,
): Promise<T> {
  const { now, sealer, publicUrl } = context;
  return context.transact(locks, (db) => change({ db, now, sealer, publicUrl }));
}
