import { setImmediate } from 'node:timers/promises';
import { HOUR, MINUTE } from '../../../domain/time';
import type { Context } from '../context/context';
import type { Tables } from '../db/tables';
import { claimBatch, claimOne, finishBatch, leasing } from './leases';
import { NEVER, type Payloads, TryAgain } from './queue';

type Runner<Payload> = (context: Context, payload: Payload, tries: number) => Promise<unknown>;

declare module '../context/context' {
  interface Wiring {
    runners: { [Kind in keyof Payloads]: Runner<Payloads[Kind]> };
    /** Queues the jobs that recur. It is called about once a minute. */
    queueRecurring(context: Context): Promise<void>;
    /** For a worker that will sleep: queues those that have a time, and says when the rest need it awake. */
    planRecurring(context: Context): Promise<number>;
  }
}

const POLL_MILLISECONDS = 400;
const STRAGGLER_MILLISECONDS = 100;

const backOff = (tries: number) => Math.min(5000 * 4 ** (tries - 1), 6 * HOUR);

/** `finish` removes a job that is done, or sees to it. */
async function run(
  context: Context,
  job: Tables['jobs'],
  finish: (id: string) => unknown = (id) => context.db.deleteFrom('jobs').where('id', '=', id).execute(),
): Promise<boolean> {
  const { db, now, sealer, log } = context;
  const { id, kind, payload, tries, failingSince } = job;
  try {
    await context.wiring.runners[kind as keyof Payloads](context, sealer.open(payload) as never, tries);
    await finish(id);
    return true;
  } catch (err) {
    const wait = err instanceof TryAgain ? err.wait : backOff(tries);
    log.warn(
      { err, kind, tries },
      wait === null ? 'A job failed, and waits at the desk' : 'A job failed, and will be tried again',
    );
    await db
      .updateTable('jobs')
      .set({
        runAt: wait === null ? NEVER : now() + wait,
        lastError: (err instanceof Error ? err.message : String(err)).replaceAll('\0', ''),
        failingSince: failingSince ?? now(),
      })
      .where('id', '=', id)
      .execute();
    return false;
  }
}

/** Runs one job whether it is due or not, and says whether it is done. */
export async function runJobNow(context: Context, id: string): Promise<boolean> {
  const job = await leasing(context, NEVER).where('id', '=', id).executeTakeFirst();
  return job ? run(context, job) : true;
}

/** Runs every job that is due, one by one, with those that they queue. */
export async function runDueJobs(context: Context): Promise<void> {
  await context.wiring.queueRecurring(context);
  for (let job = await claimOne(context); job; job = await claimOne(context)) await run(context, job);
}

/** Sees to it that a worker with nothing more to start is woken. What it returns is called once it has been. */
export type Rest = (wake: () => void, isBusy: boolean) => () => void;

const poll: Rest = (wake) => {
  const timer = setTimeout(wake, POLL_MILLISECONDS);
  return () => clearTimeout(timer);
};

/**
 * Runs jobs as they fall due, a few at once in each lane, so that a gateway or a webhook that hangs holds up no
 * sign-in code. What it returns stops it, once the jobs in hand are done.
 */
export function startWorker(context: Context, rest = poll): () => Promise<void> {
  const running = new Map<Promise<unknown>, string>();
  let stopped = false;
  let queuedAt = 0;
  let isCutOff = false;
  let wake = () => {};
  let straggling: NodeJS.Timeout | undefined;

  /** Once for each outage. */
  function complain(err: unknown) {
    if (!isCutOff) context.log.error({ err }, 'The job queue is out of reach');
    isCutOff = true;
  }

  const finished = new Set<string>();

  async function removeFinished() {
    const ids = [...finished];
    await finishBatch(context, ids);
    for (const id of ids) finished.delete(id);
  }

  function start(job: Tables['jobs']) {
    const lane = job.lane ?? '';
    const done = run(context, job, (id) => finished.add(id))
      .catch(complain)
      .finally(() => {
        running.delete(done);
        // Jobs that began together are removed and replaced together, unless one is slow.
        if ([...running.values()].includes(lane))
          straggling ??= setTimeout(() => wake(), STRAGGLER_MILLISECONDS);
        else wake();
      });
    running.set(done, lane);
  }

  async function startDueJobs() {
    if (Date.now() - queuedAt > MINUTE) {
      queuedAt = Date.now();
      await context.wiring.queueRecurring(context);
    }
    for (let hasMore = true; hasMore && !stopped; ) {
      // SQLite answers without waiting, so a backlog would otherwise keep requests and signals out.
      await setImmediate();
      await removeFinished();
      const batch = await claimBatch(context, [...running.values()]);
      isCutOff = false;
      batch.jobs.forEach(start);
      hasMore = batch.hasMore;
    }
  }

  async function work() {
    while (!stopped) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      await startDueJobs().catch(complain);
      const endRest = rest(wake, running.size > 0);
      await woken;
      clearTimeout(straggling);
      straggling = undefined;
      endRest();
    }
    // One by one, so that a job that hangs through a stop leaves no other to be run again.
    await Promise.all(
      [undefined, ...running.keys()].map(async (job) => {
        await job;
        await removeFinished().catch(complain);
      }),
    );
  }

  const working = work();
  return () => {
    stopped = true;
    wake();
    return working;
  };
}
