import { expect, onTestFinished, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { startAuthorizeNetDouble } from '../support/authorize-net-double';
import { confirm, go, openDesk } from '../support/desk-steps';
import { button, inspect, press, see } from '../support/screen';
import { calendarOf, startWebServer } from '../support/server-web';
import { openServer } from '../support/site';

const environment = { ALLOW_INTERNAL_ADDRESSES: 'true' };
const field = (page, label) => page.getByLabel(label, { exact: true });

async function save(page) {
  await press(page, 'Save');
  await see(page, 'Saved, and in force now');
}

test('an admin invites, changes and removes a colleague', async () => {
  const server = await openServer();
  const page = await openDesk(server, 'admin', { path: deskPaths.settings('staff') });
  const dialog = page.getByRole('dialog');
  await press(page, 'Invite somebody');
  await field(dialog, 'Full name').fill('Kim Lee');
  await field(dialog, 'Email').fill('kim@example.com');
  await field(dialog, 'Provider').check();
  await press(dialog, 'Invite');
  await button(dialog, /^Takes bookings as: /).waitFor();
  await inspect(page, 'staff-invite');
  await dialog.getByLabel('Takes bookings as').selectOption({ index: 1 });
  await press(dialog, 'Invite');
  const link = await field(dialog, 'Invitation link').inputValue();
  expect((await server.outbox('kim@example.com'))[0].text).toContain(link);
  await inspect(page, 'staff-link');
  await press(dialog, 'Done');
  await inspect(page, 'settings-staff');

  await press(page, 'Change (Kim Lee)');
  await field(dialog, 'Full name').fill('Kim Park');
  await press(dialog, 'Save');
  await press(page, 'Remove (Kim Park)');
  await press(dialog, 'Remove');
  await page.getByText('kim@example.com').waitFor({ state: 'detached' });
});

test('keys and a webhook are tried as they are typed', async () => {
  const [peer, double] = [await startWebServer(), await startAuthorizeNetDouble({ now: Date.now })];
  onTestFinished(double.close);
  const { apiLoginId, transactionKey, endpoint } = double.settings;
  const server = await openServer({ environment, authorizeNet: { endpoint } });
  const page = await openDesk(server, 'admin', { path: deskPaths.settings('payments') });
  await see(page, 'This demo has a pretend gateway');
  await press(page, 'Use Authorize.Net instead');
  await field(page, 'API login ID').fill(apiLoginId);
  await field(page, 'Transaction key').fill(transactionKey);
  await press(page, 'Test the keys');
  await see(page, 'Authorize.Net accepts');
  await press(page, 'Add a checkout');
  await field(page, 'Name that clients see').fill('Pay Later');
  expect(await field(page, 'Notification address').inputValue()).toMatch(
    /\/api\/hosted-checkout\/demo\/pay-later$/,
  );
  await inspect(page, 'settings-payments');
  await press(page, 'Save');
  await button(page, /^Public client key: /).waitFor();

  await go(page, 'Webhooks');
  await press(page, 'Add a webhook');
  await field(page, 'Address').fill(peer.url);
  await press(page, 'Generate a secret');
  await press(page, 'Send a test');
  await see(page, 'A signed test message was delivered');
  const secret = await field(page, 'Signing secret').inputValue();
  await inspect(page, 'settings-webhooks');
  await save(page);
  const { webhooks } = await server.context.catalogs.business('demo');
  expect(server.context.secretNamed(webhooks.at(-1).secretEnv)).toBe(secret);
  expect(await page.content()).not.toContain(secret);
});

test('a doctor connects and disconnects their own calendar', async () => {
  const [peer, server] = [await startWebServer(), await openServer({ environment })];
  peer.reply = { body: calendarOf('UID:a DTSTART:20270603T090000 DURATION:PT3H') };
  const page = await openDesk(server, 'doctor', { path: deskPaths.hours });
  await press(page, 'Connect a calendar');
  await field(page, 'Private iCal address').fill(peer.url);
  await press(page, 'Test the calendar');
  await see(page, 'Busy times to come: 1');
  await inspect(page, 'hours-connect');
  await press(page, 'Save');
  await see(page, 'The calendar is being read');
  await server.runJobs();
  await see(page, 'Busy times were last read');
  await inspect(page, 'hours-connected');
  await confirm(page, 'Disconnect');
  await button(page, 'Connect a calendar').waitFor();
});
