import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../../src/domain/time';
import { createAlarms } from '../../../src/server/entry/organizations/alarms';
import { environmentFor } from '../../../src/server/entry/organizations/environment';
import { withEstate, withOrganization } from '../../../src/server/entry/organizations/manage';
import { startServer } from '../../../src/server/entry/serve/server';
import { withContext } from '../../../src/server/entry/setup/installation';
import { wiring } from '../../../src/server/entry/wiring/wiring';
import { readSettings } from '../../../src/server/platform/context/settings';
import { createFairShares } from '../../../src/server/platform/db/fair-shares';
import { enqueue } from '../../../src/server/platform/jobs/queue';
import { serve, succeed } from '../../support/command-line';
import { addClinic, asCommandIn, askAs, clinicAt, serverWithMain } from '../../support/organizations';
import { startWebServer } from '../../support/server-web';

const patiently = { timeout: 30_000 };

const queueMail = (context, subject: string, runAt = 0) => {
  const from = { name: 'Clinic', replyTo: null };
  const mail = { to: 'pat@example.com', from, subject, text: '', html: '', attachments: [] };
  return enqueue(context, { kind: 'sendMail', businessId: 'clinic', payload: { id: subject, mail } }, runAt);
};

const askForCode = (url: string, host: string) =>
  askAs(url, host, '/api/v1/SendSignInCode', { email: 'pat@example.com', language: 'en' });

/** A server whose clock the test can put forward, and the mail that it has saved, as `organization: subject`. */
async function start(environment, options = {}) {
  const mails: string[] = [];
  const clock = { ahead: 0, now: () => Date.now() + clock.ahead };
  const { url, close } = await startServer({
    settings: readSettings({ ...environment, PORT: '0', LOG_LEVEL: 'silent' }),
    now: clock.now,
    onMailSaved: (file, { subject }) => mails.push(`${/org_([a-z]+)/.exec(file)?.[1] ?? 'main'}: ${subject}`),
    ...options,
  });
  onTestFinished(close);
  return { url, mails, clock };
}

/** Until no process has an organization open, and nothing is due. */
const allAsleep = (environment, clock) =>
  expect
    .poll(async () => {
      const alarms = await withEstate(environment, ({ registry }) =>
        registry.db.selectFrom('alarms').selectAll().execute(),
      );
      return alarms.every(({ id, ringsAt }) => id.includes(' ') && ringsAt > clock.now());
    }, patiently)
    .toBe(true);

test('a sleeping organization is woken for a job from a request, a command, the past or a killed process', async () => {
  const environment = await serverWithMain();
  await addClinic(environment, 'lotus');
  const { url, mails, clock } = await start(environment);
  await askForCode(url, 'lotus.localhost');
  await expect.poll(() => mails, patiently).toEqual([expect.stringMatching(/^lotus: \d{6}/)]);
  expect(existsSync(join(environment.DATA_DIR, 'mail'))).toBe(false);
  clock.ahead += 2.5 * MINUTE;
  await allAsleep(environment, clock);

  await asCommandIn(environment, 'lotus', async (context) => {
    await queueMail(context, 'now');
    await queueMail(context, 'tomorrow', clock.now() + DAY);
  });
  await expect.poll(() => mails.slice(1), patiently).toEqual(['lotus: now']);
  await allAsleep(environment, clock);
  clock.ahead += DAY;
  await expect.poll(() => mails.slice(2), patiently).toEqual(['lotus: tomorrow']);
  await allAsleep(environment, clock);

  // As a process leaves things that dies before it can say what it queued.
  await withOrganization(environment, 'lotus', async (lotus, { server, registry }) => {
    const alarms = createAlarms(registry, clock.now);
    await alarms.watch(lotus.store);
    alarms.stop();
    const settings = readSettings(environmentFor(server, lotus, registry.keysOf(lotus)));
    await withContext({ settings }, (context) => queueMail(context, 'orphan'));
  });
  clock.ahead += 4 * MINUTE;
  await expect.poll(() => mails.slice(3), patiently).toEqual(['lotus: orphan']);
});

test('recurring work wakes it, and so does a process that runs no jobs', async () => {
  const environment = await serverWithMain();
  await addClinic(environment, 'lotus');
  const plan = vi.spyOn(wiring, 'planRecurring').mockImplementation(async ({ now }) => now() + DAY);
  const queue = vi.spyOn(wiring, 'queueRecurring');
  onTestFinished(() => void [plan.mockRestore(), queue.mockRestore()]);
  const looks = () => queue.mock.calls.filter(([{ settings }]) => settings.organization).length;
  const worker = await start(environment);
  await expect.poll(looks, patiently).toBeGreaterThan(0);
  await allAsleep(environment, worker.clock);
  queue.mockClear();
  worker.clock.ahead += DAY + MINUTE;
  await expect.poll(looks, patiently).toBeGreaterThan(0);

  const web = await start(environment, { runsJobs: false, now: worker.clock.now });
  await askForCode(web.url, 'lotus.localhost');
  await expect.poll(() => worker.mails, patiently).toHaveLength(1);
  expect(web.mails).toEqual([]);
});

test("a webhook is signed with its own organization's secret, though both give it one name", async () => {
  const environment = await serverWithMain();
  const peer = await startWebServer();
  const endpoint = `${peer.url}/hook`;
  const secretOf = (name: string) => `whsec_${btoa(name.padEnd(32, '.'))}`;
  const names = ['lotus', 'fern'];
  await start(environment);
  for (const name of names) {
    writeFileSync('own.env', `HOOK_SECRET=${secretOf(name)}\nALLOW_INTERNAL_ADDRESSES=true`);
    const changes = { webhooks: [{ url: endpoint, secretEnv: 'HOOK_SECRET' }] };
    await addClinic(environment, name, { changes, flags: '--variables own.env' });
    const body = JSON.stringify({ type: 'booking.created', data: { name } });
    const payload = { id: 'msg_1', businessId: 'clinic', url: endpoint, body };
    await asCommandIn(environment, name, (context) =>
      enqueue(context, { kind: 'sendWebhook', businessId: 'clinic', payload }),
    );
  }
  await expect.poll(() => peer.requests, patiently).toHaveLength(2);
  for (const { body, headers } of peer.requests) {
    const verifyAs = (name: string) => () => new Webhook(secretOf(name)).verify(body, headers);
    const { name } = JSON.parse(body).data;
    expect(verifyAs(name)).not.toThrow();
    expect(verifyAs(names.find((each) => each !== name))).toThrow();
  }
});

test('one whose mail hangs, or whose database is locked, holds up no other', async () => {
  const environment = await serverWithMain();
  const sockets = [];
  const silent = createServer((socket) => sockets.push(socket));
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  await addClinic(environment, 'lotus');
  await addClinic(environment, 'fern');
  await succeed(`org set fern SMTP_URL=smtp://127.0.0.1:${silent.address().port}`, environment);
  const { url, mails } = await start(environment);
  onTestFinished(() => {
    silent.close();
    for (const socket of sockets) socket.destroy();
  });
  await asCommandIn(environment, 'fern', async (context) => {
    for (let count = 0; count < 6; count++) await queueMail(context, `stuck ${count}`);
  });
  await expect.poll(() => sockets.length, patiently).toBeGreaterThanOrEqual(4);
  await askForCode(url, 'lotus.localhost');

  let waiting: ReturnType<typeof askForCode>;
  await asCommandIn(environment, 'fern', (fern) =>
    fern.transact({ setup: true }, async () => {
      waiting = askForCode(url, 'fern.localhost');
      await asCommandIn(environment, 'lotus', (lotus) =>
        lotus.transact({ setup: true }, (db) => queueMail({ ...lotus, db }, 'meanwhile')),
      );
      expect(await clinicAt(url, 'lotus.localhost')).toBe('lotus Clinic');
    }),
  );
  expect((await waiting).status).toBe(200);
  await expect.poll(() => mails, patiently).toContain('lotus: meanwhile');
});

test('one whose migration fails answers 503 alone, be it the first', async () => {
  const environment = await serverWithMain({ LOG_LEVEL: 'silent' });
  await addClinic(environment, 'lotus');
  await addClinic(environment, 'fern');
  const spoil = ({ db }) => db.deleteFrom('migrations').where('name', '=', 'waitlist').execute();
  await asCommandIn(environment, 'fern', spoil);
  await withContext({ settings: readSettings(environment) }, spoil);

  const { url, output } = await serve(environment);
  expect(output.stdout).toContain('main did not start');
  const hosts = ['lotus.localhost', 'fern.localhost', '127.0.0.1'];
  expect(await Promise.all(hosts.map((host) => clinicAt(url, host)))).toEqual(['lotus Clinic', 503, 503]);
  const health = await Promise.all(hosts.map((host) => askAs(url, host, '/healthz')));
  expect(health.map(({ status }) => status)).toEqual([200, 503, 200]);
});

test('organizations that never give a connection back leave some for the rest', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const newHolder = createFairShares(20);
  const asked = [newHolder(), newHolder(), newHolder()].map((take) =>
    Promise.allSettled(Array.from({ length: 30 }, take)),
  );
  const healthy = newHolder();
  const [first, second] = [healthy(), healthy()];
  (await first)();
  await second;
  await vi.advanceTimersByTimeAsync(10_000);
  const held = (await Promise.all(asked)).map(
    (all) => all.filter(({ status }) => status === 'fulfilled').length,
  );
  expect(held).toEqual([10, 5, 3]);
});
