import { chromium } from 'playwright-core';
import { findBrowser, quietFlags } from '../../scripts/find-browser.js';

export async function launchBrowser(flags: string[] = []) {
  return chromium.launch({ executablePath: await findBrowser(), args: [...quietFlags, ...flags] });
}
