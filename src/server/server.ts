import type { Hono } from 'hono';
import type { Gateway } from './adapters/gateway/gateway';
import { createOutbox } from './adapters/mail/outbox';
import { createApp } from './app';
import { openCatalogs } from './catalog/catalogs';
import type { CheckedFile } from './catalog/read-business-file';
import type { Context } from './context';
import { type Database, openDatabase } from './db/database';
import { migrate } from './db/migrate';
import { listen } from './http/listen';
import { startWorker } from './jobs/worker';
import { createLog } from './log';
import { checkPaymentKeys, gatewaysFor, type Wiring } from './modules/payments/gateways';
import { createAuth } from './modules/sign-in/auth';
import { packagePath } from './package-root';
import { createSealer } from './sealer';
import type { Settings } from './settings';
import { SetupError } from './setup-error';

export interface ServerOptions {
  settings: Settings;
  /** Applied at start, unless it is the one in force already. */
  businessFile?: CheckedFile;
  now?: () => number;
  /** False leaves due jobs to another process. */
  runsJobs?: boolean;
  /** Where the built elements are. */
  embedFolder?: string;
  /** The gateway for `kind: sandbox`. Only the demo has one. */
  sandbox?(database: Database, now: () => number): Promise<Gateway>;
  /** Other addresses for Authorize.Net, such as a stand-in's. */
  authorizeNet?: Wiring['authorizeNet'];
  /** Runs before the first request is answered. */
  prepare?(context: Context, app: Hono): Promise<void>;
}

export interface RunningServer {
  /** The address that it listens on. */
  url: string;
  context: Context;
  /** Finishes the requests and jobs in flight, then stops. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, now = Date.now, embedFolder = packagePath('dist', 'embed') } = options;
  const log = createLog(settings.logLevel);
  const database = openDatabase(settings.database, log);
  const closers = [() => database.db.destroy()];
  async function close() {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  function secretNamed(name: string): string {
    const value = settings.environment[name];
    if (!value)
      throw new SetupError(`The business file needs the environment variable ${name}, which is not set.`);
    return value;
  }

  try {
    const listener = await listen(settings.host, settings.port);
    closers.push(listener.close);
    await migrate(database);

    const publicUrl = settings.publicUrl ?? listener.url;
    const sealer = createSealer(settings.secret);
    const context: Context = {
      ...database,
      now,
      log,
      publicUrl,
      sealer,
      secretNamed,
      catalogs: openCatalogs(database, now),
      auth: createAuth(database, settings.secret, publicUrl),
      mailer: createOutbox({ db: database.db, now, sealer }),
      gatewayOf: gatewaysFor({
        secretNamed,
        now,
        sandbox: await options.sandbox?.(database, now),
        authorizeNet: options.authorizeNet,
      }),
    };
    if (options.businessFile) await context.catalogs.apply(options.businessFile);
    checkPaymentKeys(context, await context.catalogs.current());

    const app = createApp(context, embedFolder);
    await options.prepare?.(context, app);
    listener.serve(app);
    if (options.runsJobs ?? true) closers.push(startWorker(context));
    return { url: listener.url, context, close };
  } catch (error) {
    await close();
    throw error;
  }
}
