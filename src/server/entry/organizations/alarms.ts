import { MINUTE } from '../../../domain/time';
import { newId } from '../../platform/ids';
import { NEVER } from '../../platform/jobs/queue';
import type { Registry } from './registry';

const WATCH = 3 * MINUTE;

/**
 * Jobs wait in each organization's own database, where nobody polls them. So whoever may have queued one leaves an
 * alarm in the registry. While it works it keeps a second alarm a few minutes ahead, which rings only if it dies.
 */
export function createAlarms({ db }: Registry, now: () => number) {
  const watches = new Map<string, string>();

  async function set(alarms: [id: string, store: string][], ringsAt: number) {
    if (alarms.length === 0) return;
    await db
      .insertInto('alarms')
      .values(alarms.map(([id, store]) => ({ id, store, ringsAt })))
      .onConflict((clash) => clash.column('id').doUpdateSet({ ringsAt }))
      .execute();
  }

  // One that is not put off in time only has somebody look in vain.
  const renewal = setInterval(() => set([...watches], now() + WATCH).catch(() => {}), MINUTE).unref();

  async function ring(store: string, at: number) {
    if (at < NEVER) await set([[`${store} ${at}`, store]], at);
  }

  return {
    ring,
    /** Call it before any job can be queued. End it with the time when the next is due. */
    async watch(store: string) {
      const id = newId();
      await set([[id, store]], now() + WATCH);
      watches.set(id, store);
      return async (nextDue: number) => {
        watches.delete(id);
        await ring(store, nextDue);
        await db.deleteFrom('alarms').where('id', '=', id).execute();
      };
    },
    /** The stores whose alarms ring, the longest ringing first. */
    async ringing(): Promise<string[]> {
      const due = db.selectFrom('alarms').select('store').where('ringsAt', '<=', now()).orderBy('ringsAt');
      return [...new Set((await due.execute()).map(({ store }) => store))];
    },
    /** For whoever watches the store, and is about to look at its jobs. */
    silence: (store: string) =>
      db.deleteFrom('alarms').where('store', '=', store).where('ringsAt', '<=', now()).execute(),
    stop: () => clearInterval(renewal),
  };
}

export type Alarms = ReturnType<typeof createAlarms>;
