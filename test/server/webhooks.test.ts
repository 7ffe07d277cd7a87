import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { cancelBooking, rescheduleBooking } from '../../src/contract/bookings';
import { dismissActionItem, listActionItems, retryJob } from '../../src/contract/desk/action-items';
import { completeVisit } from '../../src/contract/desk/bookings';
import { listDeliveries, sendAgain } from '../../src/contract/desk/deliveries';
import { DAY, HOUR, MINUTE } from '../../src/domain/time';
import { cards, sandboxToken } from '../support/cards';
import { atClinic, expectRefusal, june, openClinic } from '../support/server-clinic';
import { demoStaff, workUntil } from '../support/server-desk';
import { startWebServer } from '../support/server-web';

const secret = `whsec_${btoa('0123456789abcdef0123456789abcdef')}`;
const visit = atClinic();

async function hooked({ environment = {}, options = {}, host = '127.0.0.1', events } = {}) {
  const peer = await startWebServer();
  const webhooks = [{ url: `${peer.url.replace('127.0.0.1', host)}/hook`, secretEnv: 'HOOK_SECRET', events }];
  const server = await openClinic(
    { webhooks },
    { ...options, environment: { HOOK_SECRET: secret, ALLOW_INTERNAL_ADDRESSES: 'true', ...environment } },
  );
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  return {
    peer,
    server,
    client,
    admin,
    wait: (time) => workUntil(server, server.clock.now() + time),
    types: () => peer.requests.map(({ body }) => JSON.parse(body).type),
    items: () => admin.call(listActionItems, {}),
  };
}

test('a message holds only ids, and verifies under the old secret and the new', async () => {
  const next = `whsec_${btoa('another key, of 24 bytes or more')}`;
  const { peer, server, client } = await hooked({
    environment: { HOOK_SECRET: `${secret} ${next}` },
    options: { now: 'real' },
  });
  const start = Math.ceil(Date.now() / DAY + 2) * DAY + 16 * HOUR;
  const { id } = await client.book({ visit, start });
  await server.runJobs();
  const [{ body, headers }] = peer.requests;
  for (const key of [secret, next]) {
    expect(new Webhook(key).verify(body, headers)).toEqual({
      type: 'booking.created',
      timestamp: expect.stringMatching(/Z$/),
      data: { bookingId: id, businessId: 'clinic', clientId: client.id, providerId: 'ana' },
    });
  }
});

test('each change sends one message, and a declined card sends neither message nor mail', async () => {
  const { server, client, admin, types } = await hooked();
  const payment = await client.addCard(sandboxToken(cards.declinedOnPaying));
  await expectRefusal(client.book({ visit, start: june(3), payment }), 'payment.declined');
  expect([await server.outbox(), types()]).toEqual([[], []]);

  const { id: bookingId } = await client.book({ visit, start: june(3), payment: await client.addCard() });
  await client.call(rescheduleBooking, { bookingId, start: june(4) });
  await client.call(cancelBooking, { bookingId, expectedFee: 0 });
  await admin.call(completeVisit, { bookingId: (await client.book({ visit, start: june(1) })).id });
  await server.runJobs();
  expect(types()).toEqual(
    ['created', 'moved', 'cancelled', 'created', 'completed'].map((type) => `booking.${type}`),
  );
});

test('an endpoint gets only the events that it lists', async () => {
  const { server, client, types } = await hooked({ events: ['booking.cancelled'] });
  await client.call(cancelBooking, {
    bookingId: (await client.book({ visit, start: june(3) })).id,
    expectedFee: 0,
  });
  await server.runJobs();
  expect(types()).toEqual(['booking.cancelled']);
});

test('a failing message backs off across a restart under one id, then waits at the desk', async () => {
  const { peer, server, client, admin, wait, items } = await hooked();
  peer.reply = { status: 500 };
  await client.book({ visit, start: june(30) });
  const tries = [];
  for (const time of [0, 4000, 2000, 4 * MINUTE, 2 * MINUTE]) {
    await wait(time);
    tries.push(peer.requests.length);
  }
  expect(tries).toEqual([1, 1, 2, 2, 3]);
  await server.restart();
  for (let round = 0; round < 9; round++) await wait(2 * DAY);
  expect(peer.requests).toHaveLength(10);

  const [item] = await items();
  expect(item.job).toEqual({
    kind: 'webhook',
    target: new URL(peer.url).host,
    tries: 10,
    error: 'The endpoint answered 500.',
    nextTryAt: null,
  });
  expect(await admin.call(retryJob, { itemId: item.id })).toEqual({ succeeded: false });
  peer.reply = { status: 204 };
  expect(await admin.call(retryJob, { itemId: item.id })).toEqual({ succeeded: true });
  expect(await items()).toEqual([]);
  expect(new Set(peer.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  expect(peer.requests.at(-1).headers['webhook-timestamp']).toBe(String(server.clock.now() / 1000));
});

test('Retry-After is heeded, and a redirect is not followed', async () => {
  const { peer, client, wait } = await hooked();
  peer.reply = { status: 429, headers: { 'Retry-After': '3600' } };
  await client.book({ visit, start: june(30) });
  await wait(0);
  peer.reply = { status: 307, headers: { Location: '/elsewhere' } };
  await wait(59 * MINUTE);
  expect(peer.requests).toHaveLength(1);
  await wait(MINUTE);
  expect(peer.requests.map(({ path }) => path)).toEqual(['/hook', '/hook']);
});

test('410 shuts an endpoint until staff try it again', async () => {
  const { peer, client, admin, wait, items } = await hooked();
  peer.reply = { status: 410 };
  for (const day of [28, 29]) await client.book({ visit, start: june(day) });
  await wait(DAY);
  expect(peer.requests).toHaveLength(1);
  peer.reply = { status: 200 };
  await admin.call(retryJob, { itemId: (await items())[0].id });
  await client.book({ visit, start: june(30) });
  await wait(0);
  expect(peer.requests).toHaveLength(3);
});

test.each(['127.0.0.1', 'localhost'])(
  'by default nothing is sent to %s, and the desk says why',
  async (host) => {
    const { peer, client, admin, wait, items } = await hooked({
      host,
      environment: { ALLOW_INTERNAL_ADDRESSES: '' },
    });
    await client.book({ visit, start: june(30) });
    for (const time of [0, HOUR, HOUR]) await wait(time);
    const [item] = await items();
    expect(item.job.error).toContain('The address is internal');
    expect(peer.requests).toEqual([]);
    await admin.call(dismissActionItem, { itemId: item.id });
    expect(await items()).toEqual([]);
  },
);

test('a server does not start with a secret that is missing or weak', async () => {
  await expect(hooked({ environment: { HOOK_SECRET: '' } })).rejects.toThrow('HOOK_SECRET, which is not set');
  await expect(hooked({ environment: { HOOK_SECRET: 'whsec_c2hvcnQ=' } })).rejects.toThrow(
    '24 to 64 random bytes',
  );
});

test('the desk lists how each message fared, and sends one again under its own id', async () => {
  const { peer, server, client, admin, wait } = await hooked();
  const listed = async () => (await admin.call(listDeliveries, { url: `${peer.url}/hook` })).deliveries;
  peer.reply.status = 500;
  const { id: bookingId } = await client.book({ visit, start: june(3) });
  await server.runJobs();
  const [failed] = await listed();
  expect(failed).toMatchObject({
    type: 'booking.created',
    bookingId,
    outcome: 'failed',
    status: 500,
    tries: 1,
  });
  expect(failed.nextTryAt).toBeGreaterThan(server.clock.now());
  expect(await admin.call(sendAgain, { deliveryId: failed.id })).toEqual({ isDelivered: false });

  peer.reply.status = 200;
  expect(await admin.call(sendAgain, { deliveryId: failed.id })).toEqual({ isDelivered: true });
  await wait(HOUR);
  expect(await listed()).toMatchObject([{ outcome: 'delivered', status: 200, tries: 3, nextTryAt: null }]);
  expect(peer.requests.map(({ headers, body }) => [headers['webhook-id'], body])).toEqual(
    Array(3).fill([failed.id, peer.requests[0].body]),
  );
  await wait(31 * DAY);
  expect(await listed()).toEqual([]);
});

test('a message that was dropped after a 410 can be sent, which opens the endpoint again', async () => {
  const { peer, server, client, admin, types } = await hooked();
  peer.reply.status = 410;
  const { id: bookingId } = await client.book({ visit, start: june(3) });
  await client.call(rescheduleBooking, { bookingId, start: june(4) });
  await server.runJobs();
  const [dropped] = (await admin.call(listDeliveries, { url: `${peer.url}/hook` })).deliveries;
  expect(dropped).toMatchObject({ type: 'booking.moved', outcome: 'dropped', tries: 0 });
  peer.reply.status = 200;
  await admin.call(sendAgain, { deliveryId: dropped.id });
  await client.call(cancelBooking, { bookingId, expectedFee: 0 });
  await server.runJobs();
  expect(types()).toEqual(['booking.created', 'booking.moved', 'booking.cancelled']);
});
