// Two organizations on one server, each with the world of the access matrix: the same codes, emails and keys.
import { createHmac } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { listBookingChanges } from '../../../src/contract/desk/changes';
import { getProviderSchedule } from '../../../src/contract/desk/schedule';
import { DAY } from '../../../src/domain/time';
import { pathInputOf } from '../../../src/server/entry/http/input';
import { calls, inputs, matrix, rightfulCaller } from '../../server/guards/calls';
import { checkpointsOf } from '../../server/guards/checkpoints';
import { request, sendRaw } from '../../server/guards/request';
import { openWorld } from '../../server/guards/scenes';
import { downtown, NURSE, seed, worldFile } from '../../server/guards/world';
import { startSecond } from '../../support/organizations';
import { newKey } from '../../support/server-keys';
import { inAustin } from '../../support/server-virtual';

let stage: Awaited<ReturnType<typeof openWorld>>;
let second: Awaited<ReturnType<typeof openSecond>>;

async function openSecond(first) {
  const server = await startSecond(first, worldFile());
  const world = await seed(server);
  // The clock is the first's, whose scenes last for weeks.
  const later = server.clock.now() + 999 * DAY;
  await server.db.updateTable('staffSessions').set({ startedAt: later, activeAt: later }).execute();
  return { ...world, checkpoint: await (await checkpointsOf(server))() };
}

beforeAll(async () => {
  stage = await openWorld();
  second = await openSecond(stage.server);
}, 180_000);
afterAll(async () => {
  await second?.server.close();
  await stage.server.close();
});

/** A wrong guess is counted, and nothing else is left of a refusal. */
const counters = ['rate_limits', 'auth_verifications'];
/** Both have these people, with the same passwords. */
const byPassword = ['SignIn', 'DeskSignIn'];

/** Says what has changed in a world, and undoes it. */
async function changesTo({ server, checkpoint }) {
  // A checkpoint looks only after its own connection has written.
  if (server !== stage.server)
    await server.db.updateTable('migrations').set({ name: 'desk' }).where('name', '=', 'desk').execute();
  const changed = await checkpoint.changedTables();
  await checkpoint.restore(changed);
  return changed;
}

async function cross(call, home, away) {
  const who = rightfulCaller(call);
  const input = inputs[call.name](home, who);
  const sent = JSON.stringify(input) ?? '';
  const ids = home.marks.filter((mark) => /^[0-9a-z]{20}$/.test(mark) && !sent.includes(mark));
  async function ask(person) {
    const reply = await request(away.server, person, call, input);
    expect(reply.statusCode).toBeLessThan(500);
    expect(ids.filter((id) => JSON.stringify(reply).includes(id))).toEqual([]);
    return reply;
  }

  // All that lets somebody in at home: their sign-in, and any link or code in the input.
  const reply = await ask(home.people[who]);
  const stranger = matrix.get(call.name).stranger;
  if (stranger === '-') expect(reply.message).toBe('signIn.required');
  if (!/[RHo]/.test(stranger) && !byPassword.includes(call.name)) {
    expect(reply.statusCode).toBeGreaterThanOrEqual(400);
    if (stranger !== '-')
      expect((await changesTo(away)).filter((table) => !counters.includes(table))).toEqual([]);
  }
  // Their namesake, who is at home there, asks for the other's records by id.
  await ask(away.people[who]);
  expect(await changesTo(home)).toEqual([]);
  if (call.method === 'POST') await changesTo(away);
}

test.each(calls)('$name', async (call) => {
  const { scene = 'start' } = inputs[call.name];
  const first = await stage.enter(scene);
  await cross(call, first, second);
  await changesTo(second);
  if (scene === 'start') await cross(call, second, first);
});

const pathOf = (call) => (pathInputOf(call) ? { id: 'any' } : {});

const bothWays = async () => {
  const first = await stage.enter('start');
  return [
    [first, second],
    [second, first],
  ];
};

test('an API key opens no call of the other, whose own key has the same name', async () => {
  for (const [home, away] of await bothWays()) {
    const keyOf = ({ server }) =>
      newKey(server, { role: 'admin', name: `CRM of ${home.server.url}` }, 'demo');
    const [key] = [await keyOf(home), await keyOf(away)];
    expect((await request(home.server, key, listBookingChanges, { limit: 10 })).statusCode).toBe(200);
    for (const call of calls.filter(({ access }) => !['public', 'guest', 'staffGuest'].includes(access))) {
      await away.server.db.deleteFrom('rateLimits').execute();
      const reply = await (
        await sendRaw(away.server, key, call, call.method === 'GET' ? pathOf(call) : {})
      ).json();
      expect(reply.message, call.name).toBe('signIn.required');
    }
  }
});

test('a calendar feed opens only at home', async () => {
  for (const [home, away] of await bothWays()) {
    const { feedUrl } = await home.people.nurse.call(getProviderSchedule, { providerId: NURSE });
    expect((await fetch(feedUrl)).status).toBe(200);
    expect((await fetch(away.server.url + new URL(feedUrl).pathname)).status).toBe(404);
  }
});

test("a checkout's webhook pays nothing in the other, even under the same secret", async () => {
  const [{ key: hostedCheckoutId }] = worldFile().businesses[0].payments.hostedCheckouts;
  const secret = stage.server.context.secretNamed('DEMO_CHECKOUT_SECRET');
  for (const [home, away] of await bothWays()) {
    const payment = { method: 'hosted', hostedCheckoutId, returnUrl: home.server.url };
    const { id, billing } = await home.owner.book({ visit: downtown(), start: inAustin(22), payment });
    const body = JSON.stringify({
      event_type: 'payment.made',
      order_id: id,
      metadata: id,
      transaction_id: 't1',
      transaction_amount: Number(new URL(billing.checkoutUrl, home.server.url).searchParams.get('amount')),
      transaction_currency: 'USD',
      test_payment: false,
    });
    const headers = { 'X-Copecart-Signature': createHmac('sha256', secret).update(body).digest('base64') };
    async function statusOnceTold({ server }) {
      await fetch(`${server.url}/api/hosted-checkout/demo/${hostedCheckoutId}`, {
        method: 'POST',
        body,
        headers,
      });
      const booking = home.server.db.selectFrom('bookings').select('status').where('id', '=', id);
      return (await booking.executeTakeFirstOrThrow()).status;
    }
    expect(await statusOnceTold(away)).toBe('pendingPayment');
    expect(await statusOnceTold(home)).toBe('upcoming');
  }
});
