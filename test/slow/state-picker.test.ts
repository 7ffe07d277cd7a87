import { expect, test } from 'vitest';
import { book, chooseVisit, logIn, logInFromHeader, typeCard } from '../support/booking-steps';
import { button, follow, heading, inspect, press, see, widths } from '../support/screen';
import { demoFile } from '../support/server';
import { heard, openServer, openSite, openTab } from '../support/site';

const picker = (code = 'demo-group') => `<wellness-state-picker code="${code}"></wellness-state-picker>`;
const states = (page) => page.locator('[part~=state] p:first-child').allTextContents();

test.each(widths)(
  'at %i px, a client searches, copies the phone number and continues to a state',
  async (width) => {
    const server = await openServer();
    const page = await openSite(server, picker(), {
      width,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await expect.poll(() => states(page)).toEqual(['Arizona', 'New York', 'Texas']);
    expect(await button(page, 'Continue').isDisabled()).toBe(true);
    await inspect(page, 'states');

    await press(page, 'Copy the phone number');
    await see(page, 'Phone number copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('(800) 555-0100');

    for (const [search, found] of Object.entries({
      tx: ['Texas'],
      phoenix: ['Arizona'],
      ohio: [],
      'new y': ['New York'],
    })) {
      await page.getByLabel('Search by state or clinic').fill(search);
      await expect.poll(() => states(page)).toEqual(found);
      if (found.length === 0) await see(page, 'No state or clinic matches “ohio”.');
    }
    await page.getByRole('radio', { name: /New York/ }).check();
    await press(page, 'Continue');
    await page.waitForURL(`${server.url}/widget-business/demo-ny/kind`);
    await inspect(page, 'standalone');
  },
);

test('a skeleton of 18 blocks stands in until the states arrive', async () => {
  const before = (tab) => tab.route('**/api/**', () => {});
  const page = await openSite(await openServer(), picker(), { before });
  await expect.poll(() => page.locator('wellness-state-picker i:visible').count()).toBe(18);
});

test('the host can cancel the event and stay on its page', async () => {
  const server = await openServer();
  const page = await openSite(server, picker());
  await page.evaluate(() => addEventListener('wellness-state-selected', (event) => event.preventDefault()));
  await page.getByRole('radio', { name: /Texas/ }).check();
  await press(page, 'Continue');
  expect(await heard(page, 'state-selected')).toEqual([
    { name: 'state-selected', code: 'demo', state: 'TX', url: `${server.url}/widget-business/demo` },
  ]);
  expect(page.url()).toMatch(/localhost/);
});

test("an affiliate's code follows the client to the booking", async () => {
  const server = await openServer();
  const page = await openSite(server, picker(btoa('demo-group/lakeside-run-club/RUNCLUB10')));
  await page.getByRole('radio', { name: /Texas/ }).check();
  await press(page, 'Continue');
  await press(page, 'Start booking');
  await chooseVisit(page);
  await logIn(page);
  await see(page, 'RUNCLUB10');
  await typeCard(page);
  await book(page, 'Book for $179.10');
  const credited = await server.db
    .selectFrom('bookings')
    .select('id')
    .where('affiliateId', '=', 'lakeside-run-club')
    .execute();
  expect(credited).toHaveLength(1);
});

test('with one child or none, our own page forwards and an embed waits for a click', async () => {
  const file = demoFile();
  file.businesses.length = 1;
  const server = await openServer({ file });

  for (const code of ['demo-group', 'demo']) {
    const own = await openTab(server);
    await own.goto(`${server.url}/b/${code}`);
    await own.waitForURL('**/widget-business/demo/kind');

    const embed = await openSite(server, picker(code));
    await expect.poll(() => heard(embed, 'ready')).toHaveLength(1);
    expect(await heard(embed, 'state-selected')).toEqual([]);
    await press(embed, 'Continue');
    await embed.waitForURL('**/widget-business/demo/kind');
  }
});

test('Switch state changes the business in place, and keeps the sign-in', async () => {
  const page = await openSite(await openServer());
  await logInFromHeader(page);
  await follow(page, 'Switch state');
  await page.getByRole('radio', { name: /Arizona/ }).check();
  await press(page, 'Continue');
  await see(page.locator('[part=banner]'), 'Juniper Wellness Phoenix');
  await heading(page, 'Choose your services').waitFor();
  await button(page, 'Logout').waitFor();
  expect(page.url()).toMatch(/localhost/);
});
