import { chromium } from 'playwright-core';
import { findBrowser, quietFlags } from '../../scripts/find-browser.js';

export async function launchBrowser(flags: string[] = []) {
  return chromium.launch({ executablePath: await findBrowser(), args: [...quietFlags, ...flags] });
}

const shared = new Map<string, ReturnType<typeof launchBrowser>>();

/** Repainting part of a tile shades a rounded corner differently, and tests compare pictures byte for byte. */
const SAME_PIXELS = '--disable-partial-raster';

/** One for each set of flags, until the test file ends. */
export function sharedBrowser(flags: string[]) {
  if (!shared.has(flags.join())) shared.set(flags.join(), launchBrowser([SAME_PIXELS, ...flags]));
  return shared.get(flags.join());
}

export async function closeSharedBrowsers() {
  for (const browser of shared.values()) await (await browser).close();
  shared.clear();
}
