import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type Stripe from 'stripe';
import * as v from 'valibot';
import { DAY } from '../../src/domain/time';
import { type Event, openAccount } from './stripe-double-account';
import { Failure, invalid, type Params, params } from './stripe-double-types';
import { wholeText } from './whole-body';

const VERSION: Stripe.LatestApiVersion = '2026-12-16.endive';
const PAGE_SIZE = 3;

/** `a[b]=c`, as objects. */
function formOf(encoded: string): object {
  const form = {};
  for (const [name, value] of new URLSearchParams(encoded)) {
    const path = name.match(/[^[\]]+/g) ?? [];
    let owner: Record<string, unknown> = form;
    for (const key of path.slice(0, -1)) {
      owner[key] ??= {};
      owner = owner[key] as typeof owner;
    }
    owner[path.at(-1) ?? ''] = value;
  }
  return form;
}

/** Newest first, and in short pages, so that every reader has to follow them. */
function pageOf(
  all: { id: string; created?: number }[],
  query: { starting_after?: string; created?: { gte: number } },
) {
  const items = all.filter(({ created = 0 }) => created >= (query.created?.gte ?? 0)).reverse();
  const rest = items.slice(items.findIndex(({ id }) => id === query.starting_after) + 1);
  return { object: 'list', data: rest.slice(0, PAGE_SIZE), has_more: rest.length > PAGE_SIZE };
}

/** A linked object is sent as its id, unless the request asks to expand it. */
const replyOf = (body: unknown, expand: string[] = []) =>
  JSON.stringify(body, (key, value) =>
    ['latest_charge', 'payment_method'].includes(key) &&
    value?.id &&
    !expand.some((each) => each.endsWith(key))
      ? value.id
      : value,
  );

/** A strict stand-in for Stripe's API, on a loopback port, for the real SDK to talk to. */
export async function startStripeDouble({ now, name = 'fictional' }: { now: () => number; name?: string }) {
  const account = openAccount(now);
  const { found, customers, methods, intents } = account;
  const keys = {
    accountId: `acct_${name}`,
    publishableKey: `pk_test_${name}`,
    secretKey: `sk_test_${name}`,
    webhookSecret: `whsec_${name}`,
  };
  /** `loses` drops the replies to requests that match it, after they have been carried out. `ignores` drops them before. */
  const line: { loses?: RegExp; ignores?: RegExp; acceptedKey: string } = { acceptedKey: keys.secretKey };
  const requests: { call: string; form: string; headers: object }[] = [];
  const replays = new Map<string, { request: string; status: number; body: string; at: number }>();

  const route =
    <Name extends keyof typeof params>(name: Name, handle: (input: Params<Name>, id: string) => unknown) =>
    (form: object, id: string) => {
      const input = v.safeParse(params[name], form);
      if (!input.success) invalid('parameter_unknown', v.getDotPath(input.issues[0]) ?? '');
      return replyOf(handle(input.output, id), (input.output as Params<'read'>).expand);
    };

  const routes: Record<string, ReturnType<typeof route>> = {
    'GET account': route('none', () => ({ id: keys.accountId })),
    'POST customers': route('customer', account.addCustomer),
    'GET customers/:id': route('none', (_, id) => found(customers, id)),
    'GET customers/:id/payment_methods': route('wallet', (query, id) =>
      pageOf(
        methods.filter(({ customer }) => customer === found(customers, id).id),
        query,
      ),
    ),
    'GET payment_methods/:id': route('none', (_, id) => found(methods, id)),
    'POST payment_methods/:id': route('label', (changes, id) => Object.assign(found(methods, id), changes)),
    'POST payment_methods/:id/detach': route('none', (_, id) =>
      found(methods, id).customer
        ? Object.assign(found(methods, id), { customer: null })
        : invalid('payment_method_unexpected_state'),
    ),
    'POST setup_intents': route('setup', account.setUp),
    'GET setup_intents/:id': route('read', (_, id) => found(account.setups, id)),
    'POST payment_intents': route('payment', account.pay),
    'GET payment_intents': route('payments', (query) =>
      pageOf(
        intents.filter(({ customer }) => customer === (query.customer ?? customer)),
        query,
      ),
    ),
    'GET payment_intents/:id': route('read', (_, id) => found(intents, id)),
    'POST payment_intents/:id/capture': route('capture', (asked, id) =>
      account.capture(found(intents, id), asked.amount_to_capture),
    ),
    'POST payment_intents/:id/cancel': route('none', (_, id) => account.cancel(found(intents, id))),
    'POST refunds': route('refund', account.refund),
    'GET refunds': route('refunds', (query) => pageOf(account.refunds, query)),
    'GET refunds/:id': route('none', (_, id) => found(account.refunds, id)),
    'GET disputes/:id': route('none', (_, id) => found(account.disputes, id)),
    'GET events': route('events', (query) =>
      pageOf(
        account.events.filter(({ type }) => query.types.includes(type)),
        query,
      ),
    ),
  };

  function answer(call: string, id: string, form: string, key: string) {
    const request = `${call} ${id} ${form}`;
    const first = replays.get(key);
    if (first && now() - first.at < DAY) {
      if (first.request === request) return first;
      throw new Failure(400, { type: 'idempotency_error' });
    }
    const keep = (status: number, body: string) => {
      if (key) replays.set(key, { request, status, body, at: now() });
      return { status, body };
    };
    try {
      account.dropOldHolds();
      return keep(200, (routes[call] ?? invalid('url_invalid'))(formOf(form), id));
    } catch (error) {
      if (error instanceof Failure && error.status === 402)
        return keep(402, JSON.stringify({ error: error.error }));
      throw error;
    }
  }

  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const url = new URL(request.url ?? '', 'http://127.0.0.1');
    const [resource, id = '', act] = url.pathname.split('/').slice(2);
    const call = `${method} ${[resource, id && ':id', act].filter(Boolean).join('/')}`;
    const form = method === 'GET' ? url.search.slice(1) : await wholeText(request);
    requests.push({ call, form: decodeURIComponent(form), headers });
    const send = ({ status, body }: { status: number; body: string }) =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(body);
    // The SDK would wait half a second before it tried a dropped line again.
    const garble = () =>
      response.writeHead(500, { 'Stripe-Should-Retry': 'false' }).end('{"error":{"type":"api_error"}}');

    try {
      if (line.ignores?.test(call)) return garble();
      if (headers.authorization !== `Bearer ${line.acceptedKey}`)
        throw new Failure(401, { type: 'invalid_request_error' });
      if (headers['stripe-version'] !== VERSION) invalid('parameter_invalid_empty', 'Stripe-Version');
      const reply = answer(call, id, form, String(headers['idempotency-key'] ?? ''));
      return line.loses?.test(call) ? garble() : send(reply);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return send({ status: error.status, body: JSON.stringify({ error: error.error }) });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    ...account,
    keys,
    line,
    requests,
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Each payment's status and sum, oldest first. */
    ledger: () =>
      intents.map(({ status, amount, amount_received }) => `${status} ${amount_received || amount}`),
    /** Posts an event as Stripe would, and gives the HTTP status. */
    async deliver(url: string, event: Event, { secret = keys.webhookSecret, at = now() } = {}) {
      const [body, time] = [JSON.stringify({ ...event, object: 'event' }), Math.floor(at / 1000)];
      const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
      return (
        await fetch(url, {
          method: 'POST',
          body,
          headers: { 'Stripe-Signature': `t=${time},v1=${signature}` },
        })
      ).status;
    },
    close: () => void server.close().closeAllConnections(),
  };
}
