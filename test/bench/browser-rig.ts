// A slow phone, and what is measured on it.
import { onTestFinished } from 'vitest';
import { launchBrowser } from '../support/browser';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;

export async function openBrowser() {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return browser;
}

/** Runs before the page's own scripts, and keeps its findings in `window.seen`. */
function observe(pressesFirstChoice: boolean) {
  const seen = { shift: 0, interactions: [] };
  const watch = (options, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe(options);
  performance.setResourceTimingBufferSize(1000);
  watch({ type: 'layout-shift' }, ({ value, hadRecentInput }) => {
    if (!hadRecentInput) seen.shift += value;
  });
  watch({ type: 'event', durationThreshold: 16 }, ({ interactionId, startTime, duration }) => {
    if (interactionId) seen.interactions.push({ startTime, duration });
  });

  // A task that is queued in an animation frame runs once that frame has been painted.
  const whenPainted = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  seen.usable = new Promise((resolve) => addEventListener('wellness-ready', () => resolve(whenPainted())));
  const shown = (selector: string) =>
    [...(document.querySelector('wellness-booking')?.shadowRoot?.querySelectorAll(selector) ?? [])].find(
      (node) => node.offsetHeight > 0,
    );
  /** Resolves once a frame that shows it has been painted. */
  const painted = (selector: string) =>
    new Promise((resolve) => {
      const look = () =>
        shown(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  if (pressesFirstChoice) {
    seen.pressable = painted('[part~=choice]');
    seen.answered = seen.pressable.then(() => {
      shown('[part~=choice]').click();
      return painted('[aria-valuenow="20"]');
    });
  }
  window.seen = seen;
}

/** A tab with an empty cache, on a slow network and a slow processor. */
export async function openPhone(browser, { pressesFirstChoice = false } = {}) {
  const context = await browser.newContext({ viewport: { width: 375, height: 740 }, locale: 'en-US' });
  context.setDefaultTimeout(60_000);
  await context.addInitScript(observe, pressesFirstChoice);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

/** The page's requests that have ended, with their times on the page's clock. */
export const requestsOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name, startTime, responseEnd }) => ({ url: name, start: startTime, end: responseEnd })),
  );
