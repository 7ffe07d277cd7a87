import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { openDesk } from '../support/desk-steps';
import { openServer } from '../support/site';

test('a search that finds nothing says so in a live region that was there before', async () => {
  const server = await openServer();
  const { id } = await server.newClient();
  const page = await openDesk(server, 'admin');
  const paths = [
    deskPaths.clients,
    deskPaths.search,
    deskPaths.mergeClient(id),
    deskPaths.giftCards,
    deskPaths.settings('services'),
    deskPaths.settings('mail'),
    deskPaths.settings('forms'),
  ];
  for (const path of paths) {
    await page.goto(server.url + path);
    if (path.endsWith('forms')) await page.getByRole('radio', { name: 'Built-in forms' }).check();
    const box = page.getByRole('searchbox').first();
    await box.fill('');
    await expect.poll(() => page.getByRole('status', { name: /^Loading/ }).count()).toBe(0);
    await page.locator('[role=status]').evaluateAll((regions) => {
      for (const each of regions) each.dataset.wasThere = '';
    });
    await box.fill('zzzz');
    await page
      .locator('[data-was-there]')
      .getByText(/^No.* (match|found|has th)/)
      .waitFor();
  }
});
