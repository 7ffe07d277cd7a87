import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { getPaymentOptions } from '../../src/contract/cards';
import { priceOrder } from '../../src/contract/checkout';
import { getForm, startForm } from '../../src/contract/forms';
import { checkVisitForms } from '../../src/contract/required-forms';
import { packagePath } from '../../src/server/platform/package-root';
import { chooseClinic, chooseService, chooseTime, chooseVisit, logIn } from '../support/booking-steps';
import { heading, press } from '../support/screen';
import { openServer, openSite, openTab, scriptOf, serveSite } from '../support/site';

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

test('booking is ready within 140 kB, and fetches its later screens while the client reads', async () => {
  const { page, early, all } = await watchScripts(
    '<wellness-booking code="demo" routing="hash"></wellness-booking>',
  );
  expect(kilobytes(early)).toBeGreaterThan(60);
  expect(kilobytes(early)).toBeLessThanOrEqual(140);
  expect(early.join()).not.toMatch(/-steps-|sign-in|checkout/);

  await page.waitForLoadState('networkidle');
  await expect.poll(() => all.join()).toMatch(/checkout-steps.*checkout-[A-Z\d]+\.js/);
  // Left to esbuild, these would be over sixty.
  expect(all.filter((name) => name.startsWith('chunk-')).length).toBeLessThan(30);
  await page.route('**/embed/**', (route) => route.abort());
  await chooseVisit(page);
  await heading(page, 'Log in or sign up').waitFor();
});

test('the state picker is ready within 128 kB, and never loads booking code', async () => {
  const { page, early, all } = await watchScripts(
    '<wellness-state-picker code="demo-group"></wellness-state-picker>',
  );
  await page.getByRole('radio', { name: /Texas/ }).check();
  expect(kilobytes(early)).toBeLessThanOrEqual(128);
  expect(all).toEqual(early);
  const code = all
    .filter((name) => name !== 'wellness.js')
    .map(contentOf)
    .join();
  expect(code).toContain('Choose your state');
  expect(code).not.toMatch(/services\.title|SavePreBooking/);
});

test('all of a first screen is asked for at once, and what is large is marked for early compiling', async () => {
  const server = await openServer();
  const page = await openTab(server);
  const asked = [];
  // Nothing but the loader is answered, so only the loader can have asked.
  await page.route(/\/embed\/.+-.+\.js/, (route) => asked.push(route.request().url().split('/').at(-1)));
  await page.goto(await serveSite(`${scriptOf(server)}<wellness-booking code="demo"></wellness-booking>`));
  const { early } = await watchScripts('<wellness-booking code="demo"></wellness-booking>');
  await expect.poll(() => ['wellness.js', ...asked].toSorted()).toEqual(early.toSorted());

  const large = early
    .filter((name) => name !== 'wellness.js')
    .map((name) => String(contentOf(name)))
    .filter((code) => code.length > 10_000);
  expect([...new Set(large.map((code) => code.split('\n')[0]))]).toEqual(['//# allFunctionsCalledOnLoad']);
});

test('the consent step reads its form, and the checkout its price, without waiting for the check of forms', async () => {
  const page = await openSite(await openServer());
  await chooseClinic(page);
  await chooseService(page, /^NAD/);
  await chooseTime(page);
  const calls = [];
  page.on('request', (request) => calls.push(/\/api\/v1\/(\w+)/.exec(request.url())?.[1]));
  await page.route(`**/${checkVisitForms.name}`, () => {});
  await logIn(page);
  await heading(page, 'Who is this visit for?').waitFor();
  await press(page, 'Next');
  const wanted = [checkVisitForms, getForm, startForm, priceOrder, getPaymentOptions].map(({ name }) => name);
  await expect.poll(() => calls).toEqual(expect.arrayContaining(wanted));
  expect(await page.locator('[name=name]').count()).toBe(0);
});
