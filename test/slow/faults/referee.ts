import pg from 'pg';
import { onTestFinished } from 'vitest';
import { eventually } from './fleet';

/** Stops the servers in mid-transaction, by running a statement that takes a lock in PostgreSQL. */
export async function holdUp({ DATABASE_URL }, statement: string) {
  const referee = new pg.Client(DATABASE_URL);
  // A test may stop the database under it.
  referee.on('error', () => {});
  await referee.connect();
  onTestFinished(() => referee.end());
  await referee.query(`begin; ${statement}`);

  async function waiting(what: string) {
    await referee.query('select pg_stat_clear_snapshot()');
    const names = `select distinct ${what} from pg_stat_activity where wait_event_type = 'Lock'`;
    return (await referee.query(names)).rowCount;
  }

  return {
    /** Until so many processes wait, for this lock or another. Each needs a `PGAPPNAME` of its own. */
    untilWaiting: (processes: number) => eventually(() => waiting('application_name')).toBe(processes),
    untilQueries: (count: number) => eventually(() => waiting('pid')).toBeGreaterThanOrEqual(count),
    release: () => referee.end(),
  };
}

/**
 * Holds back every write to a table until each of the three processes waits, there or at a lock of ours.
 * Whatever no lock guards has by then been read by all three, so a missing lock cannot get by on luck.
 */
export async function neckAndNeck(fleet, table: string, race: () => Promise<unknown>) {
  const hold = await holdUp(fleet.environment, `lock table ${table} in share mode`);
  const result = race();
  await hold.untilWaiting(3);
  await hold.release();
  return result;
}
