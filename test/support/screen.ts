import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'vitest';

/** A journey that is the same at either width runs on a phone, and on both only for taking screenshots. */
export const widths = process.env.SCREENSHOTS ? [375, 1200] : [375];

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

/** Checks that a screen fits its width and passes axe. With SCREENSHOTS set to a folder, it saves one there. */
export async function inspect(page, name: string) {
  await expect.poll(() => page.locator('[aria-busy=true], [role=progressbar]').count()).toBe(0);
  const { width } = page.viewportSize();
  if (process.env.SCREENSHOTS) await photograph(page, join(process.env.SCREENSHOTS, `${name}-${width}.png`));
  expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);

  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    name,
  ).toEqual([]);
}
