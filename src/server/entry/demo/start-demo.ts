import { createSandboxGateway, createSandboxTables } from '../../platform/adapters/gateway/sandbox';
import { readBusinessFile } from '../../platform/catalog/read-business-file';
import { createLog } from '../../platform/log';
import { packagePath } from '../../platform/package-root';
import { deriveKey } from '../../platform/sealer';
import { demoSite } from '../pages/demo-site';
import { type RunningServer, type ServerOptions, startServer } from '../serve/server';
import { seedAccounts } from './accounts';
import { checkoutPage } from './checkout-page';
import { outboxPage } from './outbox-page';
import { seedSampleDay } from './sample-day';

export interface DemoOptions extends Omit<ServerOptions, 'sandbox' | 'prepare'> {
  /** Books fictional visits around today, so that the desk has something to show. */
  sampleDay?: boolean;
}

/** A server with the fictional clinic, its accounts, the sandbox gateway and the pages under `/demo`. */
export function startDemo(options: DemoOptions): Promise<RunningServer> {
  const { settings } = options;
  const checkoutSecret = deriveKey(settings.secret, 'demo checkout').toString('base64');

  return startServer({
    ...options,
    businessFile: options.businessFile ?? readBusinessFile(packagePath('examples', 'demo', 'clinic.yaml')),
    settings: { ...settings, environment: { ...settings.environment, DEMO_CHECKOUT_SECRET: checkoutSecret } },

    async sandbox({ db, transact }, now) {
      await transact({ setup: true }, (trx) => createSandboxTables(trx.withoutPlugins()));
      return createSandboxGateway({ db: db.withoutPlugins(), now });
    },

    async prepare(context, app) {
      await seedAccounts(context);
      // One of its cards is declined on purpose, which is nothing to log.
      if (options.sampleDay) await seedSampleDay({ ...context, log: createLog('error') });
      app.get('/', (c) => c.redirect('/demo'));
      app.route('/demo/outbox', outboxPage(context));
      app.route('/demo/checkout', checkoutPage(context, app, checkoutSecret));
      app.route('/demo', demoSite(settings.publicUrl));
    },
  });
}
