import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/server/platform/package-root';
import { chooseClinic, chooseService, logIn, logInFromHeader } from '../support/booking-steps';
import { booking, styleOf } from '../support/embedding';
import { follow, heading, press, see } from '../support/screen';
import { openServer, openSite, openTab, serveSite } from '../support/site';

const appointments = (attributes: string) =>
  `<wellness-appointments code="demo" ${attributes}></wellness-appointments>`;

test('two isolated elements share a sign-in, and Logout reaches every element, frame and tab', async () => {
  const markup = booking('isolated') + appointments('isolated routing="hash"') + appointments('id="inline"');
  const page = await openSite(await openServer(), markup);
  const [first, second] = [0, 1].map((place) => page.locator('[part=frame]').nth(place).contentFrame());
  const inline = page.locator('#inline');

  await logInFromHeader(first);
  await see(second, 'No appointments yet');
  await follow(second, 'Documents');
  await logIn(inline);
  const tab = await page.context().newPage();
  await tab.goto(page.url().split('#')[0]);
  await logIn(tab.locator('#inline'));

  await follow(first, 'Logout');
  await heading(first, 'Book an appointment').waitFor();
  for (const screens of [second, inline, tab.locator('#inline')])
    await heading(screens, 'Log in or sign up').waitFor();
  expect(page.url()).not.toContain('documents');
});

test('a tab that was away during a Logout is signed out on its return', async () => {
  const server = await openServer();
  const away = await openSite(server, appointments(''));
  const site = away.url();
  await logIn(away);
  await away.goto(await serveSite('Another site'));

  const page = await away.context().newPage();
  await page.goto(site);
  await logIn(page);
  await follow(page, 'Logout');
  await away.goto(site);
  await heading(away, 'Log in or sign up').waitFor();
});

test('Logout clears the drafts of every business and tab on its server, and leaves another server’s', async () => {
  const [server, other] = [await openServer(), await openServer()];
  const page = await openSite(server, booking('id="ours"') + booking(`id="theirs" api="${other.url}"`));
  const [ours, theirs] = [page.locator('#ours'), page.locator('#theirs')];
  await chooseClinic(theirs);
  await chooseService(theirs);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.locator('main').evaluate((main) => {
    main.innerHTML = '<wellness-booking code="demo-ny"></wellness-booking>';
  });
  await follow(tab, 'Login');
  await tab.getByLabel('Email', { exact: true }).fill('casey@example.com');
  const stored = () => tab.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(await stored()).toContain('casey@');

  await chooseClinic(ours);
  await logInFromHeader(ours);
  await follow(ours, 'Logout');
  await heading(ours, 'Book an appointment').waitFor();
  await expect.poll(stored).not.toContain('casey@');
  await page.reload();
  await heading(ours, 'Book an appointment').waitFor();
  await heading(theirs, 'Choose a time').waitFor();
});

test('Logout does not save the affiliate in the address again', async () => {
  const page = await openSite(await openServer());
  const saved = () =>
    page.evaluate(() => JSON.parse(localStorage.getItem('wellness:demo')).state.affiliateId);
  await page.goto(`${page.url()}?affiliate=${btoa('demo-group/lakeside-run-club/')}`);
  await logInFromHeader(page);
  expect(await saved()).toBe('lakeside-run-club');
  await follow(page, 'Logout');
  await heading(page, 'Book an appointment').waitFor();
  expect(await saved()).toBeUndefined();
});

test('a chosen language outlasts a reload on a snippet with lang, and follows from the state picker', async () => {
  const server = await openServer();
  const page = await openSite(server, booking('lang="en"'));
  await page.waitForFunction(() => window.heard.length > 0);
  await page.getByLabel('Language').selectOption('fr');
  await page.reload();
  await page.getByLabel('Langue').waitFor();

  const picker = await openSite(server, '<wellness-state-picker code="demo-group"></wellness-state-picker>');
  await picker.getByRole('radio', { name: /Texas/ }).check();
  await picker.getByLabel('Language').selectOption('es');
  await press(picker, 'Continuar');
  await picker.waitForURL(`${server.url}/**`);
  await picker.getByLabel('Idioma').waitFor();
});

test('on a right-to-left page, in a flex row, with an editor’s curly quotes, it reads as usual', async () => {
  const markup =
    '<div dir="rtl" style="display:flex"><wellness-booking code=”demo”></wellness-booking></div>';
  const page = await openSite(await openServer(), markup);
  await chooseClinic(page);
  await chooseService(page);
  expect(await styleOf(page.locator('[part~=time]'), 'direction')).toBe('ltr');
  expect((await page.locator('[part=base]').boundingBox()).width).toBeGreaterThan(1100);
});

test('a smooth-scrolling library does not move the page behind a pop-up', async () => {
  const smooth = `<div style="height:3000px"></div><script>
    addEventListener('wheel', (event) => { event.preventDefault(); scrollBy(0, event.deltaY) }, { passive: false })
  </script>`;
  const page = await openSite(await openServer(), booking('display="popup"', '<p></p><br>') + smooth);
  await press(page, 'Book an appointment');
  await chooseClinic(page);
  const service = page.locator('[part~=service]').first();
  const top = (await service.boundingBox()).y;

  for (const place of [10, 600]) {
    await page.mouse.move(place, 500);
    await page.mouse.wheel(0, 200);
  }
  await expect.poll(async () => (await service.boundingBox()).y).toBeLessThan(top);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test.each([
  ['copied to its cache', (_) => '<script src="/cache/min/1/wellness.js" defer></script>'],
  ['written into the page', (loader) => `<script>${loader}</script>`],
  [
    'made a data address',
    (loader) => `<script src="data:text/javascript;base64,${loader.toString('base64')}"></script>`,
  ],
])('a script that an optimizer has %s still loads the app', async (_, scriptOf) => {
  const server = await openServer();
  const loader = readFileSync(packagePath('dist', 'embed', 'wellness.js'));
  const page = await openTab(server);
  await page.route('**/cache/min/1/*', (route) =>
    route.request().url().endsWith('/wellness.js')
      ? route.fulfill({ body: loader, contentType: 'text/javascript; charset=utf-8' })
      : route.fulfill({ status: 404 }),
  );
  await page.goto(await serveSite(booking(`api="${server.url}"`) + scriptOf(loader)));
  await chooseClinic(page);
  await heading(page, 'Choose your services').waitFor();
});

test('a press is kept while a copied script finds out that its chunks are elsewhere', async () => {
  const server = await openServer();
  const loader = readFileSync(packagePath('dist', 'embed', 'wellness.js'));
  const page = await openTab(server);
  let answer = () => {};
  const pressed = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route('**/cache/min/1/*', (route) =>
    route.request().url().endsWith('/wellness.js')
      ? route.fulfill({ body: loader, contentType: 'text/javascript; charset=utf-8' })
      : pressed.then(() => route.fulfill({ status: 404 })),
  );
  const script = '<script src="/cache/min/1/wellness.js" defer></script>';
  await page.goto(await serveSite(booking(`api="${server.url}"`) + script), { waitUntil: 'commit' });
  await page.getByRole('button', { name: /Book a Facility Service/ }).click();

  // Until the real chunks come, the screen keeps its look.
  const corners = () =>
    page.locator('[part=base]').evaluate((base) => getComputedStyle(base).borderTopLeftRadius);
  const before = await corners();
  const held = [];
  await page.route(
    (url) => url.origin === server.url && /-\w{8}\.js$/.test(url.pathname),
    (route) => void held.push(route),
  );
  answer();
  await expect.poll(() => held.length, { timeout: 30_000 }).toBeGreaterThan(0);
  expect(await corners()).toBe(before);
  await page.unrouteAll();
  await page.getByRole('button', { name: /Downtown Clinic/ }).waitFor();
});
