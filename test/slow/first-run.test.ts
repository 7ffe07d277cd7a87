import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/server/platform/package-root';
import { go } from '../support/desk-steps';
import { emptyFolder } from '../support/empty-folder';
import { button, heading, inspect, press, see } from '../support/screen';
import { openTab, serveSite } from '../support/site';

const realTime = { clock: Date };
const PASSWORD = 'a long enough password';

async function fill(page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(label, { exact: true }).fill(value);
}

/** Inspects a step, and goes on to the one with this heading. */
async function goOn(page, name: string, next: string) {
  await inspect(page, `setup-${name}`);
  await press(page, 'Continue');
  await heading(page, next).waitFor();
}

test('from an empty folder to a booking on another site, with one command and no file edited', async () => {
  const folder = emptyFolder();
  const url = await folder.serve();
  const site = await serveSite('');
  await expect.poll(folder.printed).toMatch(/\/desk#\S+\n/);

  const desk = await openTab(realTime, { permissions: ['clipboard-read', 'clipboard-write'] });
  await desk.goto(url);
  await see(desk, 'This server has no admin yet');
  await desk.goto(`${url}/desk#a-guess`);
  await see(desk, 'This link was already used');
  await press(desk, 'Login');
  await see(desk, 'This server has no admin yet');
  await desk.goto(/\S+\/desk#\S+/.exec(folder.printed())[0]);
  const authenticator = new TOTP({ secret: await desk.getByText(/^[A-Z2-7]{32}$/).textContent() });
  await fill(desk, { 'Your full name': 'Olu Owner', Email: 'owner@example.com', Password: PASSWORD });
  await inspect(desk, 'setup-admin');
  await fill(desk, { Code: authenticator.generate() });
  await press(desk, 'Continue');
  await heading(desk, 'Keep these recovery codes').waitFor();
  await inspect(desk, 'setup-recovery-codes');
  const [shownCode] = /\w{5}-\w{5}-\w{5}/.exec(await desk.getByText(/\w{5}-\w{5}-\w{5}/).innerText());
  const kept = () => JSON.stringify([localStorage, sessionStorage, history.state, location.href]);
  expect(await desk.evaluate(kept)).not.toContain(shownCode);

  await desk.reload();
  await heading(desk, 'Get new recovery codes').waitFor();
  await inspect(desk, 'setup-recovery-again');
  await fill(desk, { Password: PASSWORD, Code: authenticator.generate({ timestamp: Date.now() + 30_000 }) });
  await press(desk, 'Get new codes');
  const [recoveryCode] = /\w{5}-\w{5}-\w{5}/.exec(await desk.getByText(/\w{5}-\w{5}-\w{5}/).innerText());
  await press(desk, 'Continue');

  await fill(desk, { Name: 'Juniper Wellness', Phone: '555' });
  await press(desk, 'Continue');
  await button(desk, 'Phone: Enter a phone number with its area code.').waitFor();
  await fill(desk, { Phone: '(512) 555-0100' });
  await desk.reload();
  await desk.getByLabel('State').selectOption('TX');
  expect(await desk.getByLabel('Time zone').inputValue()).toBe('America/Chicago');
  await goOn(desk, 'clinic', 'Logo and color');
  await desk.locator('input[type=file]').setInputFiles(packagePath('examples/demo/logo.svg'));
  await goOn(desk, 'look', 'Where you see clients');

  await fill(desk, {
    Name: 'Downtown',
    'Street address': '1 Example Street',
    City: 'Austin',
    'ZIP code': '787',
  });
  await press(desk, 'Continue');
  await button(desk, /Downtown › ZIP code/).waitFor();
  await fill(desk, { 'ZIP code': '78701' });
  await desk.getByLabel('We go to clients’ addresses').check();
  expect(await desk.getByLabel('ZIP code that you start from').inputValue()).toBe('78701');
  await desk.getByLabel('We go to clients’ addresses').uncheck();
  await goOn(desk, 'place', 'What you offer');

  // Left for the desk and found again; then left for the night.
  await go(desk, 'Finish later');
  await go(desk, 'Finish setting up');
  await heading(desk, 'What you offer').waitFor();
  await go(desk, 'Finish later');
  await press(desk, 'Logout');
  await fill(desk, { Email: 'owner@example.com', Password: PASSWORD });
  await press(desk, 'Login');
  await fill(desk, { Code: recoveryCode });
  await press(desk, 'Login');

  for (const name of [/^IV therapy/, /^Aesthetics/, /^Weight loss/])
    await desk.getByRole('checkbox', { name }).check();
  await button(desk, /^Hydration Drip.*example price/).waitFor();
  await press(desk, 'Import a price list');
  await heading(desk, 'Import a price list').waitFor();
  const buffer = Buffer.from('Name,Duration,Price\nChemical Peel,45,120\n');
  await desk.locator('input[type=file]').setInputFiles({ name: 'prices.csv', mimeType: 'text/csv', buffer });
  await press(desk, 'Import services');
  await button(desk, 'Continue').waitFor();
  await goOn(desk, 'import', 'What you offer');
  await button(desk, /^Chemical Peel/).waitFor();
  await press(desk, 'Add a service');
  await button(desk, 'Remove').waitFor();
  // Refused for the service's missing name, after which Continue still leads to the next step.
  await press(desk, 'Import a price list');
  await button(desk, 'Name: Fill this in.').waitFor();
  await fill(desk, { Name: 'Glow Facial', 'Price (USD)': '95' });
  await inspect(desk, 'setup-services');
  // Enter means Continue, though the import's button comes first.
  await desk.getByLabel('Price (USD)', { exact: true }).press('Enter');
  await heading(desk, 'Providers and hours').waitFor();
  await fill(desk, { Name: 'Alex Example' });
  await goOn(desk, 'providers', 'Invite your staff');
  await goOn(desk, 'staff', 'Your website');
  await desk.getByLabel('Sites that may hold the widget').fill(site.replace('http://', ''));
  await goOn(desk, 'website', 'Your widget');

  await see(desk.frameLocator('iframe'), 'Glow Facial');
  await see(desk, 'These still have example prices');
  await see(desk, 'No mail is sent until');
  await inspect(desk, 'setup-ready');
  await press(desk, 'Copy');
  await button(desk, 'Copied').waitFor();
  const snippet = await desk.evaluate(() => navigator.clipboard.readText());
  await press(desk, 'Finish');
  await desk.waitForURL(`${url}/desk`);
  expect(await desk.getByText('Finish setting up').count()).toBe(0);
  await desk.goto(`${url}/desk/settings/check`);
  await see(desk, 'These still have example prices');
  await inspect(desk, 'settings-check-examples');
  // A clinic with no forms of its own starts from those that it has.
  await desk.goto(`${url}/desk/settings/forms`);
  await desk.getByLabel('Find a text').waitFor();
  await inspect(desk, 'settings-first-forms');
  await desk.setViewportSize({ width: 1200, height: 800 });
  await desk.getByRole('link', { name: 'Recovery codes' }).click();
  await press(desk, 'I have my codes');
  await desk.waitForURL(`${url}/desk`);

  const client = await openTab(realTime);
  await client.goto(url);
  await see(client, 'Hydration Drip');
  await client.goto(site);
  await client.setContent(snippet);
  await client.getByRole('checkbox', { name: /Glow Facial/ }).check();
  await press(client, 'Next');
  await client.locator('[part~=time]').last().click();
  await fill(client, { Email: 'noa@example.com' });
  await press(client, 'Email me a code');
  await expect.poll(folder.printed, { timeout: 15_000 }).toMatch(/Mail: \d{6}/);
  await client.getByLabel('Code').fill(/Mail: (\d{6})/.exec(folder.printed())[1]);
  await fill(client, { 'First name': 'Noa', 'Last name': 'Lind', Phone: '5125550101' });
  await press(client, 'Continue');
  await press(client, 'Book for $95.00');
  await see(client, 'You pay $95.00 at the visit.');
}, 240_000);
