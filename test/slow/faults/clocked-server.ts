// The program of each process in a fleet: the real server, with the clock and the gateway that a test gives it.
import { once } from 'node:events';
import { startServer } from '../../../src/server/entry/serve/server';
import { createSandboxGateway } from '../../../src/server/platform/adapters/gateway/sandbox';
import { readSettings } from '../../../src/server/platform/context/settings';

const ordered = once(process, 'message');
process.send('loaded');
let [{ now, authorizeNet, twilioEndpoint }] = await ordered;

process.on('message', (order) => {
  now = order.now;
  process.send('set');
});
// A test that dies leaves no server behind.
process.on('disconnect', () => process.exit());

const { url, close } = await startServer({
  settings: readSettings(process.env),
  now: () => now,
  authorizeNet,
  twilioEndpoint,
  sandbox: async ({ db }, clock) => createSandboxGateway({ db: db.withoutPlugins(), now: clock }),
});
process.once('SIGTERM', () => close().then(() => process.channel.unref()));
console.log(`Listening on ${url}`);
