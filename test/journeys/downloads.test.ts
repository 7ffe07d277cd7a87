import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/server/package-root';
import { chooseVisit } from '../support/booking-steps';
import { heading } from '../support/screen';
import { openServer, openTab, scriptOf, serveSite } from '../support/site';

/** Opens an element. `early` holds the scripts that were asked for before it was ready, and `all` every one. */
async function watchScripts(markup: string) {
  const server = await openServer();
  const page = await openTab(server);
  const all = [];
  page.on('request', (request) => all.push(...(/\/embed\/(.+\.js)/.exec(request.url())?.slice(1) ?? [])));
  // A request marks the moment, because requests are reported in the order in which they were made.
  await page.addInitScript(() => addEventListener('wellness-ready', () => fetch('/ready')));
  const early = new Promise((resolve) => {
    page.on('request', (request) => request.url().endsWith('/ready') && resolve([...all]));
  });
  await page.goto(await serveSite(scriptOf(server) + markup));
  return { page, all, early: await early };
}

const contentOf = (name) => readFileSync(packagePath('dist', 'embed', name));
const kilobytes = (names) => names.reduce((sum, name) => sum + gzipSync(contentOf(name)).length / 1000, 0);

test('booking is ready within 126 kB, and fetches its later screens while the client reads', async () => {
  const { page, early, all } = await watchScripts(
    '<wellness-booking code="demo" routing="hash"></wellness-booking>',
  );
  expect(kilobytes(early)).toBeGreaterThan(60);
  expect(kilobytes(early)).toBeLessThanOrEqual(126);
  expect(early.join()).not.toMatch(/-steps-|sign-in|checkout/);

  await page.waitForLoadState('networkidle');
  await expect.poll(() => all.join()).toMatch(/checkout-step.*checkout-[A-Z\d]+\.js/);
  await page.route('**/embed/**', (route) => route.abort());
  await chooseVisit(page);
  await heading(page, 'Log in or sign up').waitFor();
});

test('the state picker is ready within 115 kB, and never loads booking code', async () => {
  const { page, early, all } = await watchScripts(
    '<wellness-state-picker code="demo-group"></wellness-state-picker>',
  );
  await page.getByRole('radio', { name: /Texas/ }).check();
  expect(kilobytes(early)).toBeLessThanOrEqual(115);
  expect(all).toEqual(early);
  const code = all
    .filter((name) => name !== 'wellness.js')
    .map(contentOf)
    .join();
  expect(code).toContain('Choose your state');
  expect(code).not.toMatch(/services\.title|SavePreBooking/);
});
