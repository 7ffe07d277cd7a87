import { isIP } from 'node:net';
import type { Hono } from 'hono';
import type { Database } from '../../platform/db/database';
import { createLog } from '../../platform/log';
import { hostnameOf } from './environment';
import type { Hosting } from './open-organization';
import { findRegistry } from './registry';
import { createResidents, type Residents } from './residents';

const ROUND_MILLISECONDS = 400;

const say = (status: number, text: string) =>
  new Response(text, {
    status,
    headers: { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' },
  });

/** Such a host names the machine and no clinic. A proxy that does not pass on the Host header sends one. */
const isBareAddress = (hostname: string) => !hostname.includes('.') || isIP(hostname) > 0;

/** Gives each request to the organization of its host. `database` is the first organization's. */
export async function openFrontDoor(database: Database, hosting: Hosting) {
  const { settings, runsJobs } = hosting;
  const log = createLog(settings.logLevel);
  const ownHostname = settings.publicUrl && hostnameOf(new URL(settings.publicUrl).host);
  let first: Hono | undefined;
  let residents: Residents | undefined;
  let isCutOff = false;
  let isClosed = false;

  /** Once for each outage. A lone organization's worker says so itself. */
  function complain(err: unknown) {
    if (residents && !isCutOff) log.error({ err }, 'The list of organizations is out of reach');
    isCutOff = true;
  }

  async function read() {
    if (isClosed) return;
    const registry = residents ? undefined : await findRegistry(settings, database);
    if (registry) residents = createResidents(registry, hosting, log);
    await residents?.refresh();
    isCutOff = false;
  }

  // One reading runs at a time, and all who ask meanwhile share the next, which sees what was there when they asked.
  let reading = read();
  let next: Promise<void> | undefined;
  await reading;
  function refresh(): Promise<void> {
    next ??= reading.then(() => {
      next = undefined;
      reading = read().catch(complain);
      return reading;
    });
    return next;
  }

  let round: Promise<void> | undefined;
  const timer = setInterval(() => {
    if (!runsJobs && !residents) return;
    round ??= refresh()
      .then(() => residents?.tend())
      .catch(complain)
      .finally(() => {
        round = undefined;
      });
  }, ROUND_MILLISECONDS);

  /** It looks again before it says no, so that a host works from the moment that it is added. */
  async function isResident(hostname: string): Promise<boolean> {
    if (!residents?.has(hostname)) await refresh();
    return residents?.has(hostname) ?? false;
  }

  const askFirst = (request: Request, bindings: unknown) =>
    first?.fetch(request, bindings) ?? say(503, 'Starting');

  async function fetch(request: Request, bindings: unknown): Promise<Response> {
    const url = new URL(request.url);
    if (url.pathname === '/tls-check') {
      const domain = hostnameOf(url.searchParams.get('domain') ?? '');
      return domain && (domain === ownHostname || (await isResident(domain)))
        ? say(200, 'ok')
        : say(404, 'Not found');
    }

    const hostname = url.hostname.replace(/\.$/, '');
    if (hostname === ownHostname) return askFirst(request, bindings);
    const isBare = isBareAddress(hostname);
    if (isBare ? residents?.has(hostname) : await isResident(hostname)) {
      const response = await residents?.answer(hostname, request, bindings);
      return response ?? say(503, 'This clinic cannot be reached just now. Please try again soon.');
    }
    if (!residents?.hasEverHadAny()) return askFirst(request, bindings);
    // A load balancer asks about the process, which serves the others whatever has become of the first.
    if (url.pathname === '/healthz')
      return isCutOff ? say(503, 'The database is not answering.') : say(200, 'ok');
    return isBare ? askFirst(request, bindings) : say(404, 'There is no clinic at this address.');
  }

  return {
    fetch,
    /** Until then, the first organization answers 503. */
    serveFirst(app: Hono) {
      first = app;
    },
    /** How many there are beside the first. */
    others: () => residents?.count() ?? 0,
    /** Call it when no more requests can come. */
    async close() {
      isClosed = true;
      clearInterval(timer);
      await Promise.all([round, next, reading]);
      await residents?.close();
    },
  };
}
