import { expect, test } from 'vitest';
import { getDeskMenu } from '../../src/contract/desk/menu';
import { deskPaths } from '../../src/contract/desk/paths';
import { openDesk } from '../support/desk-steps';
import { button, inspect, press, see } from '../support/screen';
import { callerOf } from '../support/server-caller';
import { demoStaff, saveBusiness } from '../support/server-desk';
import { inAustin } from '../support/server-virtual';
import { startWebServer } from '../support/server-web';
import { openServer } from '../support/site';

test('an admin makes and removes a key, and sends a webhook again', async () => {
  const server = await openServer({ environment: { ALLOW_INTERNAL_ADDRESSES: 'true' } });
  const peer = await startWebServer();
  const webhook = { url: `${peer.url}/hook`, secretEnv: { secret: `whsec_${btoa('s'.repeat(32))}` } };
  await saveBusiness(await demoStaff(server, 'admin', 'demo'), { webhooks: [webhook] });
  peer.reply.status = 410;
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
  await (await server.newClient()).book({ visit, start: inAustin(3) });
  await server.runJobs();

  const page = await openDesk(server, 'admin', { path: deskPaths.settings('api-keys') });
  const dialog = page.getByRole('dialog');
  await press(page, 'Make a key');
  await press(dialog, 'Make a key');
  await button(dialog, /^Name: /).waitFor();
  await inspect(page, 'key-add');
  await dialog.getByLabel('Name', { exact: true }).fill('Our CRM');
  await press(dialog, 'Make a key');
  const token = await dialog.getByLabel('API key', { exact: true }).inputValue();
  await inspect(page, 'key-made');
  await press(dialog, 'Done');
  await see(page, 'Never used');
  await inspect(page, 'settings-api-keys');

  const call = callerOf(server.url, 'demo', { token, clientId: '' });
  await call(getDeskMenu, {});
  const headers = { Authorization: `Bearer ${token}`, 'X-White-Label': 'demo' };
  expect(
    await page.evaluate(async (headers) => (await fetch('/api/v1/DeskGetMenu', { headers })).status, headers),
  ).toBe(403);
  await press(page, 'Remove (Our CRM)');
  await press(dialog, 'Remove');
  await dialog.waitFor({ state: 'detached' });
  await expect(call(getDeskMenu, {})).rejects.toMatchObject({ code: 'signIn.required' });

  await page.goto(server.url + deskPaths.settings('webhooks'));
  await button(page, /^127\.0\.0\.1/).click();
  await see(page, 'Answered 410');
  await inspect(page, 'webhook-deliveries');
  peer.reply.status = 200;
  await button(page, /^Send again/).click();
  await see(page, 'Sent again, and delivered.');
  expect(peer.requests).toHaveLength(2);
});
