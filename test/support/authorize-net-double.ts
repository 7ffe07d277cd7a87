import { once } from 'node:events';
import { createServer } from 'node:http';
import { doubleAccept } from './authorize-net-double-accept';
import { doubleProfiles } from './authorize-net-double-profiles';
import { doubleReports } from './authorize-net-double-reports';
import { failure, schemaFault } from './authorize-net-double-schema';
import { doubleTransactions } from './authorize-net-double-transactions';
import { cards } from './cards';
import { wholeText } from './whole-body';

const keys = { apiLoginId: 'double-login', transactionKey: 'double-key', clientKey: 'double-client-key' };

/**
 * - `dropRequest`: the line drops, and nothing is done.
 * - `dropReply`, `stall`, `garble`, `badGateway`: the work is done, but no usable reply comes.
 * - An error code such as `E00104`: the request is turned away with it.
 */
type Mishap = 'dropRequest' | 'dropReply' | 'stall' | 'garble' | 'badGateway' | `E${string}`;

/** Authorize.Net on a loopback port, keeping the time of `now`. It knows the cards of `cards.ts`. */
export async function startAuthorizeNetDouble({ now }: { now: () => number }) {
  /** Tests set these. The first two are points that the vendor leaves open. */
  const quirks = {
    duplicateNamesFirst: false,
    declineAsOk: false,
    holdForReview: false,
    testMode: false,
    /** The reason with which every authorization and charge fails, under response code 3. */
    reasonCode: '',
    /** How one that failed with reason 19 or 20 is listed. */
    statusAfterTimeOut: 'generalError',
    /** An `E_WC_` code that Accept.js answers with. */
    acceptError: '',
    scriptIsDown: false,
    coreArrives: Promise.resolve(),
  };
  let lastId = 40_000_000_000;
  const nextId = () => String(++lastId);
  const { customers, issueToken, ...profiles } = doubleProfiles({ now, nextId });
  const { ledger, batches, settle, review, ...payments } = doubleTransactions({
    now,
    nextId,
    customers,
    quirks,
  });
  const methods = {
    ...profiles.methods,
    ...payments.methods,
    ...doubleReports({ ledger, batches, customers }),
  };
  const serveAccept = doubleAccept({ keys, issueToken, quirks });
  const requests = [];
  const mishaps = [];

  function answer(body) {
    const fault = schemaFault(body);
    if (fault) return failure('E00003', fault);
    const [[method, fields]] = Object.entries(body);
    const { name, transactionKey } = fields.merchantAuthentication;
    if (name !== keys.apiLoginId || transactionKey !== keys.transactionKey) return failure('E00007');
    return methods[method](fields);
  }

  function serveApi(raw, response) {
    const body = JSON.parse(raw);
    requests.push(body);
    const due = mishaps.findIndex(({ on }) => raw.includes(`"${on}"`));
    const mishap = due < 0 ? '' : mishaps.splice(due, 1)[0].mishap;
    if (mishap === 'dropRequest') return response.destroy();

    const reply = `\uFEFF${JSON.stringify(mishap.startsWith('E') ? failure(mishap) : answer(body))}`;
    if (mishap === 'stall') return;
    if (mishap === 'dropReply') return response.destroy();
    if (mishap === 'badGateway') return response.writeHead(502).end('<h1>Bad Gateway</h1>');
    response.writeHead(200, { 'Content-Type': 'application/json; charset=utf-8' });
    response.end(mishap === 'garble' ? reply.slice(0, 40) : reply);
  }

  const server = createServer(async (request, response) => {
    const body = await wholeText(request);
    if (request.url.startsWith('/v1/')) return serveAccept(request.url, body, origin, response);
    if (request.method !== 'POST' || request.headers['content-type'] !== 'application/json') {
      return response.writeHead(415).end();
    }
    serveApi(body, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    /** For `createAuthorizeNetGateway`. */
    settings: {
      ...keys,
      environment: 'sandbox' as const,
      endpoint: `${origin}/xml/v1/request.api`,
      scriptUrl: `${origin}/v1/Accept.js`,
      now,
    },
    quirks,
    /** Every API request so far. */
    requests,
    /** Every transaction, oldest first, with its `type`, `status`, `amount` in cents and `invoice`. */
    ledger,
    customers,
    /** Closes the day's batch. */
    settle,
    /** Ends the fraud review of a held transaction. */
    review,
    /** What the card frame hands back for a card. */
    token(card = cards.visa) {
      const { brand, number, zip, street } = card;
      return new URLSearchParams({
        dataValue: issueToken(card),
        brand,
        lastFour: number.slice(-4),
        zip,
        street,
      }).toString();
    },
    /** Befalls the next request of one method, or of one transaction type such as `voidTransaction`. */
    failNext(mishap: Mishap, on = 'createTransactionRequest') {
      mishaps.push({ mishap, on });
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
