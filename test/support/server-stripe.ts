import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { getBooking } from '../../src/contract/bookings';
import { saveCard } from '../../src/contract/cards';
import { closeChallenge } from '../../src/contract/challenges';
import { createBooking } from '../../src/contract/checkout';
import { listActionItems } from '../../src/contract/desk/action-items';
import { MINUTE } from '../../src/domain/time';
import { cards } from './cards';
import { startServer } from './server';
import { plans } from './server-authorize-net';
import { atClinic, clinicFile, june, passTo } from './server-clinic';
import { demoStaff } from './server-desk';
import { startStripeDouble } from './stripe-double';
import { ALWAYS_CHALLENGED } from './stripe-double-account';

export const challengedCard = { ...cards.visa, number: ALWAYS_CHALLENGED };

/** A double, and what a server and its business file need to use it. */
export async function openStripe(now: () => number) {
  const double = await startStripeDouble({ now });
  onTestFinished(double.close);
  const { accountId, publishableKey, secretKey, webhookSecret } = double.keys;
  return {
    double,
    gateway: {
      kind: 'stripe',
      accountId,
      publishableKey,
      secretKeyEnv: 'STRIPE_KEY',
      webhookSecretEnv: 'STRIPE_HOOK',
    },
    options: {
      stripe: { endpoint: double.endpoint },
      environment: { STRIPE_KEY: secretKey, STRIPE_HOOK: webhookSecret },
    },
  };
}

/** The `secret` and `token` of the challenge that interrupts a call. */
export async function challengeOf(pending: Promise<unknown>) {
  const error = await pending.catch((refusal) => refusal);
  expect(error).toMatchObject({ code: 'payment.needsApproval' });
  return Object.fromEntries(error.fields.map(({ field, message }) => [field, message]));
}

/** A business with Stripe, by default the small one, and a client who has saved a card. */
export async function withStripe({ card = cards.visa, payments = {}, file = clinicFile({ plans }) } = {}) {
  const { double, gateway, options } = await openStripe(() => server.clock.now());
  // The demo's accounts are made first, while the gateway is the sandbox.
  const server = await startServer({ file, ...options });
  onTestFinished(server.close);
  const [business] = file.businesses;
  business.payments = { ...business.payments, gateway, ...payments };
  await server.apply(file);
  const client = await server.newClient();
  const wait = (time) => passTo(server, server.clock.now() + time);
  const hook = `${server.url}/api/stripe/${business.code}`;

  /** Sends a call as the widget does. The client gives the bank each of `answers` in turn, and then passes. */
  async function pay(call, input, ...answers: ('pass' | 'fail' | 'leave')[]) {
    const idempotencyKey = randomUUID();
    for (;;) {
      const pending = client.call(call, input, { idempotencyKey });
      if ((await pending.catch((error) => error)).code !== 'payment.needsApproval') return pending;
      const { secret, token } = await challengeOf(pending);
      const answer = answers.shift() ?? 'pass';
      if (answer !== 'leave') double.answerChallenge(secret, answer === 'pass');
      const { failure } = token ? await server.call(closeChallenge, { token }) : {};
      if (failure && !call.idempotent) throw { code: failure };
    }
  }

  const payment = { method: 'card', cardId: (await pay(saveCard, { token: double.token(card) })).id };
  const order = (start = june(3), more = {}) =>
    client.prepare({ visit: atClinic(), start, payment, ...more });
  return {
    server,
    double,
    gateway,
    client,
    payment,
    hook,
    wait,
    pay,
    order,
    book: async (start = june(3), ...answers) => pay(createBooking, await order(start), ...answers),
    billingOf: async ({ id }) => (await client.call(getBooking, { id })).billing,
    items: async () => (await demoStaff(server, 'admin', business.code)).call(listActionItems, {}),
    /** Delivers these events, by default every one so far, and lets the server look them up. */
    async hear(events = double.events) {
      for (const event of [...events]) expect(await double.deliver(hook, event)).toBe(200);
      await wait(MINUTE);
    },
  };
}
