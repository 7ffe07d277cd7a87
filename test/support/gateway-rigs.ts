import { randomUUID } from 'node:crypto';
import pino from 'pino';
import { DAY } from '../../src/domain/time';
import { createAuthorizeNetGateway } from '../../src/server/platform/adapters/gateway/authorize-net/authorize-net';
import {
  createSandboxGateway,
  createSandboxTables,
} from '../../src/server/platform/adapters/gateway/sandbox';
import { createStripeGateway } from '../../src/server/platform/adapters/gateway/stripe/stripe';
import { openDatabase } from '../../src/server/platform/db/database';
import { startAuthorizeNetDouble } from './authorize-net-double';
import { cards, sandboxToken } from './cards';
import { freshDatabase } from './server-database';
import { startStripeDouble } from './stripe-double';

export const newInvoice = () => randomUUID().slice(0, 18);

const newClock = () => ({ time: Date.parse('2027-06-01T15:00:00Z') });

/** One client of a gateway. */
function clientOf(gateway, token) {
  const clientId = randomUUID();
  const save = (card = cards.visa, customerRef = null) =>
    gateway.saveCard({ token: token(card), clientId, customerRef });

  async function pay(how: 'authorize' | 'charge', amount: number, typed = cards.visa) {
    const { card } = await save(typed);
    const request = { invoice: newInvoice(), amount, card };
    const result = await gateway[how](request);
    const { transactionId } = result;
    return { request, result, transactionId, state: async () => (await gateway.read(transactionId)).state };
  }

  return { gateway, token, clientId, save, pay };
}

export async function sandboxRig() {
  const clock = newClock();
  const { environment, remove } = await freshDatabase();
  const url = environment.DATABASE_URL;
  const { db } = openDatabase(url ? { url } : { file: ':memory:' }, pino({ enabled: false }));
  await createSandboxTables(db);
  return {
    ...clientOf(createSandboxGateway({ db, now: () => clock.time }), sandboxToken),
    db,
    clock,
    settle() {
      clock.time += DAY;
    },
    close: () => db.destroy().then(remove),
  };
}

export async function authorizeNetRig() {
  const clock = newClock();
  const double = await startAuthorizeNetDouble({ now: () => clock.time });
  const { token, settle, close } = double;
  return { ...clientOf(createAuthorizeNetGateway(double.settings), token), double, clock, settle, close };
}

export async function stripeRig() {
  const clock = newClock();
  const now = () => clock.time;
  const double = await startStripeDouble({ now });
  const { keys, endpoint, close } = double;
  const gateway = createStripeGateway({ ...keys, account: keys.accountId, endpoint, currency: 'USD', now });
  const token = (card = cards.visa) => double.token(card);
  return { ...clientOf(gateway, token), double, clock, settle: double.settleRefunds, close };
}
