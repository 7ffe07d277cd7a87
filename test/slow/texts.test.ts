import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { book, chooseVisit, logIn } from '../support/booking-steps';
import { confirm, openDesk } from '../support/desk-steps';
import { heading, inspect, press, see } from '../support/screen';
import { inAustin } from '../support/server-virtual';
import { openServer, openSite, openTab } from '../support/site';

test('a client turns texts on after booking, confirms by replying C, and staff see it all', async () => {
  const server = await openServer();
  const page = await openSite(server, undefined, { width: 375, timezoneId: 'America/Chicago' });
  await chooseVisit(page, { day: 4 });
  await logIn(page);
  await page.getByRole('radio', { name: /Pay at the visit/ }).check();
  await book(page);
  await see(page, /Get reminders and changes by text/);
  await inspect(page, 'texts-offer');

  await press(page, 'Get texts');
  await press(page, 'Text me a code');
  await see(page, 'To get texts, check this box.');
  await inspect(page, 'texts-consent');
  await page.getByLabel(/^I agree to get automated/).check();
  await press(page, 'Text me a code');
  await see(page, /We texted it to \(512\) 555-0142/);

  const phone = await openTab(server, { width: 375 });
  await phone.goto(`${server.url}/demo/outbox`);
  const [code] = /\d{6}/.exec(await phone.getByText(/is your code to turn on/).innerText());
  await press(page, 'Cancel');
  await press(page, 'Enter the code we texted');
  await page.getByLabel('Code', { exact: true }).fill(code);
  await inspect(page, 'texts-code');
  await press(page, 'Turn texts on');
  await see(page, 'Texts are on for (512) 555-0142.');

  server.clock.set(inAustin(2));
  await server.runJobs();
  const reminder = phone.getByRole('article').filter({ hasText: 'Reply C to confirm' });
  await expect.poll(() => phone.reload().then(() => reminder.count())).toBe(1);
  await reminder.getByRole('textbox').fill('c');
  await press(reminder, 'Reply');
  await see(phone, /Your visit on Fri, Jun 4, 10:00.AM CDT is confirmed/);
  await inspect(phone, 'texts-outbox');
  await phone.goto(await reminder.getByRole('link').getAttribute('href'));
  await see(phone, 'Thank you. The clinic knows that you are coming.');

  const { id } = await server.signIn('client@example.com');
  const desk = await openDesk(server, 'admin', { path: deskPaths.client(id) });
  await see(desk, 'Delivered');
  await see(desk, /^Reply from \(512\) 555-0142/);
  await inspect(desk, 'texts-sent');
  await confirm(desk, 'Turn texts off');
  await see(desk, /^Texts are off/);

  await desk.goto(server.url + deskPaths.settings('texts'));
  await heading(desk, 'Texts').waitFor();
  await desk.getByLabel('Send through your Twilio account').check();
  await press(desk, 'Test the account');
  await see(desk, 'Fill in the fields above first.');
  await inspect(desk, 'texts-settings');
});
