import { expect, test } from 'vitest';
import { openServer, scriptOf, serveSite } from '../support/site';
import { journeys } from './browser-journeys';
import { openBrowser, openPhone, requestsOf } from './browser-rig';
import { median, report } from './figures';

const ROUNDS = 3;

/** How long the client looks at a screen, or at their choice, before going on. Few people are as quick. */
const READING = 700;

/**
 * Runs in the page, since Playwright's own waiting is heavy enough to slow the interaction that it waits for.
 * `atOnce` means within the press's own task, so that whatever was on its way meanwhile held nothing up.
 */
function whenUsable({ name, shows }) {
  const { shadowRoot } = document.querySelector('wellness-booking');
  let atOnce = true;
  addEventListener('click', () => setTimeout(() => (atOnce = false)), { capture: true, once: true });
  window.seen.next = new Promise((resolve, reject) => {
    const look = () =>
      shadowRoot.querySelector(shows) ? resolve({ until: performance.now(), atOnce }) : setTimeout(look, 10);
    addEventListener('wellness-step', ({ detail }) => detail.step === name && look());
    setTimeout(() => reject(new Error(`No ${name} step came: ${shadowRoot.textContent}`)), 30_000);
  });
}

/** The longest run of calls in which each started only after the one before had ended. */
function longestChain(calls) {
  const chains = calls.map((call) => [call, ...longestChain(calls.filter(({ start }) => start >= call.end))]);
  return chains.toSorted((one, other) => other.length - one.length)[0] ?? [];
}

async function walk(browser, journey) {
  // A server for each round, because a client cannot book the same time twice.
  const server = await openServer({ now: 'real' });
  const site = await serveSite(`${scriptOf(server)}<wellness-booking code="demo"></wellness-booking>`);
  const page = await openPhone(browser);
  await page.goto(site);
  await page.evaluate(() => window.seen.usable);

  const spans = [];
  for (const [name, selector, outcome] of journey) {
    const target = page.locator(selector).first();
    await page.waitForTimeout(READING);
    const { x, y, from } = await target.evaluate((node) => {
      node.scrollIntoView({ block: 'center' });
      const box = node.getBoundingClientRect();
      return { x: box.left + 12, y: box.top + 12, from: performance.now() };
    });
    if (outcome?.shows) await page.evaluate(whenUsable, outcome);
    await page.mouse.click(x, y);
    if (typeof outcome === 'string') await page.keyboard.type(outcome);
    const { until, atOnce } = await page.evaluate(
      (waits) => (waits ? window.seen.next : { until: performance.now() }),
      !!outcome?.shows,
    );
    spans.push({ name, step: outcome?.name, from, until, atOnce });
  }
  await page.waitForTimeout(READING);

  const [requests, interactions] = [
    await requestsOf(page),
    await page.evaluate(() => window.seen.interactions),
  ];
  await page.context().close();
  return spans.map(({ name, step, from, until, atOnce }) => {
    const awaited = step && !atOnce ? requests.filter(({ end }) => end > from && end <= until) : [];
    const own = interactions.filter(({ startTime }) => startTime >= from && startTime < until);
    const calls = awaited.filter(({ url, start }) => url.includes('/api/') && start >= from);
    return {
      name,
      slowest: Math.max(0, ...own.map(({ duration }) => duration)),
      // Signing in and booking are what the press does, and not what the next step then waits for.
      chain: longestChain(calls)
        .map(({ url }) => url.split('/')[5])
        .filter((call) => !/^(SignIn|CreateBooking)$/.test(call)),
      chunks: awaited.filter(({ url }) => url.endsWith('.js')),
    };
  });
}

test.each(Object.entries(journeys))('%s, on a slow phone', async (_title, journey) => {
  const browser = await openBrowser();
  // The server compresses each file once, on its first request.
  await walk(browser, journey.slice(0, 3));
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await walk(browser, journey));

  const interactions = journey
    .map(([name], place) => ({ name, time: median(rounds.map((round) => round[place].slowest)) }))
    .toSorted((one, other) => other.time - one.time);
  report(`Slowest of ${journey.length} interactions`, interactions[0].time, ' ms', {
    atMost: 200,
    detail: interactions
      .slice(0, 4)
      .map(({ name, time }) => `${name} ${time}`)
      .join(', '),
  });

  const all = rounds.flat();
  const late = all.filter(({ chunks }) => chunks.length > 0).map(({ name }) => name);
  report('Steps during which a chunk arrived', late.length, '', {
    atMost: 0,
    detail: [...new Set(late)].join(', '),
  });
  const [{ name, chain }] = all.toSorted((one, other) => other.chain.length - one.chain.length);
  expect(chain.length).toBeGreaterThan(0);
  report('Longest chain of reads before a step is usable', chain.length, '', {
    atMost: 1,
    detail: `${name}: ${chain.join(', then ')}`,
  });
});
