import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listActionItems } from '../../../src/contract/desk/action-items';
import {
  setOutsideCalendar,
  testCalendar,
  testGateway,
  testWebhook,
} from '../../../src/contract/desk/connections';
import { getProviderSchedule } from '../../../src/contract/desk/schedule';
import { getSettings } from '../../../src/contract/desk/settings';
import { MINUTE } from '../../../src/domain/time';
import { runDueJobs } from '../../../src/server/platform/jobs/worker';
import { startAuthorizeNetDouble } from '../../support/authorize-net-double';
import { cards } from '../../support/cards';
import { gateway, withAuthorizeNet } from '../../support/server-authorize-net';
import { atClinic, clinicFile, expectRefusal, june, openClinic, timesOn } from '../../support/server-clinic';
import { demoStaff, newStaff, saveBusiness, workUntil } from '../../support/server-desk';
import { calendarOf, startWebServer } from '../../support/server-web';

const SECRET = `whsec_${btoa('a'.repeat(32))}`;
const environment = { ALLOW_INTERNAL_ADDRESSES: 'true' };
const ana = { providerId: 'ana' };
const busyUntil = (hour) => ({
  body: calendarOf(`UID:a DTSTART:20270603T090000 DTEND:20270603T${hour}0000`),
});

const inForce = async (admin) => (await admin.call(getSettings, {})).settings.business;

/** A second server, which has read the settings as they are now. */
async function withTwin(server, work) {
  const twin = await server.startTwin();
  await twin.context.catalogs.current();
  await work(twin.context).finally(() => twin.close());
}

test('gateway keys are tried before they are saved, and then work at once in every server', async () => {
  const double = await startAuthorizeNetDouble({ now: () => server.clock.now() });
  onTestFinished(double.close);
  const { apiLoginId, transactionKey, clientKey, endpoint } = double.settings;
  const server = await openClinic(
    { payments: {} },
    { authorizeNet: { endpoint }, environment: { OTHER_KEY: transactionKey } },
  );
  const admin = await demoStaff(server);
  const typed = {
    environment: 'sandbox',
    apiLoginId: { secret: apiLoginId },
    transactionKey: { secret: transactionKey },
  };
  const tried = async (changes) => (await admin.call(testGateway, { ...typed, ...changes })).outcome;
  expect(await tried({})).toBe('works');
  expect(await tried({ transactionKey: { secret: 'wrong' } })).toBe('wrongKeys');
  expect(await tried({ transactionKey: { secret: ' ' } })).toBe('missing');
  expect(await tried({ transactionKey: 'OTHER_KEY' })).toBe('unknownSecret');
  expect(await server.db.selectFrom('secrets').selectAll().execute()).toEqual([]);

  await withTwin(server, async (twin) => {
    const keys = {
      apiLoginIdEnv: typed.apiLoginId,
      transactionKeyEnv: typed.transactionKey,
      clientKeyEnv: { secret: clientKey },
    };
    expect((await saveBusiness(admin, { payments: { gateway: { ...gateway, ...keys } } })).outcome).toBe(
      'saved',
    );
    expect(await twin.gatewayOf(await twin.catalogs.business('clinic')).read('1')).toBeNull();
  });
  const client = await server.newClient();
  await client.book({
    visit: atClinic(),
    start: june(3),
    payment: await client.addCard(double.token(cards.visa)),
  });
  expect(double.ledger().at(-1).status).toBe('authorizedPendingCapture');

  const { apiLoginIdEnv, transactionKeyEnv } = (await inForce(admin)).payments.gateway;
  expect(await tried({ apiLoginId: apiLoginIdEnv, transactionKey: transactionKeyEnv })).toBe('works');
  expect(await tried({ apiLoginId: transactionKeyEnv })).toBe('unknownSecret');
});

test('another login ID would strand a booking’s card, and the same one typed again would not', async () => {
  const { server, double, book } = await withAuthorizeNet();
  const [admin, { id }] = [await demoStaff(server), await book()];
  const withLogin = (secret) =>
    saveBusiness(admin, { payments: { gateway: { ...gateway, apiLoginIdEnv: { secret } } } });
  const refused = {
    outcome: 'refused',
    findings: [{ code: 'changesGateway', path: ['business', 'payments', 'gateway'], affected: [{ id }] }],
  };
  expect(await withLogin('another-login')).toMatchObject(refused);
  expect((await withLogin(double.settings.apiLoginId)).outcome).toBe('saved');
  expect(await withLogin('another-login')).toMatchObject(refused);
});

test('a webhook gets a signed test, and once it is saved, bookings from any server', async () => {
  const [peer, server] = [await startWebServer(), await openClinic({}, { environment })];
  const admin = await demoStaff(server);
  const tried = (changes = {}) =>
    admin.call(testWebhook, { url: peer.url, secret: { secret: SECRET }, ...changes });
  expect(await tried()).toEqual({ outcome: 'works' });
  peer.reply = { status: 410 };
  expect(await tried()).toEqual({ outcome: 'refused', status: 410 });
  expect(await tried({ secret: { secret: 'short' } })).toEqual({ outcome: 'webhookSecret' });
  expect(await tried({ url: 'crm' })).toEqual({ outcome: 'link' });

  peer.reply = {};
  await withTwin(server, async (twin) => {
    await saveBusiness(admin, { webhooks: [{ url: peer.url, secretEnv: { secret: SECRET } }] });
    await (await server.newClient()).book({ visit: atClinic(), start: june(3) });
    await runDueJobs(twin);
  });
  await tried({ secret: (await inForce(admin)).webhooks[0].secretEnv });
  const types = peer.requests.map(({ headers, body }) => {
    const sentAt = new Date(headers['webhook-timestamp'] * 1000);
    expect(headers['webhook-signature']).toBe(new Webhook(SECRET).sign(headers['webhook-id'], sentAt, body));
    return JSON.parse(body).type;
  });
  expect(types).toEqual(['webhook.test', 'webhook.test', 'booking.created', 'webhook.test']);
});

test('a test reaches no internal address, and there are only so many', async () => {
  const [peer, server] = [await startWebServer(), await openClinic()];
  const admin = await demoStaff(server);
  expect(await admin.call(testWebhook, { url: peer.url, secret: { secret: SECRET } })).toEqual({
    outcome: 'internal',
  });
  const calendar = () => admin.call(testCalendar, { ...ana, address: peer.url });
  for (let tries = 1; tries < 30; tries++) expect(await calendar()).toEqual({ outcome: 'internal' });
  await expectRefusal(calendar(), 'request.tooMany');
  expect(peer.requests).toEqual([]);
});

test('a provider connects, replaces and disconnects their calendar, and each holds at once', async () => {
  const [peer, server] = [await startWebServer(), await openClinic({}, { environment })];
  const provider = await newStaff(server, 'provider', ana);
  peer.reply = (path) => (path === '/page' ? { body: '<html>' } : busyUntil(path.slice(1)));
  const tried = (address?) => provider.call(testCalendar, { ...ana, address });
  const connect = (address) => provider.call(setOutsideCalendar, { ...ana, address });
  expect(await tried(`${peer.url}/12`)).toEqual({ outcome: 'works', busyTimes: 1 });
  expect([await tried(`${peer.url}/page`), await tried()]).toEqual([
    { outcome: 'notCalendar' },
    { outcome: 'missing' },
  ]);
  await expectRefusal(connect('my calendar'), 'request.invalid');
  await expectRefusal(
    provider.call(setOutsideCalendar, { providerId: 'bea', address: null }),
    'desk.forbidden',
  );

  await withTwin(server, async (twin) => {
    for (const [address, first] of [
      [`${peer.url}/12`, '12:00'],
      [`${peer.url}/11`, '11:00'],
      [null, '09:00'],
    ]) {
      await connect(address);
      await runDueJobs(twin);
      expect((await timesOn(server, 3))[0]).toBe(first);
      expect((await tried()).outcome).toBe(address ? 'works' : 'missing');
    }
  });
});

test('a provider in two businesses has one calendar, which staff change only where they work', async () => {
  const [peer, server] = [await startWebServer(), await openClinic({}, { environment })];
  const [clinic] = clinicFile().businesses;
  await server.apply({ ...clinicFile(), businesses: [clinic, { ...clinic, code: 'sister' }] });
  const [owner, reception] = [await demoStaff(server), await newStaff(server, 'receptionist')];
  peer.reply = busyUntil(12);
  async function firstTimeAfter(who, address) {
    await who.call(setOutsideCalendar, { ...ana, address });
    await server.runJobs();
    return (await timesOn(server, 3))[0];
  }
  expect(await firstTimeAfter(owner, peer.url)).toBe('12:00');
  expect(await firstTimeAfter(reception, null)).toBe('12:00');
  expect(await reception.call(getProviderSchedule, ana)).toMatchObject({
    outsideCalendar: null,
    hasCalendarElsewhere: true,
  });
  expect(await firstTimeAfter(owner, null)).toBe('09:00');
});

test('no failure shows a secret or a calendar’s address', async () => {
  const [peer, server] = [await startWebServer(), await openClinic({}, { environment })];
  const admin = await demoStaff(server);
  const log = vi.spyOn(server.context.log, 'warn');
  const address = `${peer.url}/private-token.ics`;
  await saveBusiness(admin, { webhooks: [{ url: peer.url, secretEnv: { secret: SECRET } }] });
  await admin.call(setOutsideCalendar, { ...ana, address });
  await (await server.newClient()).book({ visit: atClinic(), start: june(3) });

  const shown = [];
  for (const reply of [
    { status: 500 },
    { status: 302, headers: { Location: address } },
    { status: 404, body: address },
  ]) {
    peer.reply = reply;
    await workUntil(server, server.clock.now() + 11 * MINUTE);
    shown.push(
      await server.db.selectFrom('jobs').select('lastError').execute(),
      await admin.call(testCalendar, ana),
    );
  }
  shown.push(
    await admin.call(listActionItems, {}),
    await inForce(admin),
    await admin.call(getProviderSchedule, ana),
  );
  for (const table of ['secrets', 'catalogs', 'auditLog'])
    shown.push(await server.db.selectFrom(table).selectAll().execute());
  // The peer speaks no TLS, so the connection itself fails.
  await admin.call(setOutsideCalendar, { ...ana, address: address.replace('http:', 'https:') });
  await server.runJobs();
  const job = await server.db
    .selectFrom('jobs')
    .select('lastError')
    .where('kind', '=', 'readCalendar')
    .execute();
  expect(job).toEqual([{ lastError: 'The connection failed (EPROTO).' }]);
  const logged = log.mock.calls.map(([{ err }]) => err.stack);
  expect(logged.join()).toContain('answered 404');
  expect(JSON.stringify(shown)).toContain('jobFailing');
  expect(JSON.stringify([shown, logged])).not.toMatch(/private-token|whsec_|YWFhYWFh/);
});
