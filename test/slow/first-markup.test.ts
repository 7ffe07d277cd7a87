import { expect, test } from 'vitest';
import { snippetOf } from '../../src/blocks/snippet/snippets';
import { booking, consoleErrors, hasFocus } from '../support/embedding';
import { button, heading, press } from '../support/screen';
import { openServer, openSite, openTab } from '../support/site';

/** Keeps every chunk back, so that only the loader runs, until `release` is called. */
function heldChunks(held = /\/embed\/(?!wellness\.js)/) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const hold = (page) =>
    page.route(held, async (route) => {
      await released;
      await route.continue();
    });
  return { hold, release };
}

const tookOver = (page) => page.locator('.early').waitFor({ state: 'detached' });

const boxesOf = (page) =>
  page
    .locator('h2, button, img')
    .filter({ visible: true })
    .evaluateAll((all) => all.map((node) => JSON.stringify(node.getBoundingClientRect())));

test('under a strict CSP, the first screen shows before React, which takes over with no shift', async () => {
  const server = await openServer();
  const { hold, release } = heldChunks();
  const policy = `default-src 'none'; script-src ${server.url}; connect-src ${server.url}; img-src ${server.url}`;
  let errors: string[];
  const page = await openSite(server, booking('lang="es" theme="dark" routing="hash"'), {
    headers: { 'Content-Security-Policy': policy },
    before(tab) {
      errors = consoleErrors(tab);
      return hold(tab);
    },
  });

  const choice = page.locator('[part~=choice]').filter({ visible: true }).last();
  await choice.focus();
  await page.locator('[part=banner] img').evaluate((logo) => logo.decode());
  const [boxes, picture] = [await boxesOf(page), await page.screenshot()];
  release();
  await tookOver(page);
  expect(await boxesOf(page)).toEqual(boxes);
  await expect.poll(async () => (await page.screenshot()).equals(picture)).toBe(true);
  expect(await hasFocus(choice)).toBe(true);
  expect(errors).toEqual([]);
});

test("the snippet's script brings the first screen with it, in the page's language", async () => {
  const server = await openServer();
  const { hold, release } = heldChunks(/\/api\/|\/embed\/(?!wellness\.js)/);
  const attributes = { code: 'demo', api: server.url, lang: 'fr', theme: 'dark', 'no-header': true };
  const snippet = snippetOf('html', { element: 'booking', attributes, properties: {} });
  const page = await openSite(server, snippet, { script: '', before: hold });

  await page.locator('.early [lang=fr] [part~=choice]').first().click();
  release();
  await page.locator('[aria-label=Progression][aria-valuenow="20"]').waitFor();
});

test('on a standalone page, an early press shows at once and is then applied', async () => {
  const server = await openServer();
  const { hold, release } = heldChunks();
  const page = await openTab(server, { width: 375 });
  await hold(page);
  await page.goto(`${server.url}/widget-business/demo`, { waitUntil: 'commit' });

  await press(page, /Book a Mobile Service/);
  await press(page, /Book a Facility Service/);
  expect(await page.locator('[aria-busy=true]').allTextContents()).toEqual([
    expect.stringContaining('Facility'),
  ]);
  release();
  await expect.poll(() => hasFocus(heading(page, 'Choose a location'))).toBe(true);
});

test('services that are ticked early stay ticked, and a press that spans the swap counts', async () => {
  const server = await openServer();
  const { hold, release } = heldChunks();
  const page = await openSite(server, booking('facility-id="downtown"'), { before: hold });

  await page.getByRole('checkbox', { name: /Myers’ Cocktail/ }).check();
  await button(page, 'Next').hover();
  await page.mouse.down();
  release();
  await page.waitForFunction(() => window.heard.length > 0);
  await page.mouse.up();
  await heading(page, 'Choose a time').waitFor();
  expect(await page.locator('[part=summary]').textContent()).toContain('Myers’ Cocktail');
});

test('a saved draft resumes without the first screen showing, and a back end may send no markup', async () => {
  const server = await openServer();
  const page = await openSite(server, undefined, {
    before: (tab) =>
      tab.route(/\?markup=/, (route) => route.continue({ url: route.request().url().split('?')[0] })),
  });
  await press(page, /Book a Facility Service/);
  await heading(page, 'Choose a location').waitFor();

  const opening = page.waitForRequest(/VerifyWidgetCode/);
  await page.reload();
  expect((await opening).url()).not.toContain('markup');
  await heading(page, 'Choose a location').waitFor();
});
