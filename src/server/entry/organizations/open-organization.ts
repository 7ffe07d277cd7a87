import { existsSync } from 'node:fs';
import type { Hono } from 'hono';
import { screenOldDrafts } from '../../clinic/forms/unscreened-drafts';
import { checkSecrets } from '../../office/settings/secrets';
import type { Context } from '../../platform/context/context';
import { migrate } from '../../platform/db/migrate';
import type { Pool } from '../../platform/db/postgres';
import { NEVER } from '../../platform/jobs/queue';
import { type Rest, startWorker } from '../../platform/jobs/worker';
import { createSealer } from '../../platform/sealer';
import { SetupError } from '../../platform/setup-error';
import { connect } from '../setup/connect';
import { publicUrlOf } from '../setup/installation';
import { type ContextOptions, openContext } from '../wiring/open-context';
import type { Alarms } from './alarms';

export interface Hosting extends ContextOptions {
  pool: Pool | undefined;
  runsJobs: boolean;
  createApp(context: Context): Hono;
}

async function nextJob({ db }: Context): Promise<number> {
  const first = await db.selectFrom('jobs').select('runAt').orderBy('runAt').limit(1).executeTakeFirst();
  return first?.runAt ?? NEVER;
}

async function nextWork(context: Context): Promise<number> {
  const recurring = await context.wiring.planRecurring(context);
  return Math.min(recurring, await nextJob(context));
}

async function start(options: Hosting): Promise<Context> {
  const { settings, pool } = options;
  if ('file' in settings.database && !existsSync(settings.database.file)) {
    throw new SetupError(`${settings.database.file} is missing.`);
  }
  const database = await connect(settings, pool);
  try {
    await migrate({ ...database, sealer: createSealer(settings.secret) });
    const context = await openContext(database, publicUrlOf(settings), options);
    checkSecrets(context, await context.catalogs.current());
    await screenOldDrafts(context);
    return context;
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}

/** One organization, for as long as it is in use. It has no timer: `tend` wakes its worker when there is cause. */
export async function openOrganization(store: string, options: Hosting, alarms: Alarms) {
  const context = await start(options);
  const { now, log } = context;
  const endWatch = await alarms.watch(store).catch(async (error) => {
    await context.db.destroy();
    throw error;
  });

  const requests = new Set<Promise<unknown>>();
  let app: Hono | undefined;
  let askedAt = -Infinity;
  /** Whether a job may have been queued since the last look. */
  let isStirred = true;
  /** Unset while the jobs are being looked at. */
  let pause: { until: number; isBusy: boolean; end(): void } | undefined;

  const rest: Rest = (wake, isBusy) => {
    let isOver = false;
    nextWork(context)
      .catch(() => now())
      .then((until) => {
        if (!isOver) pause = { until, isBusy, end: wake };
      });
    return () => {
      isOver = true;
      pause = undefined;
    };
  };

  /** In a process that runs no jobs, a look only tells those that do. */
  async function passOn() {
    pause = undefined;
    try {
      await alarms.ring(store, await nextWork(context));
    } catch (err) {
      log.warn({ err }, 'The job queue is out of reach');
      isStirred = true;
    }
    pause = { until: NEVER, isBusy: false, end: passOn };
  }

  const stopWorker = options.runsJobs ? startWorker(context, rest) : undefined;
  if (!stopWorker) await passOn();

  return {
    async answer(request: Request, bindings: unknown): Promise<Response> {
      app ??= options.createApp(context);
      const answered = Promise.resolve(app.fetch(request, bindings));
      requests.add(answered);
      try {
        return await answered;
      } finally {
        requests.delete(answered);
        askedAt = now();
        isStirred = true;
      }
    },
    stir() {
      isStirred = true;
    },
    tend() {
      if (!pause || !(isStirred || requests.size > 0 || pause.until <= now())) return;
      const { end } = pause;
      [pause, isStirred] = [undefined, false];
      end();
    },
    /** How long nobody has asked it anything. Undefined while it has something to do. */
    idleFor: () =>
      pause && !pause.isBusy && !isStirred && requests.size === 0 ? now() - askedAt : undefined,
    /** Finishes the requests and jobs in flight. */
    async close() {
      try {
        await Promise.allSettled([...requests, stopWorker?.()]);
        await endWatch(await nextWork(context).catch(() => now()));
      } finally {
        await context.db.destroy();
      }
    },
  };
}

export type OpenOrganization = Awaited<ReturnType<typeof openOrganization>>;
