import { expect, test } from 'vitest';
import { openReleased, readReleased } from '../support/released';
import { button, see } from '../support/screen';
import { openSite } from '../support/site';

test('a browser that 0.1.0 left at checkout resumes there, signed in and with its promo', async () => {
  const { server } = await openReleased();
  const page = await openSite(server, undefined, {
    before: (tab) =>
      tab.addInitScript(
        (areas) => {
          for (const [area, entries] of Object.entries(areas)) Object.assign(window[area], entries);
        },
        readReleased('browser.json', server.url),
      ),
  });
  await button(page, /^Book for/).waitFor();
  expect(await button(page, /^Book for/).innerText()).toContain('$159.20');
  await see(page, /10:00\sAM/);
});
