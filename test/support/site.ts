import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { sharedBrowser } from './browser';
import { startServer } from './server';
import { sandboxLedger } from './server-clinic';

const eventNames = [
  'ready',
  'step',
  'booked',
  'cancelled',
  'state-selected',
  'selected',
  'rsvp-answered',
  'error',
];

/** The real server, closed when the test ends. */
export async function openServer(options = {}) {
  const server = await startServer(options);
  onTestFinished(server.close);
  return server;
}

/** What the sandbox gateway has on its books, but for the demo member's own membership fee. */
export const cardPayments = async (server) => (await sandboxLedger(server)).slice(1);

/**
 * A tab whose clock agrees with the server's. Its pages keep the elements' events in `heard`, and any
 * error that they leave uncaught fails the test.
 */
export async function openTab(server, { width = 1200, flags = [], ...options } = {}) {
  const context = await (await sharedBrowser(flags)).newContext({
    viewport: { width, height: width < 768 ? 740 : 900 },
    timezoneId: 'America/Los_Angeles',
    locale: 'en-US',
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 30_000));
  await context.clock.setSystemTime(server.clock.now());
  await context.addInitScript((names) => {
    window.heard = [];
    for (const name of names) {
      addEventListener(`wellness-${name}`, ({ detail }) => window.heard.push({ name, ...detail }));
    }
  }, eventNames);

  const uncaught = [];
  context.on('weberror', (error) => uncaught.push(error.error().stack || error.error().message));
  onTestFinished(async () => {
    await context.close();
    expect(uncaught).toEqual([]);
  });
  return context.newPage();
}

export const scriptOf = (server) => `<script src="${server.url}/embed/wellness.js" async></script>`;

/** Serves a clinic's page by name while the server goes by address, which makes them different sites. */
export async function serveSite(body: string, headers = {}) {
  const site = createServer((request, response) => {
    if (request.url === '/favicon.ico') return response.writeHead(204).end();
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...headers }).end(`<!doctype html>
      <html lang="en"><meta name="viewport" content="width=device-width"><title>A clinic</title>
      <main>${body}</main></html>`);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void site.close().closeAllConnections());
  return `http://localhost:${site.address().port}/`;
}

/** Opens a page on another site, which holds the script and `markup`. */
export async function openSite(
  server,
  markup = '<wellness-booking code="demo"></wellness-booking>',
  options = {},
) {
  const { headers, before, script = scriptOf(server), ...tab } = options;
  const page = await openTab(server, tab);
  await before?.(page);
  await page.goto(await serveSite(script + markup, headers));
  return page;
}

/** The events of one name that the page has heard. */
export const heard = (page, name: string) =>
  page.evaluate((wanted) => window.heard.filter((event) => event.name === wanted), name);
