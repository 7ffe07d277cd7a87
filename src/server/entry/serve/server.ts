import type { Hono } from 'hono';
import { screenOldDrafts } from '../../clinic/forms/unscreened-drafts';
import { checkSecrets } from '../../office/settings/secrets';
import type { CheckedFile } from '../../platform/catalog/read-business-file';
import type { Context } from '../../platform/context/context';
import { unsafeSettings } from '../../platform/context/safety';
import { migrate } from '../../platform/db/migrate';
import { startWorker } from '../../platform/jobs/worker';
import { createLog } from '../../platform/log';
import { packagePath } from '../../platform/package-root';
import { createSealer } from '../../platform/sealer';
import { SetupError } from '../../platform/setup-error';
import { listen } from '../http/listen';
import { openFrontDoor } from '../organizations/front-door';
import { applyAtStart } from '../setup/apply/apply-file';
import { connect, describeDatabase, isDemo } from '../setup/connect';
import { requireOwnSecret } from '../setup/secret-check';
import { tableNames } from '../setup/table-names';
import { type ContextOptions, openContext } from '../wiring/open-context';
import { createApp } from './app';

export interface ServerOptions extends ContextOptions {
  /** Applied at start, unless it is the one in force already. */
  businessFile?: CheckedFile;
  /** False leaves due jobs to another process. */
  runsJobs?: boolean;
  /** Where the built elements are. */
  embedFolder?: string;
  /** Runs before the first request is answered. */
  prepare?(context: Context, app: Hono): Promise<void>;
}

export interface RunningServer {
  /** The address that it listens on. */
  url: string;
  /** The first organization's. Reading it throws the `failure`, if there is one. */
  readonly context: Context;
  /** Why the first did not start, where the others are served without it. */
  failure?: unknown;
  /** How many organizations there were at the start, beside the first. */
  others: number;
  /** Finishes the requests and jobs in flight, then stops. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, runsJobs = true, embedFolder = packagePath('dist', 'embed') } = options;
  const database = await connect(settings);
  const drains: (() => Promise<void>)[] = [];
  let door: Awaited<ReturnType<typeof openFrontDoor>> | undefined;
  let closed: Promise<void> | undefined;
  function close() {
    // Side by side, so that a slow job does not keep the door open to new requests.
    closed ??= Promise.all(drains.map((drain) => drain()))
      .then(() => door?.close())
      .then(() => database.db.destroy());
    return closed;
  }

  async function refuseUnsafe() {
    const reasons = [...unsafeSettings(settings)];
    if (isDemo(await tableNames(database))) {
      reasons.push(
        `The demo has run on ${describeDatabase(settings.database)}, and left accounts whose password is public. Use another DATA_DIR or DATABASE_URL.`,
      );
    }
    if (reasons.length > 0) throw new SetupError(reasons.join('\n'));
  }

  async function openFirst(url: string) {
    await migrate({ ...database, sealer: createSealer(settings.secret) });
    const context = await openContext(database, settings.publicUrl ?? url, options);
    if (options.businessFile) await applyAtStart(context, options.businessFile);
    checkSecrets(context, await context.catalogs.current());
    await screenOldDrafts(context);

    const app = createApp(context, embedFolder);
    await options.prepare?.(context, app);
    door?.serveFirst(app);
    if (runsJobs) drains.push(startWorker(context));
    return context;
  }

  try {
    if (!options.sandbox) await refuseUnsafe();
    await requireOwnSecret(database, settings.secret);
    const listener = await listen(settings.host, settings.port);
    drains.push(listener.close);
    const { url, port } = listener;
    door = await openFrontDoor(database, {
      ...options,
      settings: { ...settings, port },
      pool: database.pool,
      runsJobs,
      createApp: (context) => createApp(context, embedFolder),
    });
    listener.serve(door);

    const others = door.others();
    try {
      return { url, others, close, context: await openFirst(url) };
    } catch (err) {
      if (others === 0) throw err;
      createLog(settings.logLevel).error({ err }, 'The first organization could not be opened');
      return {
        url,
        others,
        close,
        failure: err,
        get context(): Context {
          throw err;
        },
      };
    }
  } catch (error) {
    await close();
    throw error;
  }
}
