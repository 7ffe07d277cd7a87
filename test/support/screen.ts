import { join } from 'node:path';
import axe from 'axe-core';
import { expect } from 'vitest';
import { atWidth, framesWithScreens, inLanguage, inScheme, settle } from './looks';

const { EVERY_LOOK, SCREENSHOTS, SCREENSHOT_LANG } = process.env;

/** A journey that is the same at either width runs on a phone, and on both only for taking screenshots. */
export const widths = SCREENSHOTS ? [375, 1200] : [375];

export const heading = (page, name: string | RegExp) => page.getByRole('heading', { name, exact: true });
export const button = (page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const press = (page, name: string | RegExp) => button(page, name).click();

/** Waits until these words can be seen. */
export const see = (page, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

/** Follows a link of the header, which on a phone is in the menu. */
export async function follow(page, name: string) {
  await page.locator('[part=header]').waitFor();
  if (await button(page, 'Menu').isVisible()) await press(page, 'Menu');
  await press(page.getByRole('navigation'), name);
}

/** The window grows to the page, since a full-page capture leaves sticky bars midway and frames blank. */
async function photograph(page, path: string) {
  const window = page.viewportSize();
  if ((await page.getByRole('dialog').count()) === 0) {
    await page.setViewportSize({
      ...window,
      height: await page.evaluate(() => document.body.scrollHeight + 16),
    });
  }
  await page.screenshot({ path });
  await page.setViewportSize(window);
}

async function photographBothWidths(page, name: string) {
  const atDesk = new URL(page.url()).pathname.startsWith('/desk') && !name.startsWith('desk');
  for (const width of [375, 1200]) {
    const file = [atDesk && 'desk', name, width, SCREENSHOT_LANG].filter(Boolean).join('-');
    await atWidth(page, width, () => photograph(page, join(SCREENSHOTS, `${file}.png`)));
  }
}

/** The boxes that are wider inside than out. An element clips what sticks out, so the page would not tell. */
export async function tooWide(page) {
  const found = [];
  for (const frame of new Set([page.mainFrame(), ...(await framesWithScreens(page))])) {
    const boxes = frame.locator('html, [part=base], dialog[open]');
    found.push(
      ...(await boxes.evaluateAll((all) =>
        all
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => {
            const edge = box.getBoundingClientRect().right;
            const culprit = [...box.querySelectorAll('*')].find(
              (each) => each.getBoundingClientRect().right > edge,
            );
            return `${box.scrollWidth - box.clientWidth}px too wide: ${(culprit ?? box).textContent.slice(0, 80)}`;
          }),
      )),
    );
  }
  return found;
}

const everyRule = { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] };

/** Loading axe takes as long as running it, so a page keeps its copy. */
async function violations(page) {
  const found = [];
  for (const frame of new Set([page.mainFrame(), ...(await framesWithScreens(page))])) {
    if (await frame.evaluate(() => !window.axe)) await frame.evaluate(axe.source);
    found.push(
      ...(await frame.evaluate(async (runOnly) => {
        const options = { runOnly, iframes: false, resultTypes: ['violations'], selectors: false };
        // What a sticky bar covers depends on the scroll, and axe would call it too small to press.
        const within = (root) =>
          [...root.querySelectorAll('*')].flatMap((each) =>
            each.shadowRoot ? within(each.shadowRoot) : each,
          );
        const unstuck = within(document)
          .filter((each) => getComputedStyle(each).position === 'sticky')
          .map((bar) => bar.animate({ position: 'relative', inset: 'auto' }, { fill: 'forwards' }));
        const { violations } = await window.axe.run(options);
        for (const change of unstuck) change.cancel();
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message ?? ''}`),
        );
      }, everyRule)),
    );
  }
  return found;
}

async function check(page, label: string) {
  expect.soft([...(await tooWide(page)), ...(await violations(page))], label).toEqual([]);
}

/**
 * Checks that a screen fits its width and passes axe. EVERY_LOOK checks it at 320 and 1200 px: light at
 * the one nearer the page's own width, and dark at the other. With SCREENSHOTS set to a folder it saves
 * pictures there, in SCREENSHOT_LANG if that is set.
 */
export async function inspect(page, name: string) {
  await settle(page);
  if (SCREENSHOTS) {
    const save = () => photographBothWidths(page, name);
    await (SCREENSHOT_LANG ? inLanguage(page, SCREENSHOT_LANG, save) : save());
  }
  if (!EVERY_LOOK) return check(page, name);

  const [own, other] = page.viewportSize().width < 800 ? [320, 1200] : [1200, 320];
  for (const [width, scheme] of [
    [own, 'light'],
    [other, 'dark'],
  ]) {
    await atWidth(page, width, () =>
      inScheme(page, scheme, () => check(page, `${name}, ${scheme} at ${width}`)),
    );
  }
}

/** The server acts on the next such request, and the browser never hears of it. */
export async function pressAndLoseReply(page, call, label: string | RegExp) {
  await page.route(`**/${call.name}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, label);
}
