import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { inject } from 'vitest';
import { parse } from 'yaml';
import { signInWithCode } from '../../src/contract/sign-in';
import type { BusinessFile } from '../../src/domain/catalog/business-file';
import { clientWithId, updateClient } from '../../src/server/clinic/clients/clients';
import { type DemoOptions, startDemo } from '../../src/server/entry/demo/start-demo';
import { checkBusinessFile } from '../../src/server/platform/catalog/read-business-file';
import { readSettings } from '../../src/server/platform/context/settings';
import { readOutbox } from '../../src/server/platform/db/outbox';
import { runDueJobs } from '../../src/server/platform/jobs/worker';
import { packagePath } from '../../src/server/platform/package-root';
import { actAs, callerOf } from './server-caller';
import { freshDatabase } from './server-database';
import { createDatabase } from './template-database';

const demoFolder = packagePath('examples', 'demo');
const demoJson = JSON.stringify(
  parse(readFileSync(`${demoFolder}/clinic.yaml`, 'utf8'), { merge: true, maxAliasCount: -1 }),
);

/** A copy of the demo's business file, to change and pass as `file`. */
export const demoFile = (): BusinessFile => JSON.parse(demoJson);

interface Options
  extends Pick<DemoOptions, 'authorizeNet' | 'stripe' | 'twilioEndpoint' | 'embedFolder' | 'sampleDay'> {
  /** Default: the demo's. */
  file?: BusinessFile;
  /** When the clock stands, or `real` for one that runs. Default: Tuesday, June 1, 2027, 7 AM in Austin. */
  now?: string;
  /** Whether jobs run by themselves, as in production. Otherwise `runJobs` and `outbox` run them. */
  runsJobs?: boolean;
  environment?: Record<string, string>;
  /** Default: the demo's start, which applies `file` and adds the demo's accounts. */
  launch?: typeof startDemo;
}

function createClock(start: string) {
  const base = start === 'real' ? Date.now : () => Date.parse(start);
  let ahead = 0;
  return {
    now: () => base() + ahead,
    advance(milliseconds: number) {
      ahead += milliseconds;
    },
    set(time: string | number) {
      ahead = new Date(time).getTime() - base();
    },
  };
}

/** The real server, with the demo's accounts and pages, in this process on a free port and an empty database. */
export async function startServer({
  file = demoFile(),
  now = '2027-06-01T12:00:00Z',
  environment,
  launch = startDemo,
  ...rest
}: Options = {}) {
  // The benchmarks have no template.
  const template = inject('template');
  const database = await (template ? createDatabase(template) : freshDatabase());
  const clock = createClock(now);
  async function start(PORT: string) {
    const started = await launch({
      runsJobs: false,
      ...rest,
      now: clock.now,
      businessFile: checkBusinessFile(file, demoFolder),
      settings: readSettings({ ...database.environment, PORT, LOG_LEVEL: 'error', ...environment }, ''),
    });
    // The copy is thrown away. A database that the test brought, as the fault tests do, syncs as in production.
    const { db, file: inUse } = started.context;
    if (inUse && inUse === database.location?.file) await sql`pragma synchronous = off`.execute(db);
    return started;
  }

  let running = await start('0').catch(async (error) => {
    await database.remove();
    throw error;
  });
  const { url } = running;
  const code = file.businesses[0].code;
  const runJobs = () => runDueJobs(running.context);
  let clients = 0;

  /** Oldest first, once the jobs that are due have run. */
  async function outbox(to?: string) {
    await runJobs();
    const mails = await readOutbox(running.context, 10_000);
    return mails.reverse().filter((mail) => !to || mail.to === to);
  }

  /** Signs in to an account, such as member@example.com, or opens one that has no name yet. */
  async function signIn(email: string) {
    const otp = await (await running.context.auth()).api.createVerificationOTP({
      body: { email, type: 'sign-in' },
    });
    // Every test client comes from one address, which would soon be over its limit.
    await running.context.db.deleteFrom('rateLimits').where('key', 'like', 'signInsFromAddress %').execute();
    const { token, client } = await callerOf(url, code)(signInWithCode, { email, code: otp });
    return actAs(url, code, email, { token, clientId: client.id });
  }

  return {
    url,
    clock,
    runJobs,
    outbox,
    signIn,
    /** Calls as a visitor to the first business. */
    call: callerOf(url, code),
    get context() {
      return running.context;
    },
    get db() {
      return running.context.db;
    },

    /** A new client, signed in. */
    async newClient(email = `person-${++clients}@example.com`) {
      const client = await signIn(email);
      const details = { firstName: 'Pat', lastName: 'Example', phone: '(512) 555-0199' };
      await updateClient(running.context, await clientWithId(running.context, client.id), details);
      return client;
    },

    /** The latest sign-in code that was mailed to an address. */
    async signInCode(email: string) {
      const codes = (await outbox(email)).map(({ subject }) => /^\d{6}/.exec(subject)?.[0]);
      return codes.findLast(Boolean);
    },

    /** Puts another business file in force. */
    async apply(changed: BusinessFile) {
      file = changed;
      await running.context.catalogs.apply(checkBusinessFile(changed, demoFolder));
    },

    /** Another server on the same database and clock, as a second process would be. Close it first. */
    startTwin: () => start('0'),

    /** Stops, runs `whileDown`, and starts again on the same port with the same data. */
    async restart(whileDown?: () => unknown) {
      await running.close();
      // Being refused takes long enough for fetch to notice that its kept-alive connections have closed.
      await fetch(url).catch(() => {});
      await once(connect(Number(new URL(url).port), '127.0.0.1'), 'error');
      await whileDown?.();
      running = await start(new URL(url).port);
    },

    async close() {
      await running.close();
      await database.remove();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
