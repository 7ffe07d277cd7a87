import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { checkOut } from '../support/desk-steps';
import { emptyFolder } from '../support/empty-folder';
import { heading, inspect, press, see } from '../support/screen';
import { openTab, serveSite } from '../support/site';

const realTime = { clock: Date };

/** A zone where it is now eight in the morning, so that a visit can be booked and completed on one day. */
function morningZone() {
  const behind = ((new Date().getUTCHours() - 8 + 36) % 24) - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

test('from an empty folder to a completed visit, which a backup carries to another machine', async () => {
  const clinic = emptyFolder();
  const snippet = (await clinic.run('init')).match(/<.+>/g).join('');
  const site = await serveSite('');
  const file = readFileSync(clinic.path('clinic.yaml'), 'utf8').replace(
    'allowedOrigins: []',
    `allowedOrigins: ["${new URL(site).origin}"]`,
  );
  writeFileSync(
    clinic.path('clinic.yaml'),
    file.replace('America/Chicago', morningZone()).replace(/mon-fri(.*)\n.*sat:.*/, 'mon-sun$1'),
  );
  await clinic.run('apply', 'clinic.yaml');
  const url = await clinic.serve();

  const client = await openTab(realTime);
  await client.goto(site);
  await client.setContent(snippet.replaceAll('http://127.0.0.1:3000', url));
  await client.getByRole('checkbox', { name: /Hydration Drip/ }).check();
  await press(client, 'Next');
  await client.locator('[part~=time]').last().click();
  await client.getByLabel('Email', { exact: true }).fill('noa@example.com');
  await press(client, 'Email me a code');
  const mail = () =>
    readdirSync(clinic.path('data', 'mail'))
      .map((name) => readFileSync(clinic.path('data', 'mail', name), 'utf8'))
      .join();
  await expect.poll(mail).toMatch(/Subject: \d{6}/);
  await client.getByLabel('Code').fill(/Subject: (\d{6})/.exec(mail())[1]);
  for (const [label, value] of Object.entries({
    'First name': 'Noa',
    'Last name': 'Lind',
    Phone: '5125550101',
  })) {
    await client.getByLabel(label, { exact: true }).fill(value);
  }
  await press(client, 'Continue');
  await press(client, 'Book for $149.00');
  await see(client, 'You pay $149.00 at the visit.');

  const invited = await clinic.run(
    'user',
    'add',
    'owner@example.com',
    '--name',
    'Olu Owner',
    '--role',
    'admin',
  );
  const desk = await openTab(realTime);
  await desk.goto(url + /\/desk\/invitation#\S+/.exec(invited)[0]);
  const authenticator = new TOTP({ secret: await desk.getByText(/^[A-Z2-7]{32}$/).textContent() });
  await desk.getByLabel('Password').fill('a long enough password');
  await inspect(desk, 'desk-invitation');
  await desk.getByLabel('Code', { exact: true }).fill(authenticator.generate());
  await press(desk, 'Continue');
  await heading(desk, 'Keep these recovery codes').waitFor();
  await inspect(desk, 'desk-recovery-codes');
  const [recoveryCode] = /\w{5}-\w{5}-\w{5}/.exec(await desk.locator('form').innerText());
  await press(desk, 'Continue');

  await press(desk, /^Noa Lind/);
  await desk.getByRole('link', { name: 'Open the full booking' }).click();
  await checkOut(desk);
  const booking = new URL(desk.url()).pathname;

  const elsewhere = emptyFolder();
  await clinic.run('backup', elsewhere.path('clinic.backup'));
  writeFileSync(
    elsewhere.path('wellness.env'),
    `WELLNESS_SECRET=${readFileSync(clinic.path('data', 'secret'))}`,
  );
  await elsewhere.run('restore', 'clinic.backup');
  await desk.goto((await elsewhere.serve()) + booking);
  await desk.getByLabel('Email').fill('owner@example.com');
  await desk.getByLabel('Password').fill('a long enough password');
  await press(desk, 'Login');
  await desk.getByLabel('Code').fill(recoveryCode);
  await inspect(desk, 'desk-sign-in');
  await press(desk, 'Login');
  await heading(desk, 'Noa Lind').waitFor();
  await see(desk, 'Completed');
  await see(desk, 'Payment · Outside terminal · Approved');
});
