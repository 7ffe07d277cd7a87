import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { go, openDesk } from '../support/desk-steps';
import { button, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { inAustin } from '../support/server-virtual';
import { openServer, openTab } from '../support/site';

const firstTime = (page) => page.locator('[part~=time]').first();

test('an admin previews a change, saves it, reads it in the history and undoes it', async () => {
  const server = await openServer();
  const page = await openDesk(server, 'admin', { path: deskPaths.settings('services') });
  await page
    .getByRole('button', { name: /^Myers/, expanded: false })
    .first()
    .click();
  await page.getByLabel(/^Price \(/).fill('many');
  await press(page, 'Preview');
  await button(page, /Price \(USD\): Enter an amount/).waitFor();
  await page.getByLabel(/^Price \(/).fill('321');
  await press(page, 'Preview');
  const frame = page.frameLocator('iframe');
  await frame
    .getByRole('button', { name: /clinic/i })
    .first()
    .click();
  await frame.getByRole('button', { name: /Downtown/ }).click();
  await see(frame, '$321');
  await inspect(page, 'settings-preview');
  await page.getByRole('radio', { name: 'Phone' }).check();
  await frame.getByRole('checkbox', { name: /^Myers/ }).check();
  await press(frame, 'Next');
  await firstTime(frame).click();
  await frame.getByLabel('Email').fill('pat@example.com');
  await frame.getByLabel('Email').press('Enter');
  await see(frame, /This is a preview/);
  await press(page, 'Keep editing');

  await page.getByLabel('Hide from online booking').check();
  await press(page, 'Save');
  await see(page, 'Saved, and in force now');
  await page
    .getByRole('button', { name: /^Myers/, expanded: false })
    .first()
    .click();
  await see(page, /widget-business\/demo\?serviceids=/);
  await inspect(page, 'settings-hidden');

  await go(page, 'History');
  await button(page, 'Open: Revision 2').waitFor();
  await inspect(page, 'settings-history');
  await press(page, 'Open: Revision 2');
  await see(page, /^Services › Myers.* › Price$/);
  await inspect(page, 'settings-revision');
  await press(page, 'Back');
  await press(page, 'Open: Revision 1');
  await button(page, /^Show more/).waitFor();
  await inspect(page, 'settings-first-revision');
  await press(page, 'Restore');
  await see(page, /This makes 2 changes/);
  await press(page.getByRole('dialog'), 'Restore');
  await button(page, 'Open: Revision 3').waitFor();
  expect((await server.context.catalogs.business('demo')).services.some(({ hidden }) => hidden)).toBe(false);
}, 120_000);

test('a hidden service is booked by its link, through a reload, and by Book again', async () => {
  const file = demoFile();
  for (const each of file.businesses[0].services) each.hidden = each.key === 'hydration';
  const server = await openServer({ file });
  const page = await openTab(server);
  await page.goto(`${server.url}/widget-business/demo?serviceids=hydration&facilityid=downtown`);
  await firstTime(page).waitFor();
  await page.reload();
  await firstTime(page).waitFor();

  const client = await server.newClient();
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
  await client.book({ visit, start: inAustin(8) });
  const again = await openTab(server);
  await again.addInitScript(
    ([key, signIn]) => sessionStorage.setItem(key, signIn),
    [
      `wellness::sign-in:${server.url}`,
      JSON.stringify({ token: client.token, clientId: client.id, complete: true }),
    ],
  );
  await again.goto(`${server.url}/widget-business/demo`);
  await again.locator('[part~=again]').click();
  await firstTime(again).waitFor();
}, 60_000);
