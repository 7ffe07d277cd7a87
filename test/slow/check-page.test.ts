import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { go, openDesk } from '../support/desk-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { nurse, openClinic } from '../support/server-clinic';
import { startSmtpServer } from '../support/smtp';

test('the check page sends a test mail, says why there are no times, and leads to the mend', async () => {
  const smtp = await startSmtpServer();
  const providers = [nurse('ana', { licenses: [{ state: 'NJ' }] })];
  const server = await openClinic({ providers }, { environment: { SMTP_URL: smtp.url } });
  const page = await openDesk(server, 'admin', { path: deskPaths.settings('check') });
  await see(page, 'has a license for NY');

  await page.getByLabel('Send it to').fill('nobody');
  await press(page, 'Send a test');
  await button(page, /^Send it to:/).waitFor();
  await page.getByLabel('Send it to').fill('owner@example.com');
  await press(page, 'Send a test');
  await see(page, 'took a test to owner@example.com');
  expect(smtp.mails).toHaveLength(1);
  await page
    .getByText(/^Checks passed/)
    .last()
    .click();
  await inspect(page, 'settings-check');

  await page.getByRole('link', { name: 'Go to Providers' }).first().click();
  await heading(page, 'Providers').waitFor();
  await go(page, 'Website');
  await see(page, `api="${server.url}"`);
});
