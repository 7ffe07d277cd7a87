import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { startAuthorizeNetDouble } from './authorize-net-double';
import { emptyDatabase, succeed } from './command-line';
import { startServer } from './server';
import { gateway, plans } from './server-authorize-net';
import { clinicFile } from './server-clinic';

/** A business whose gateway outlives its database. `file`'s first business is given Authorize.Net, or `other`. */
export async function clinicToRestore(file = clinicFile({ plans }), other?) {
  file.businesses[0].payments.gateway = other?.gateway ?? gateway;
  const double = await startAuthorizeNetDouble({ now: () => running.clock.now() });
  onTestFinished(double.close);
  const folder = mkdtempSync(join(tmpdir(), 'wellness-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const backup = join(folder, 'night.backup');

  const { apiLoginId, transactionKey, clientKey, endpoint, scriptUrl } = double.settings;
  const newEnvironment = async () => ({
    ...(await emptyDatabase()),
    WELLNESS_SECRET: 'a secret that is only ever used in tests',
    NY_LOGIN: apiLoginId,
    NY_KEY: transactionKey,
    NY_CLIENT_KEY: clientKey,
    ...other?.options.environment,
  });
  async function open(now?: string) {
    const server = await startServer({
      ...other?.options,
      file,
      now,
      environment,
      authorizeNet: { endpoint, scriptUrl },
    });
    onTestFinished(server.close);
    return server;
  }
  let environment = await newEnvironment();
  let running = await open();

  return {
    old: running,
    double,
    /** The command reads the machine's clock, which is made to agree with the server's. */
    async backUp() {
      const clock = vi.spyOn(Date, 'now').mockReturnValue(running.clock.now());
      await succeed(['backup', backup, '--force'], environment).finally(() => clock.mockRestore());
    },
    /** A new server on what the backup holds, at the present time. Its jobs have yet to run. */
    async restore() {
      environment = await newEnvironment();
      await succeed(['restore', backup], environment);
      running = await open(new Date(running.clock.now()).toISOString());
      return running;
    },
  };
}
