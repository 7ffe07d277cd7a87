import { expect, test } from 'vitest';
import { createManifest } from '../../../scripts/manifest.js';
import { bookVisit, inspectExample, openExample, styleOf } from '../../support/example-steps';
import { press, see } from '../../support/screen';
import { heard, openServer, openTab } from '../../support/site';
import { PASSWORD, startWordPress } from '../../support/wordpress';

const attributesOf = (locator) =>
  locator.evaluate((element) =>
    Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
  );

test('the shortcode books, and passes on every attribute of the element', async () => {
  const [server, { publish }] = [await openServer(), await startWordPress()];
  const content = `Juniper Wellness is fictional. This page shows wellness-widget in WordPress.

[wellness element="booking" code="demo" api="${server.url}" routing="hash" accent="#3b5bdb" radius="4px" font="'M+ 1p', Georgia, serif"]`;
  const page = await openExample(server, await publish('admin', 'Book a visit', content));
  await inspectExample(page, 'wordpress');
  expect(await styleOf(page.locator('[part=base]'), 'font-family')).toBe('"M+ 1p", Georgia, serif');
  await bookVisit(page);
  expect(await heard(page, 'booked')).toMatchObject([{ total: 19900 }]);

  const popup = `[wellness code="demo" api="${server.url}" display="popup" theme="dark" label="Book & relax"]`;
  await page.goto(await publish('admin', 'A pop-up', popup));
  await press(page, 'Book & relax');
  await page.getByRole('dialog').locator('[part=header]').waitFor();

  const { attributes } = createManifest().modules[0].declarations[0];
  const values = attributes.map(({ name, type }) => [name, type.text === 'boolean' ? '' : `a-${name}`]);
  const all = { ...Object.fromEntries(values), api: server.url };
  const written = Object.entries(all).map(([name, value]) => (value ? `${name}="${value}"` : name));
  const markup = await openTab(server, { javaScriptEnabled: false });
  await markup.goto(await publish('admin', 'All', `[wellness element="form" ${written.join(' ')}]`));
  expect(await attributesOf(markup.locator('wellness-form'))).toEqual(all);
});

test('values are escaped, mistakes are told to editors, and an author cannot choose the script', async () => {
  const [server, { url, publish }] = [await openServer(), await startWordPress()];
  const api = `api="${server.url}"`;
  const mistakes = await publish(
    'admin',
    'Mistakes',
    `[wellness ${api} code='a" title="b' accent="red; position: fixed" font="Georgia'" radius="6" title="c" isolated="false" no-header="true"]
    [wellness ${api} element="bookings" code="demo"]
    [wellness api="book.example.com" code="demo"]`,
  );
  const byAuthor = await publish(
    'author',
    'By an author',
    `[wellness ${api} code="demo"] [wellness code="demo-ny"]`,
  );
  const page = await openTab(server, { javaScriptEnabled: false });

  await page.goto(mistakes);
  expect(await attributesOf(page.locator('.wellness > *'))).toEqual({
    api: server.url,
    code: 'a" title="b',
    style: '--wellness-radius: 6px',
    'no-header': '',
    routing: 'hash',
  });
  expect(await page.getByText('[wellness]').count()).toBe(0);
  await page.goto(byAuthor);
  expect(await page.locator('wellness-booking, #wellness-js').count()).toBe(0);

  await page.goto(`${url}/wp-login.php?redirect_to=${encodeURIComponent(mistakes)}`);
  await page.getByLabel('Username').fill('admin');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await press(page, 'Log In');
  await see(page, 'This accent is not understood');
  await see(page, 'element must be one of: booking, appointments');
  await see(page, 'api must be your server’s address');
  await page.goto(byAuthor);
  await see(page, 'enter it as the Wellness server');

  await page.goto(`${url}/wp-admin/options-general.php`);
  await page.getByLabel('Wellness server').fill(`${server.url}/`);
  await page.getByLabel('Wellness server').press('Enter');
  await see(page, 'Settings saved.');
  await page.goto(byAuthor);
  expect(await page.locator(`wellness-booking[${api}]`).count()).toBe(2);
  expect(await page.locator('#wellness-js').getAttribute('src')).toBe(
    `${server.url}/embed/wellness.js?code=demo`,
  );
});
