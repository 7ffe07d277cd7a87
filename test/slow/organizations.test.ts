import { writeFileSync } from 'node:fs';
import { TOTP } from 'otpauth';
import { expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import { chooseVisit } from '../support/booking-steps';
import { emptyFolder } from '../support/empty-folder';
import { startSecond } from '../support/organizations';
import { button, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { clinicFile, drip } from '../support/server-clinic';
import { openServer, openSite, openTab, serveSite } from '../support/site';

const realTime = { clock: Date };
const brands = [
  { org: 'lotus', name: 'Lotus Med Spa', color: '#9d174d', service: 'Lotus Drip', price: 120 },
  { org: 'fern', name: 'Fern Wellness', color: '#166534', service: 'Fern Drip', price: 95 },
];

async function fill(page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(label, { exact: true }).fill(value);
}

test('from `org add` to a booking under each of two brands, with one code and one email', async () => {
  const folder = emptyFolder();
  const { port } = new URL(await folder.serve());
  // One browser throughout, which keeps whatever the first brand left in it.
  const client = await openTab(realTime);

  for (const { org, name, color, service, price } of brands) {
    const host = `${org}.localhost:${port}`;
    const site = await serveSite(
      `<script src="http://${host}/embed/wellness.js" async></script><wellness-booking code="clinic"></wellness-booking>`,
    );
    const services = [
      { ...drip, name: service, price },
      { ...drip, key: 'fluids', name: 'Fluids' },
    ];
    const file = clinicFile({
      name,
      color,
      services,
      payments: {},
      callOuts: undefined,
      allowedOrigins: [new URL(site).origin],
    });
    for (const provider of file.businesses[0].providers) delete provider.hours.callOuts;
    writeFileSync(folder.path('template.yaml'), stringify(file, { aliasDuplicateObjects: false }));
    const printed = await folder.run(
      'org',
      'add',
      org,
      '--host',
      `${org}.localhost`,
      '--from',
      'template.yaml',
    );

    // The command was not given the server's port.
    expect(printed).toContain(`Added ${org} at http://${host}\n`);

    const desk = await openTab(realTime);
    await desk.goto(/\S+\/desk#\S+/.exec(printed)[0]);
    const authenticator = new TOTP({ secret: await desk.getByText(/^[A-Z2-7]{32}$/).textContent() });
    await fill(desk, {
      'Your full name': 'Olu Owner',
      Email: 'owner@example.com',
      Password: 'a long enough password',
    });
    await fill(desk, { Code: authenticator.generate() });
    await press(desk, 'Continue');
    await see(desk, /\w{5}-\w{5}-\w{5}/);
    await press(desk, 'Continue');
    await see(desk, name);

    await client.goto(site);
    await see(client, name);
    await client.getByRole('checkbox', { name: new RegExp(service) }).check();
    await press(client, 'Next');
    await client.locator('[part~=time]').last().click();
    await fill(client, { Email: 'noa@example.com' });
    await press(client, 'Email me a code');
    const mailed = new RegExp(`Mail: (\\d{6}).*org_${org}_`);
    await expect.poll(folder.printed).toMatch(mailed);
    await client.getByLabel('Code').fill(mailed.exec(folder.printed())[1]);
    // She is new to each.
    await fill(client, { 'First name': 'Noa', 'Last name': 'Lind', Phone: '5125550101' });
    await press(client, 'Continue');
    await press(client, `Book for $${price}.00`);
    await see(client, `You pay $${price}.00 at the visit.`);
    await inspect(client, `booked-at-${org}`);
  }

  for (const { org, service } of brands) {
    const [, ...rows] = (await folder.run('export', 'bookings', '--org', org)).trim().split('\n');
    expect(rows).toEqual([expect.stringContaining(service)]);
  }
}, 240_000);

test('two organizations with one code on one page have a draft each, through a reload', async () => {
  const first = await openServer();
  const second = await startSecond(first, demoFile());
  onTestFinished(second.close);
  const tags = [first, second].map(
    ({ url }) => `<wellness-booking code="demo" api="${url}"></wellness-booking>`,
  );
  const page = await openSite(first, tags.join(''));
  const [one, other] = [0, 1].map((at) => page.locator('wellness-booking').nth(at));
  const emailIn = (element) => element.getByLabel('Email', { exact: true });

  await chooseVisit(other);
  await emailIn(other).fill('noa@example.com');
  await page.reload();
  await button(one, /Book a Facility Service/).waitFor();
  await chooseVisit(one, { day: 4 });
  expect(await emailIn(one).inputValue()).toBe('');
  await emailIn(one).fill('pat@example.com');
  await page.reload();
  expect(await emailIn(one).inputValue()).toBe('pat@example.com');
  expect(await emailIn(other).inputValue()).toBe('noa@example.com');
});
