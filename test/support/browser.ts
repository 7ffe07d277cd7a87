import { chromium } from 'playwright-core';
import { findBrowser, quietFlags } from '../../scripts/find-browser.js';

export async function launchBrowser(flags: string[] = []) {
  return chromium.launch({ executablePath: await findBrowser(), args: [...quietFlags, ...flags] });
}

const shared = new Map<string, ReturnType<typeof launchBrowser>>();

/** One for each set of flags, until the test file ends. */
export function sharedBrowser(flags: string[]) {
  if (!shared.has(flags.join())) shared.set(flags.join(), launchBrowser(flags));
  return shared.get(flags.join());
}

export async function closeSharedBrowsers() {
  for (const browser of shared.values()) await (await browser).close();
  shared.clear();
}
