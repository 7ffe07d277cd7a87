import { HOUR, MINUTE } from '../../domain/time';
import type { Context } from '../context';
import type { Tables } from '../db/tables';
import { billMembership } from '../modules/benefits/membership-billing';
import { lapseCheckout } from '../modules/hosted-checkout/notification';
import { remind } from '../modules/notices/reminder';
import { settleBooking } from '../modules/payments/booking-debt';
import type { Payloads } from './queue';

const runners: { [Kind in keyof Payloads]: (context: Context, payload: Payloads[Kind]) => Promise<unknown> } =
  {
    sendMail: ({ mailer }, { id, mail }) => mailer.send(id, mail),
    remind,
    settleBooking,
    lapseCheckout,
    billMembership,
  };

const LEASE = 5 * MINUTE;
const POLL_MILLISECONDS = 400;
const MOST_AT_ONCE = 8;

const backOff = (tries: number) => Math.min(5000 * 4 ** (tries - 1), 6 * HOUR);

/** A lease is a later `runAt`: if this process dies, the job falls due again. */
async function claim({ db, now }: Context): Promise<Tables['jobs'] | undefined> {
  for (;;) {
    const due = await db
      .selectFrom('jobs')
      .select('id')
      .where('runAt', '<=', now())
      .orderBy('runAt')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!due) return undefined;
    const claimed = await db
      .updateTable('jobs')
      .set((eb) => ({ runAt: now() + LEASE, tries: eb('tries', '+', 1) }))
      .where('id', '=', due.id)
      .where('runAt', '<=', now())
      .returningAll()
      .executeTakeFirst();
    if (claimed) return claimed;
  }
}

async function run(context: Context, { id, kind, payload, tries }: Tables['jobs']): Promise<void> {
  const { db, now, sealer, log } = context;
  try {
    await runners[kind as keyof Payloads](context, sealer.open(payload) as never);
    await db.deleteFrom('jobs').where('id', '=', id).execute();
  } catch (err) {
    log.warn({ err, kind, tries }, 'A job failed, and will be tried again');
    await db
      .updateTable('jobs')
      .set({ runAt: now() + backOff(tries), lastError: String(err) })
      .where('id', '=', id)
      .execute();
  }
}

/** Runs every job that is due, one by one, with those that they queue. */
export async function runDueJobs(context: Context): Promise<void> {
  for (let job = await claim(context); job; job = await claim(context)) await run(context, job);
}

/** Runs jobs as they fall due, several at once so that a slow gateway holds up no sign-in code. */
export function startWorker(context: Context): () => Promise<void> {
  const lanes = new Set<Promise<void>>();
  let stopped = false;

  async function drain() {
    while (!stopped) {
      const job = await claim(context);
      if (!job) return;
      await run(context, job);
    }
  }

  const timer = setInterval(() => {
    if (lanes.size >= MOST_AT_ONCE) return;
    const lane = drain()
      .catch((err) => context.log.error({ err }, 'The job queue is out of reach'))
      .finally(() => lanes.delete(lane));
    lanes.add(lane);
  }, POLL_MILLISECONDS);

  return async () => {
    stopped = true;
    clearInterval(timer);
    await Promise.all(lanes);
  };
}
